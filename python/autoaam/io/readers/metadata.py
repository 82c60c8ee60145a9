"""Image metadata that must not stop decoding: orientation tags, and removal of the rest."""

import re
import struct
from collections.abc import Iterator, Mapping
from typing import Any, BinaryIO

lazy from PIL import ExifTags, Image

PNG_SIGNATURE, JPEG_SIGNATURE = b"\x89PNG\r\n\x1a\n", b"\xff\xd8"
PNG_PIXEL_CHUNKS = {b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND", b"acTL", b"fcTL", b"fdAT"}
RAW_EXIF_KEY = "Raw profile type exif"  # ImageMagick's text chunk
XMP_ORIENTATION = re.compile(rb"tiff:Orientation(?:=[\"']|>)([1-8])")


def parse_orientation(value: object) -> int:
    """Return an orientation tag's value, or 1 if it is invalid."""
    return int(value) if isinstance(value, int) and 1 <= value <= 8 else 1


def get_orientations(info: Mapping[Any, Any]) -> tuple[int, int]:
    """Return the EXIF orientation in Pillow's `info`, and the XMP one if EXIF has none.

    Pillow's `getexif` merges the two, but browsers, OpenCV and labelme apply only the first.
    """
    exif = Image.Exif()
    try:
        raw_profile = "".join(info.get(RAW_EXIF_KEY, "").split("\n")[3:])
        exif.load(info.get("exif") or bytes.fromhex(raw_profile))
        if (value := exif.get(ExifTags.Base.Orientation)) is not None:
            return parse_orientation(value), 1
    except Exception:  # the parser has no exception type of its own
        return 1, 1
    match = XMP_ORIENTATION.search(info.get("xmp") or b"")
    return 1, int(match[1]) if match else 1


def iterate_png_chunks(file: BinaryIO) -> Iterator[tuple[bytes, int, int]]:
    """Yield the type of each chunk, and its start and stop offsets."""
    start = len(PNG_SIGNATURE)
    while file.seek(start) and len(header := file.read(8)) == 8:
        length, kind = struct.unpack(">I4s", header)
        yield kind, start, (start := start + length + 12)
        if kind == b"IEND":
            return


def strip_png_metadata(file: BinaryIO) -> bytes | None:
    """Return the file with only its pixels and, before them, its EXIF; None if it has no more.

    Pillow rejects a whole image for one oversized or damaged text chunk or colour profile.
    """
    chunks = list(iterate_png_chunks(file))
    if all(kind in PNG_PIXEL_CHUNKS for kind, _, _ in chunks):
        return None
    file.seek(0)
    data = memoryview(file.read())
    pixels = [data[start:stop] for kind, start, stop in chunks if kind in PNG_PIXEL_CHUNKS]
    exif = [
        data[start:stop]
        for kind, start, stop in chunks
        if kind == b"eXIf"
        or data[start + 8 : start + 8 + len(RAW_EXIF_KEY)] == RAW_EXIF_KEY.encode()
    ]
    return b"".join([PNG_SIGNATURE, *pixels[:1], *exif, *pixels[1:]])


def strip_jpeg_metadata(data: bytes) -> bytes:
    """Return the file without application segments, except EXIF and Adobe's colour transform."""
    segments, start = [JPEG_SIGNATURE], len(JPEG_SIGNATURE)
    while len(header := data[start : start + 4]) == 4 and header[0] == 0xFF and header[1] != 0xDA:
        segment = data[start : start + 2 + int.from_bytes(header[2:])]
        if not 0xE0 <= header[1] <= 0xEF or segment[4:].startswith((b"Exif\0", b"Adobe")):
            segments.append(segment)
        start += len(segment)
    return b"".join([*segments, data[start:]])
