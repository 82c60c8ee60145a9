"""JPEG, PNG, BMP, WebP and other single images."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import BinaryIO

import numpy as np
lazy import imagecodecs
lazy from PIL import Image, ImageFile, UnidentifiedImageError

from ..._core import Error
from ...datatypes.arrays import Array, as_image, check_size
from ...imaging.source import Raster
from .base import (
    ImageReader,
    ReadOptions,
    add_error_context,
    apply_orientation,
    decompose_orientation,
    import_optional,
    is_numbered,
    split_alpha,
)
from .metadata import (
    JPEG_SIGNATURE,
    PNG_SIGNATURE,
    get_orientations,
    iterate_png_chunks,
    strip_jpeg_metadata,
    strip_png_metadata,
)

HEIF = (".heic", ".heif", ".hif")
HEIF_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")
SUFFIXES: set[str] = {
    ".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".png", ".bmp", ".dib", ".webp", ".pbm", ".pgm",
    ".ppm", ".pnm", ".apng", *HEIF,
}  # fmt: skip
IMAGE_SUFFIXES = (*SUFFIXES, ".gif", ".tif", ".tiff")  # what other programs open as images
FORMATS = ["JPEG", "PNG", "BMP", "DIB", "WEBP", "PPM", "TIFF", "GIF"]


def _open_image(file: BinaryIO) -> ImageFile.ImageFile:
    """Open an image by its content, whatever its suffix."""
    header = file.read(12)
    if is_heif := header[4:8] == b"ftyp" and header[8:] in HEIF_BRANDS:
        import_optional("pillow_heif", "heic").register_heif_opener()
    if header.startswith(PNG_SIGNATURE) and (stripped := strip_png_metadata(file)):
        file = io.BytesIO(stripped)
    try:
        return Image.open(file, formats=FORMATS + ["HEIF"] * is_heif)
    except OSError:
        if not header.startswith(JPEG_SIGNATURE):
            raise
    file.seek(0)
    return Image.open(io.BytesIO(strip_jpeg_metadata(file.read())), formats=["JPEG"])


@contextmanager
def _open_checked_image(path: Path) -> Iterator[ImageFile.ImageFile]:
    with add_error_context(path), path.open("rb") as file:
        try:
            with _open_image(file) as image:
                yield image
        except UnidentifiedImageError:
            raise Error("cannot be read: it is not an image, or it is damaged") from None


def is_animated(path: Path) -> bool:
    """Return whether a GIF, PNG or WebP file has several frames. The header usually suffices."""
    with add_error_context(path), path.open("rb") as file:
        header = file.read(21)
        if header.startswith(PNG_SIGNATURE):
            kinds = (kind for kind, _, _ in iterate_png_chunks(file))
            may_be_animated = b"acTL" in takewhile(b"IDAT".__ne__, kinds)
        else:
            is_extended_webp = header[8:16] == b"WEBPVP8X" and len(header) == 21
            may_be_animated = header[:3] == b"GIF" or (is_extended_webp and bool(header[20] & 2))
    if not may_be_animated:
        return False
    with _open_checked_image(path) as image:
        return getattr(image, "is_animated", False)


class StillImage(ImageReader):
    """Always one image: the second image of a camera's MPO file is not a frame."""

    def __init__(self, path: Path, options: ReadOptions) -> None:
        self.path, self._labels = path, options.labels

    def read_orientations(self) -> tuple[int, int]:
        with _open_checked_image(self.path) as image:
            return get_orientations(image.info)

    def read_rasters(self, numbers: Sequence[int], pixels: float) -> Iterator[Raster]:
        with _open_checked_image(self.path) as image:
            raster = self._decode_image(image, pixels)
        yield raster

    def _decode_image(self, image: ImageFile.ImageFile, pixels: float) -> Raster:
        width, height = image.size
        check_size(width, height)
        # A JPEG decodes several times faster at a half, a quarter or an eighth of its size.
        fraction = np.sqrt(max(pixels, 64**2) / (width * height))
        draft = (
            image.draft(None, (int(width * fraction) + 1, int(height * fraction) + 1))
            if fraction <= 0.5
            else None
        )
        shrink = round(width / draft[1][2]) if draft else 1
        palette = _get_label_palette(image) if self._labels else None
        values = self._get_pixels(image) if palette is None else np.asarray(image)
        orientation = get_orientations(image.info)[0]
        swap, *flips = decompose_orientation(orientation)
        size = (height, width) if swap else (width, height)
        # The last block of a shrunk row overhangs the image, and a flip puts it first.
        x, y = (
            (shrink - 1) / 2 - flip * (-length % shrink)
            for flip, length in zip(flips, size, strict=True)
        )
        values, alpha = apply_orientation(values, orientation), None
        if values.shape[2:] in ((2,), (4,)):
            values, alpha = split_alpha(values)
        return Raster(as_image(values), size, shrink, (x, y), alpha=alpha, palette=palette)

    def _get_pixels(self, image: ImageFile.ImageFile) -> Array:
        if (
            image.format == "PNG"
            and self.count == 1
            and image.mode in ("RGB", "RGBA")
            and ";16" in str(image.tile[0][3])
        ):
            # Pillow would keep only the high bytes.
            return np.asarray(imagecodecs.png_decode(self.path.read_bytes()))
        if image.format == "PPM" and image.mode == "RGB":
            decoder, _, offset, arguments = image.tile[0]
            if isinstance(arguments, tuple) and (top := arguments[-1]) > 255:  # and so here
                data = self.path.read_bytes()[offset:]
                values = (
                    np.frombuffer(data, ">u2") if decoder == "ppm" else np.array(data.split(), int)
                )
                values = values[: 3 * image.width * image.height].reshape(
                    image.height, image.width, 3
                )
                return np.asarray((values * (65535 / top)).round(), np.uint16)
        if image.mode.startswith("I;16") or (image.mode == "I" and image.format != "TIFF"):
            return np.asarray(image).astype(np.uint16)
        if image.mode in ("I", "F"):
            return np.asarray(image)
        grey = image.mode in ("1", "L", "LA")
        if image.has_transparency_data:
            return np.asarray(image.convert("LA" if grey else "RGBA"))
        mode = "L" if grey else "RGB"
        return np.asarray(image if image.mode == mode else image.convert(mode))


class Animation(StillImage):
    """An animated PNG or WebP, as a clip."""

    seeks = False

    def __init__(self, path: Path, options: ReadOptions) -> None:
        super().__init__(path, options)
        with _open_checked_image(path) as image:
            # A PNG may begin with a still for viewers that cannot animate.
            self._first_index = int(image.info.get("default_image", False))
            self.count = getattr(image, "n_frames", 1) - self._first_index

    def read_rasters(self, numbers: Sequence[int], pixels: float) -> Iterator[Raster]:
        selected, time = set(numbers), 0.0
        with _open_checked_image(self.path) as image:
            for number in range(numbers[-1] + 1):
                image.seek(self._first_index + number)
                image.load()  # which also sets a WebP frame's duration
                if number in selected:
                    yield replace(self._decode_image(image, pixels), time=time)
                time += image.info.get("duration", 0) / 1000


def _get_label_palette(image: ImageFile.ImageFile) -> Array | None:
    """The colours of an image whose palette indices are label numbers."""
    if image.mode != "P":
        return None
    palette = np.zeros((256, 3), np.uint8)
    colours = np.reshape(image.getpalette() or [], (-1, 3))
    palette[: len(colours)] = colours
    indices = np.asarray(image)
    shown = palette.copy()
    if image.has_transparency_data:
        shown[indices[np.asarray(image.convert("RGBA"))[..., 3] == 0]] = 0
    return palette if is_numbered(indices, shown) else None
