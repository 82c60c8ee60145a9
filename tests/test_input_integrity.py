"""No input image is dropped, truncated or rotated without a note or an error."""

import shutil
import struct

import numpy as np
import pandas as pd
import pillow_heif
import pytest
from helpers import write_clip
from PIL import Image
from test_inputs import COLOUR, GREY, make_pillow_writer, read_source

import autoaam
from autoaam import Error, export


def test_every_image_of_a_directory_is_listed_once(tmp_path, directory_run):
    top = tmp_path / "in"
    directory_run.save(top / "run")
    (tmp_path / "disk").mkdir()
    for name in ("in/a.gif", "in/b.pnm", "in/run/c.png", "disk/d.png"):
        make_pillow_writer(GREY)(tmp_path / name)
    (top / "linked").symlink_to(tmp_path / "disk")
    (top / "run" / "loop").symlink_to(top)
    export.aligned(directory_run, top / "out")
    make_pillow_writer(GREY)(top / "out" / "mine.png")
    write_clip(top / "clip.mp4", [GREY] * 2, "libx264")
    source, _ = read_source(top)
    assert source.names == ["a.gif", "b.pnm", "linked/d.png", "out/mine.png", "run/c.png"]
    assert "clip.mp4" in source.notes[0]


def test_heic_is_read_unless_a_jpeg_has_the_same_stem(tmp_path):
    for name in ("a.HEIC", "b.heic"):
        pillow_heif.from_pillow(Image.fromarray(COLOUR)).save(
            tmp_path / name, quality=-1, chroma=444
        )
    make_pillow_writer(COLOUR)(tmp_path / "b.jpg")
    source, pixels = read_source(tmp_path)
    assert source.names == ["a.HEIC", "b.jpg"]
    assert np.abs(pixels[0] - COLOUR.astype(int)).mean() < 2


def test_16_bit_ppm_preserves_its_values(tmp_path):
    deep = COLOUR.astype(">u2") * 16 + 3
    (tmp_path / "a.ppm").write_bytes(b"P6 64 48 65535\n" + deep.astype(">u2").tobytes())
    (tmp_path / "b.ppm").write_text("P3 64 48 65535\n" + " ".join(map(str, deep.ravel())))
    np.testing.assert_array_equal(read_source(tmp_path)[1], [deep, deep])


@pytest.mark.parametrize("suffix", [".png", ".tif"])
def test_dark_transparent_images_are_composited_on_white(tmp_path, suffix):
    alpha = np.where(GREY > 100, 255, 0).astype(np.uint8)
    for level in (0, 90):  # the second follows the first, though it is light enough for black
        make_pillow_writer(np.dstack([0 * COLOUR + level, alpha]))(tmp_path / f"{level}{suffix}")
    for level, pixels in zip((0, 90), read_source(tmp_path)[1], strict=True):
        np.testing.assert_array_equal(pixels[..., 1], np.where(alpha, level, 255))


@pytest.mark.parametrize(
    ("matrix", "expected"),
    [
        ((-1, 0, 0, 1), COLOUR[:, ::-1]),
        ((1, 0, 0, -1), COLOUR[::-1]),
        ((0, 1, 1, 0), COLOUR.swapaxes(0, 1)),
    ],
)
def test_a_mirroring_display_matrix_is_applied(tmp_path, matrix, expected):
    write_clip(path := tmp_path / "a.mov", [COLOUR] * 2, "png", "rgb24", "rgb24")
    data, (a, b, c, d) = bytearray(path.read_bytes()), np.left_shift(matrix, 16)
    start = data.index(b"tkhd") + 44
    data[start : start + 20] = struct.pack(">5i", a, b, 0, c, d)
    path.write_bytes(data)
    np.testing.assert_array_equal(read_source(path)[1][1], expected)


@pytest.mark.parametrize(
    ("name", "codec", "stored"),
    [
        ("a.gif", "gif", "gray"),
        ("a.y4m", "wrapped_avframe", "yuv420p"),
        ("a.ts", "libx264", "yuv420p"),
        ("a.m2ts", "libx264", "yuv420p"),
        ("a.ogv", "libvpx", "yuv420p"),
        ("a.wmv", "wmv2", "yuv420p"),
        ("a.flv", "flv", "yuv420p"),
    ],
)
def test_truncated_clip_is_refused(tmp_path, clip, name, codec, stored):
    write_clip(path := tmp_path / name, clip.images, codec, stored)
    assert len(read_source(path)[1]) == 40
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 6 // 10 | 1])
    with pytest.raises(Error, match=r"frame \d+: "):
        read_source(path)


@pytest.mark.parametrize("orientation", [3, 5, 6])
def test_dlib_files_are_in_the_stored_pixels(tmp_path, blobs, orientation):
    exif = Image.Exif()
    exif[274] = orientation
    for number, image in enumerate(blobs.images[:3, 8:88].copy()):
        image[40, 30] = 255
        make_pillow_writer(image, exif=exif)(tmp_path / f"{number}.png")
    run = autoaam.build(tmp_path, resolution=32)
    expected = np.argwhere(read_source(tmp_path)[1][0].T == 255)
    autoaam.write_points(run, {0: expected}, tmp_path / "d.xml")
    assert 'x="30" y="40"' in (tmp_path / "d.xml").read_text()
    np.testing.assert_array_equal(
        autoaam.read_marks(run, tmp_path / "d.xml").points["0.png"], expected
    )


@pytest.mark.parametrize("suffix", [".png", ".tif"])
def test_a_palette_mask_keeps_its_numbers(tmp_path, directory_run, suffix):
    image = Image.fromarray(np.pad(np.full((20, 20), 2, np.uint8), 38))
    image.putpalette([0, 0, 0, 128, 0, 0, 0, 128, 0])
    image.save(tmp_path / f"l{suffix}")
    export.masks(directory_run, tmp_path / "out", tmp_path / f"l{suffix}")
    assert pd.read_csv(tmp_path / "out" / "areas.csv").area_2[0] == 400
    with Image.open(tmp_path / "out" / "blob3.png") as mask_image:
        assert np.unique(mask_image).tolist() == [0, 2]
        assert mask_image.getpalette()[6:9] == [0, 128, 0]


@pytest.mark.parametrize("rigid", [False, True])
def test_masks_and_second_channels_are_warped_with_their_images(
    tmp_path, blob_directory, directory_run, rigid
):
    shutil.copytree(blob_directory, tmp_path / "second")
    (tmp_path / "masks").mkdir()
    for name, image in zip(directory_run.names, read_source(blob_directory)[1], strict=True):
        labels = np.where(image > 120, 700, 3).astype(np.uint16)
        make_pillow_writer(labels)(tmp_path / "masks" / name.replace(".png", "_mask.tif"))
    export.aligned(directory_run, tmp_path / "a", rigid=rigid)
    export.aligned(directory_run, tmp_path / "b", rigid=rigid, layers=tmp_path / "second")
    export.aligned(directory_run, tmp_path / "c", rigid=rigid, labels=tmp_path / "masks")
    images, second, masks = (np.array(read_source(tmp_path / name)[1]) for name in "abc")
    np.testing.assert_array_equal(second, images)
    assert np.unique(masks).tolist() in ([0, 3, 700], [3, 700])
    shifts = [(0, 0), (0, 1), (0, -1), (1, 0), (-1, 0)]
    mismatch_fractions = [
        np.mean(np.roll(masks == 700, by, (1, 2)) != (images > 120)) for by in shifts
    ]
    assert mismatch_fractions[0] < 0.5 * min(mismatch_fractions[1:])
    (tmp_path / "second" / "blob4.png").unlink()
    with pytest.raises(Error, match=r"no layer for image blob4\.png"):
        export.aligned(directory_run, tmp_path / "b", layers=tmp_path / "second")
