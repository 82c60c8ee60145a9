"""The images that the page shows: thumbnails, overviews, and tiles down to the single pixel."""

import io
import math
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from PIL import Image

from .._core import Error
from ..imaging import previews
from ..imaging.source import Raster, read_named_image
from ..io.input_protection import compute_fingerprint
from ..io.project.current_input import CurrentInput
from ..io.provenance import Provenance, parse_frame_number
from ..run import Run

OVERVIEW_SIZE = 1440  # pixels along the longest side; a 24-megapixel JPEG then decodes at a quarter
TILE_SIZE = 512  # pixels
# Seeking costs more than decoding, so this many neighbouring frames are read at once.
FRAMES_PER_BLOCK = {OVERVIEW_SIZE: 8, previews.MAX_SIZE: 30}

Reader = Callable[[Sequence[str], float], dict[str, Raster]]  # of names, and the pixels needed


@dataclass(frozen=True)
class EncodedImage:
    data: bytes
    media_type: str
    size: tuple[int, int]  # of the user's image
    time: float = math.nan  # seconds


def _encode_image(image: Image.Image, is_lossless: bool) -> tuple[bytes, str]:
    """The result is sent over loopback, so encoding time matters more than size."""
    output = io.BytesIO()
    if is_lossless:
        image.save(output, "PNG", compress_level=0)
    else:
        image.save(output, "JPEG", quality=90)
    return output.getvalue(), "image/png" if is_lossless else "image/jpeg"


def _resize_and_encode(raster: Raster, max_size: int) -> EncodedImage:
    image, size = Image.fromarray(previews.to_uint8(raster.pixels)), raster.image_size
    scale = min(max_size / max(size), 1)
    # The last pixels of a shrunk raster overhang the image.
    x, y = (max(0.5 - (start + 0.5) / raster.shrink, 0) for start in raster.origin)
    box = x, y, x + size[0] / raster.shrink, y + size[1] / raster.shrink
    width, height = (math.ceil(length * scale) for length in size)
    image = image.resize((width, height), Image.Resampling.HAMMING, box, reducing_gap=2)
    return EncodedImage(
        *_encode_image(image, scale == 1 and max_size == OVERVIEW_SIZE), size, raster.time
    )


def create_reader(current: CurrentInput) -> Reader:
    """Marks are bound to a file's fingerprint, so that is checked when it is first shown."""
    source, provenance = current.source, Provenance.from_inputs(current.inputs)

    @cache
    def check_unchanged(file: str) -> None:
        if (
            len(provenance.files) > 1
            and compute_fingerprint(Path(provenance.root, file)) != provenance.files[file]
        ):
            raise Error(f"{file} has changed since the review started; start it again")

    def read_rasters(names: Sequence[str], pixels: float) -> dict[str, Raster]:
        check_unchanged(provenance.get_file(names[0]))
        if len(names) == 1:
            return {names[0]: read_named_image(source, names[0], pixels).raster}
        images = source.read_images(lambda _, name: name in names, pixels)
        return {image.name: image.raster for image in images}

    return read_rasters


class ImageCache:
    def __init__(self, names: Sequence[str], read: Reader | None, run: Run | None) -> None:
        """Without `read`, there are only the small copies that the run keeps."""
        self._names, self._read, self._run = names, read, run
        self._overviews = lru_cache(8)(self._encode_block)
        self._thumbnails = lru_cache(600)(self._encode_block)
        self._full = lru_cache(2)(self._decode_full_size)
        # One for each cache, so that requests that come together decode an image once.
        self._locks = [threading.Lock() for _ in range(3)]

    def get_overview(self, index: int) -> EncodedImage:
        if self._read is None:
            return self.get_thumbnail(index)
        with self._locks[0]:
            return self._get_from_block(self._overviews, index, OVERVIEW_SIZE)

    def get_thumbnail(self, index: int) -> EncodedImage:
        if self._run and index in self._run.previews:
            size = tuple(self._run.table.sizes[index].tolist())
            return EncodedImage(self._run.previews[index], "image/jpeg", size)
        with self._locks[1]:
            return self._get_from_block(self._thumbnails, index, previews.MAX_SIZE)

    def get_tile(self, index: int, level: int, column: int, row: int) -> EncodedImage:
        """A square of the image at 1 / 2**level of its size. Level 0 has its exact pixels."""
        with self._locks[2]:
            image = self._full(index)
        span = TILE_SIZE << min(level, 4)
        if level > 4 or column * span >= image.width or row * span >= image.height:
            raise Error("there is no such tile")
        tile = image.crop((column * span, row * span, (column + 1) * span, (row + 1) * span))
        return EncodedImage(*_encode_image(tile.reduce(1 << level), level == 0), image.size)

    def _read_rasters(self, names: Sequence[str], pixels: float) -> dict[str, Raster]:
        if self._read is None:
            raise Error(f"the run keeps no copy of {names[0]}")
        return self._read(names, pixels)

    def _decode_full_size(self, index: int) -> Image.Image:
        (raster,) = self._read_rasters([self._names[index]], math.inf).values()
        return Image.fromarray(previews.to_uint8(raster.pixels))

    def _encode_block(self, first: int, count: int, max_size: int) -> dict[str, EncodedImage]:
        rasters = self._read_rasters(self._names[first : first + count], max_size**2 * 2 / 3)
        return {name: _resize_and_encode(raster, max_size) for name, raster in rasters.items()}

    def _get_from_block(
        self, blocks: Callable[..., dict[str, EncodedImage]], index: int, max_size: int
    ) -> EncodedImage:
        name = self._names[index]
        count = 1 if parse_frame_number(name) is None else FRAMES_PER_BLOCK[max_size]
        if encoded := blocks(index - index % count, count, max_size).get(name):
            return encoded
        raise Error(f"there is no frame {name}")
