"""Animations, misnamed files and bad metadata."""

import struct
import zlib

import numpy as np
import pillow_heif
import pydicom
import pytest
from helpers import run_cli
from PIL import Image, PngImagePlugin

from autoaam.io.inputs import FileSource, read_image
from autoaam.io.readers.base import ReadOptions

PIXELS = np.add.outer(np.arange(32), 2 * np.arange(48)).astype(np.uint8)


@pytest.mark.parametrize(("suffix", "has_still"), [("png", False), ("png", True), ("webp", False)])
def test_animation_is_a_clip(tmp_path, suffix, has_still):
    frames = [Image.fromarray(PIXELS + 20 * index).convert("RGB") for index in range(4)]
    first, *others = frames[-1:] * has_still + frames
    path = tmp_path / f"a.{suffix}"
    options = {"duration": [100, 50, 200, 100], "lossless": True, "default_image": has_still}
    first.save(path, save_all=True, append_images=others, **options)
    source = FileSource([path], ReadOptions())
    assert (source.sequence, source.names) == (True, ["0", "1", "2", "3"])
    rasters = [image.raster for image in source.read_images(lambda index, _: index % 2)]
    np.testing.assert_array_equal([raster.pixels for raster in rasters], frames[1::2])
    assert [raster.time for raster in rasters] == pytest.approx([0.1, 0.35])


def insert_png_chunk(data, kind, content, checksum=None):
    """Return the PNG file with a chunk after its pixels."""
    checksum = zlib.crc32(kind + content) if checksum is None else checksum
    chunk = struct.pack(">I4s", len(content), kind) + content + struct.pack(">I", checksum)
    return data[:-12] + chunk + data[-12:]


def test_bad_metadata_does_not_prevent_reading(tmp_path):
    image, text = Image.fromarray(PIXELS), PngImagePlugin.PngInfo()
    text.add_itxt("XML:com.adobe.xmp", "x" * 2_000_000, zip=True)
    image.save(tmp_path / "text.png", pnginfo=text)
    image.save(tmp_path / "profile.png", icc_profile=bytes(2_000_000))
    image.save(tmp_path / "exif.png", exif=b"Exif\0\0" + bytes(32))
    image.save(tmp_path / "exif.jpg", dpi=(72, 72), exif=b"Exif\0\0" + bytes(32), quality=100)
    png, jpeg = ((tmp_path / name).read_bytes() for name in ("exif.png", "exif.jpg"))
    bomb = b"k\0\0" + zlib.compress(bytes(2_000_000))
    (tmp_path / "trailing.png").write_bytes(insert_png_chunk(png, b"zTXt", bomb, checksum=0))
    (tmp_path / "short.jpg").write_bytes(jpeg[:2] + b"\xff\xe0\x00\x06JFIF" + jpeg[2:])
    source = FileSource([tmp_path], ReadOptions())
    assert source.get_provenance().orientations == {}
    pixels = [image.raster.pixels for image in source.read_images()]
    np.testing.assert_allclose(np.array(pixels, int), [PIXELS] * 6, atol=2)


def test_exif_after_the_pixels_is_applied_and_recorded(tmp_path):
    exif, path = Image.Exif(), tmp_path / "a.png"
    exif[274] = 3
    Image.fromarray(PIXELS).save(path)
    path.write_bytes(insert_png_chunk(path.read_bytes(), b"eXIf", exif.tobytes()[6:]))
    np.testing.assert_array_equal(read_image(path).pixels, PIXELS[::-1, ::-1])
    assert FileSource([path], ReadOptions()).get_provenance().orientations == {"a.png": 3}


def test_heic_named_jpg_opens(tmp_path):
    pillow_heif.from_pillow(Image.fromarray(PIXELS)).save(tmp_path / "a.jpg", quality=-1)
    np.testing.assert_allclose(read_image(tmp_path / "a.jpg").pixels.astype(int), PIXELS, atol=2)


def save_ultrasound(path, regions):
    """`regions` has the right edge and the centimetres per pixel of each."""
    dataset = pydicom.Dataset()
    dataset.SOPClassUID = pydicom.uid.UltrasoundImageStorage
    dataset.SequenceOfUltrasoundRegions = [pydicom.Dataset() for _ in regions]
    for region, (right, spacing) in zip(dataset.SequenceOfUltrasoundRegions, regions, strict=True):
        region.RegionLocationMaxX1, region.RegionLocationMaxY1 = right, 31
        region.PhysicalUnitsXDirection = region.PhysicalUnitsYDirection = 3
        region.PhysicalDeltaX = region.PhysicalDeltaY = spacing
    dataset.set_pixel_data(PIXELS, "MONOCHROME2", 8)
    dataset.save_as(path, enforce_file_format=True)


@pytest.mark.parametrize(
    ("regions", "is_used"),
    [([(47, 0.05)], True), ([(95, 0.05)], False), ([(20, 0.05), (47, 0.02)], False)],
)
def test_ultrasound_calibration_must_fit_the_image(tmp_path, regions, is_used):
    save_ultrasound(tmp_path / "a.dcm", regions)
    source = FileSource([tmp_path / "a.dcm"], ReadOptions())
    assert source.get_provenance().spacings == ({"a.dcm": [0.05, 0.05, 10]} if is_used else {})
    assert len(source.notes) == (0 if is_used else 1)


def test_pydicom_warnings_are_not_printed(tmp_path):
    save_ultrasound(path := tmp_path / "a.dcm", [])
    dataset = pydicom.dcmread(path)
    dataset.SpecificCharacterSet = "ISO_IR 100"
    dataset.save_as(path)
    path.write_bytes(path.read_bytes().replace(b"ISO_IR 100", b"ISO IR 100"))
    with pytest.warns(UserWarning, match="Character Set"):
        read_image(path)
    (tmp_path / "b.dcm").write_bytes(path.read_bytes())
    result = run_cli("build", tmp_path, "-o", tmp_path / "run", "--resolution", 32)
    assert (result.returncode, result.stderr) == (0, "")
