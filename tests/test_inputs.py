"""Every variant of a file format decodes to the reference pixels."""

import struct
import zlib

import imagecodecs
import nibabel
import numpy as np
import pydicom
import pytest
import tifffile
from helpers import compute_transfer_errors, write_clip
from PIL import Image, ImageOps

import autoaam
from autoaam import Error, synthetic
from autoaam.io.inputs import FileSource, read_image
from autoaam.io.readers.base import ReadOptions

COLOUR = synthetic.blobs(1, 64, colour=True).images[0, :48]
GREY = COLOUR[..., 0].copy()
FRAMES = synthetic.blobs(5, 40, sequence=True).images[:, :32].astype(np.uint16) + 1000


def read_source(*paths, **options):
    source = FileSource(paths, ReadOptions(**options))
    return source, [image.raster.pixels for image in source.read_images()]


def make_pillow_writer(pixels, mode=None, **options):
    return lambda path: Image.fromarray(pixels).convert(mode).save(path, **options)


def make_tiff_writer(pixels, **options):
    return lambda path: tifffile.imwrite(path, pixels, **options)


FORMAT_CASES = {
    "a.BMP": (make_pillow_writer(COLOUR), COLOUR),
    "a.webp": (make_pillow_writer(COLOUR, lossless=True), COLOUR),
    "palette.png": (make_pillow_writer(GREY, "P"), np.dstack([GREY] * 3)),
    "palette.tif": (make_pillow_writer(GREY, "P"), np.dstack([GREY] * 3)),
    "opaque.png": (make_pillow_writer(COLOUR, "RGBA"), COLOUR),
    "grey-alpha.png": (make_pillow_writer(GREY, "LA"), GREY),
    "cmyk.tif": (make_pillow_writer(COLOUR, "CMYK"), COLOUR),
    "lzw.TIFF": (make_pillow_writer(COLOUR, compression="tiff_lzw"), COLOUR),
    "deep.png": (make_pillow_writer(GREY.astype(np.uint16) + 300), GREY.astype(int) + 300),
    "deep-colour.png": (
        lambda path: path.write_bytes(imagecodecs.png_encode(COLOUR.astype(np.uint16, "C"))),
        COLOUR,
    ),
    "deep-colour.tif": (make_tiff_writer(COLOUR.astype(np.uint16), byteorder=">"), COLOUR),
    "planes.tif": (
        make_tiff_writer(COLOUR.transpose(2, 0, 1), photometric="rgb", planarconfig="separate"),
        COLOUR,
    ),
    "inverted.tif": (make_tiff_writer(255 - GREY, photometric="miniswhite"), GREY),
    "float.tif": (make_tiff_writer(GREY / 4), GREY / 4),
    "signed.tif": (make_tiff_writer(GREY.astype(np.int16) - 900), GREY.astype(int) - 900),
    "a.npy": (lambda path: np.save(path, COLOUR), COLOUR),
}


@pytest.mark.parametrize("name", FORMAT_CASES)
def test_formats_give_the_true_values(tmp_path, name):
    write, expected = FORMAT_CASES[name]
    write(tmp_path / name)
    np.testing.assert_array_equal(read_image(tmp_path / name).pixels, expected)


def test_a_cmyk_jpeg_is_not_inverted(tmp_path):
    make_pillow_writer(COLOUR, "CMYK", quality=98)(tmp_path / "a.jpg")
    assert np.abs(read_image(tmp_path / "a.jpg").pixels - COLOUR.astype(int)).mean() < 2


@pytest.mark.parametrize("suffix", [".png", ".tif"])
def test_transparent_pixels_are_ignored(tmp_path, suffix):
    alpha = np.where(GREY > 50, 255, 0).astype(np.uint8)
    make_pillow_writer(np.dstack([COLOUR, alpha]))(tmp_path / f"a{suffix}")
    np.testing.assert_array_equal(
        read_image(tmp_path / f"a{suffix}").pixels, COLOUR * (alpha[..., None] > 0)
    )


@pytest.mark.parametrize("orientation", range(1, 9))
def test_orientation_is_applied(tmp_path, orientation):
    exif = Image.Exif()
    exif[274] = orientation
    make_pillow_writer(COLOUR, exif=exif)(tmp_path / "a.jpg")
    make_pillow_writer(COLOUR, exif=exif)(tmp_path / "a.png")
    make_tiff_writer(COLOUR, extratags=[(274, "H", 1, orientation)])(tmp_path / "a.tif")
    for name, reference in (("a.jpg", "a.jpg"), ("a.tif", "a.png")):
        with Image.open(tmp_path / reference) as image:
            np.testing.assert_array_equal(
                read_image(tmp_path / name).pixels, ImageOps.exif_transpose(image)
            )


def test_downsampled_images_give_results_in_original_pixels(tmp_path, blobs):
    undo = {1: None, 3: Image.ROTATE_180, 6: Image.ROTATE_90, 8: Image.ROTATE_270}
    for number, orientation in enumerate([1, 3, 6, 8] * 2):
        image, exif = (
            Image.fromarray(blobs.images[number]).resize((1401, 1401), Image.BICUBIC),
            Image.Exif(),
        )
        exif[274] = orientation
        (image.transpose(undo[orientation]) if orientation > 1 else image).save(
            tmp_path / f"{number}.jpg", exif=exif, quality=95
        )
    assert next(FileSource([tmp_path], ReadOptions()).read_images(pixels=150**2)).raster.shrink == 8
    run = autoaam.build(tmp_path, resolution=100)
    assert compute_transfer_errors(run, (blobs.points + 0.5) * 1401 / 96 - 0.5).max() < 3


def test_mixed_directory_gives_the_result_of_a_uniform_one(tmp_path, blobs, directory_run):
    writers = [
        ("png", make_pillow_writer),
        ("PNG", lambda image: make_pillow_writer(image, "RGB")),
        ("tif", lambda image: make_tiff_writer(image.astype(np.uint16) * 257)),
        ("tif", lambda image: make_tiff_writer(image / np.float32(255))),
        ("bmp", lambda image: make_pillow_writer(image, "P")),
    ]
    for number, (suffix, writer) in enumerate(writers * 2):
        writer(blobs.images[number])(tmp_path / f"äß {number + 5}.{suffix}")
    for junk in (".DS_Store", "._äß 5.png", "Thumbs.db", "marks.tps", "äß 5.pts", "notes"):
        (tmp_path / junk).write_bytes(b"junk")
    directory_run.save(tmp_path / "run")
    autoaam.export.aligned(directory_run, tmp_path / "aligned")
    run = autoaam.build(tmp_path)
    assert run.names[4:6] == ["äß 9.bmp", "äß 10.png"]
    np.testing.assert_allclose(run.shapes, directory_run.shapes, atol=0.02)
    np.testing.assert_allclose(
        run.model.decode()[0][30:60, 30:60], directory_run.model.decode()[0][30:60, 30:60], atol=0.2
    )


def test_narrow_16_bit_range_gives_the_8_bit_result(blobs, directory_run):
    run = autoaam.build(blobs.images[:10].astype(np.uint16) + 2000)
    np.testing.assert_allclose(
        run.transfer({0: blobs.points[0]}), directory_run.transfer({0: blobs.points[0]}), atol=0.03
    )


def test_secondary_images_and_thumbnails_are_not_frames(tmp_path):
    make_pillow_writer(
        COLOUR, format="MPO", save_all=True, append_images=[Image.fromarray(COLOUR[::-1])]
    )(tmp_path / "a.jpg")
    with tifffile.TiffWriter(tmp_path / "b.tif") as file:
        file.write(COLOUR[::4, ::4], subfiletype=1)
        file.write(COLOUR)
        file.write(COLOUR[::3, ::3])
    source, pixels = read_source(tmp_path)
    assert (source.names, source.sequence) == (["a.jpg", "b.tif"], False)
    np.testing.assert_array_equal(pixels[1], COLOUR)


def write_dicom(path, pixels, **tags):
    data = pydicom.Dataset()
    data.SOPClassUID, data.SeriesInstanceUID = pydicom.uid.MRImageStorage, "1.2.3"
    data.set_pixel_data(pixels, "MONOCHROME2", 16)
    data.update(tags)
    data.save_as(path, enforce_file_format=True)


def write_series(path):
    path.mkdir()
    for number, name in enumerate(["IM9", "IM1", "IM5", "IM3", "IM2"]):
        write_dicom(
            path / name,
            FRAMES[number] + 24,
            InstanceNumber=number,
            TriggerTime=50 * number,
            RescaleSlope=1,
            RescaleIntercept=-24,
        )


def write_nifti(path):
    image = nibabel.Nifti1Image(FRAMES.T[:, :, None], np.eye(4))
    image.header.set_zooms((1, 2, 1, 50))
    image.header.set_xyzt_units("mm", "msec")
    nibabel.save(image, path)


STACKS = {
    "a.tif": make_tiff_writer(FRAMES, imagej=True, metadata={"axes": "TYX", "finterval": 0.05}),
    "a.dcm": lambda path: write_dicom(path, FRAMES, FrameTime=50),
    "series": write_series,
    "a.nii.gz": write_nifti,
}


@pytest.mark.parametrize("name", STACKS)
def test_stacks_are_sequences_with_times(tmp_path, name):
    STACKS[name](tmp_path / name)
    source, pixels = read_source(tmp_path / name)
    assert source.sequence
    np.testing.assert_array_equal(pixels, FRAMES)
    np.testing.assert_allclose(
        [image.raster.time for image in source.read_images()], 0.05 * np.arange(5)
    )


def test_an_ambiguous_volume_names_the_option(tmp_path):
    nibabel.save(nibabel.Nifti1Image(FRAMES.T, np.eye(4)), tmp_path / "a.nii")
    nibabel.save(
        nibabel.Nifti1Image(np.stack([0 * FRAMES.T, FRAMES.T], axis=2), np.eye(4)),
        tmp_path / "b.nii",
    )
    for name, option, options in (
        ("a.nii", "--time-axis", {"time_axis": 2}),
        ("b.nii", "--slice", {"slice": 1}),
    ):
        with pytest.raises(Error, match=option):
            read_source(tmp_path / name)
        np.testing.assert_array_equal(read_source(tmp_path / name, **options)[1], FRAMES)


def test_a_title_in_another_encoding_does_not_matter(tmp_path):
    path = tmp_path / "a.avi"
    write_clip(path, FRAMES, "ffv1", "gray16le", "gray16le", tags={"title": "cafe noir"})
    data = path.read_bytes()
    assert b"cafe noir" in data
    path.write_bytes(data.replace(b"cafe noir", "café noir".encode("latin-1")))
    np.testing.assert_array_equal(read_source(path)[1], FRAMES)


@pytest.mark.parametrize(
    ("name", "codec"),
    [
        ("a.avi", "libx264"),  # stores no times for its reordered frames
        ("a.avi", "mpeg4"),
        ("a.mkv", "libx264"),
        ("a.mpg", "mpeg2video"),
        ("a.ts", "libx264"),
        ("100%d.mp4", "libx264"),
    ],
)
def test_frames_have_their_times_in_every_container(tmp_path, clip, name, codec):
    write_clip(tmp_path / name, clip.images, codec)
    for start in (0, 3, 39):
        source = FileSource([tmp_path / name], ReadOptions(start=start))
        times = [image.raster.time for image in source.read_images()]
        np.testing.assert_allclose(times, np.arange(start, 40) / 25)


def test_16_bit_video_preserves_its_values(tmp_path):
    write_clip(tmp_path / "a.mkv", FRAMES, "ffv1", "gray16le", "gray16le")
    np.testing.assert_array_equal(read_source(tmp_path / "a.mkv")[1], FRAMES)


@pytest.mark.parametrize(
    ("codec", "options"),
    [
        ("libx264", {"g": "6", "bf": "3"}),
        ("libx264", {"g": "6", "bf": "3", "x264-params": "open-gop=1"}),
        ("libx264", {"g": "6", "x264-params": "intra-refresh=1"}),
        ("libx265", {"x265-params": "keyint=6:log-level=none"}),
    ],
)
def test_a_clip_read_from_the_middle_has_the_same_frames(tmp_path, clip, codec, options):
    write_clip(tmp_path / "a.mp4", clip.images, codec, options=options)
    source = FileSource([tmp_path / "a.mp4"], ReadOptions())
    all_frames = [image.raster for image in source.read_images()]
    for first in range(40):
        part = [image.raster for image in source.select_range(first, first + 2).read_images()]
        for actual, expected in zip(part, all_frames[first : first + 2], strict=True):
            assert actual.time == expected.time
            np.testing.assert_array_equal(actual.pixels, expected.pixels)


def test_display_matrix_rotation_is_applied(tmp_path):
    path = tmp_path / "a.mov"
    write_clip(path, [COLOUR] * 3, "png", "rgb24", "rgb24")
    data = bytearray(path.read_bytes())
    rotation_90_clockwise = struct.pack(">5i", 0, 1 << 16, 0, -1 << 16, 0)
    matrix = data.index(b"tkhd") + 44
    data[matrix : matrix + 20] = rotation_90_clockwise
    path.write_bytes(data)
    np.testing.assert_array_equal(read_source(path)[1][0], np.rot90(COLOUR, -1))


def test_non_square_pixels_keep_their_coordinates(blobs):
    narrow = [
        np.asarray(Image.fromarray(image).resize((64, 96), Image.LANCZOS))
        for image in blobs.images[:12]
    ]
    assert (
        compute_transfer_errors(
            autoaam.build(narrow), (blobs.points + 0.5) * [2 / 3, 1] - 0.5
        ).max()
        < 0.5
    )


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_a_huge_image_is_refused_from_its_header(tmp_path):
    make_pillow_writer(GREY)(tmp_path / "a.png")
    data = bytearray((tmp_path / "a.png").read_bytes())
    data[16:24] = struct.pack(">2I", 60_000, 60_000)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    (tmp_path / "a.png").write_bytes(data)
    with pytest.raises(Error, match=r"a\.png: .*limit"):
        read_image(tmp_path / "a.png")
