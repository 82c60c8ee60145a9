"""The `Source` protocol, through which the algorithms read images without file paths."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from numpy.typing import ArrayLike

from .. import _core
from .._core import Error
from ..datatypes.arrays import Array, Box, as_image

MAX_IMAGE_COUNT = 2_000_000
REVERSE_CHUNK_SIZE = 32  # frames that are held in memory to iterate backwards
MIN_SIZE = 8
BOX_MARGIN = 0.35  # of a box's longer side, added around it because the object may move


@dataclass(frozen=True)
class Raster:
    """Pixels as `as_image` returns them. Pixel p is at origin + shrink * p in the original."""

    pixels: Array
    image_size: tuple[int, int]  # width and height of the user's image
    shrink: int = 1
    origin: tuple[float, float] = (0, 0)
    time: float = math.nan  # seconds
    alpha: Array | None = None  # (H, W): opacity from 0 to 1; the pixels are over black
    palette: Array | None = None  # (labels, 3): the colours, where the pixels are label numbers

    @classmethod
    def from_pixels(cls, pixels: ArrayLike, time: float = math.nan, **others: Any) -> Raster:
        image = as_image(pixels)
        return cls(image, (image.shape[1], image.shape[0]), time=time, **others)

    def __post_init__(self) -> None:
        if min(self.image_size) < MIN_SIZE:
            raise Error(f"{self.image_size[0]}x{self.image_size[1]} pixels is too small to model")
        if self.pixels.dtype.kind == "f" and not np.abs(self.pixels).max() < 1e15:
            raise Error("the image has NaN or infinite pixels; replace them with numbers")

    def get_view(self) -> _core.SampledImage:
        return _core.SampledImage(self.pixels, self.shrink, self.origin, self.image_size)

    def pyramid(
        self,
        channels: int,
        around: Box | None = None,
        finest_step: float = 1,
        scene: _core.StaticScene | None = None,
    ) -> _core.Pyramid:
        """The pyramid of the whole image, or of a box with a margin of `BOX_MARGIN`.

        The background of `scene` is subtracted.
        """
        options = _core.PyramidOptions(
            channels=channels, shrink=self.shrink, origin=self.origin, finest_step=finest_step
        )
        if around is not None:
            x, y, width, height = around
            margin = BOX_MARGIN * max(width, height)
            options.window = _core.Box(
                x - margin, y - margin, width + 2 * margin, height + 2 * margin
            )
        if scene is not None:
            return scene.make_pyramid(self.get_view(), options)
        return _core.Pyramid(self.pixels, options)


@dataclass(frozen=True)
class SourceImage:
    index: int
    name: str
    raster: Raster
    starts_clip: bool = False


ImageFilter = Callable[[int, str], bool]  # of an image's index and name


def accept_all(index: int, name: str) -> bool:
    return True


class Source(Protocol):
    """Images that can be read more than once."""

    label: str  # for messages
    names: Sequence[str]  # for video, by its packets, which may be off by a few frames
    sequence: bool  # whether the order is time

    def read_images(
        self, is_requested: ImageFilter = accept_all, pixels: float = math.inf
    ) -> Iterator[SourceImage]:
        """Yield the requested images in order. Large ones may be downsampled to `pixels`."""

    def select_range(self, first: int, stop: int) -> Source:
        """Return a shallow copy with only indices `first` to `stop`, which are preserved."""


def can_seek(source: Source) -> bool:
    """Whether a window is read without decoding all that comes before it."""
    return bool(getattr(source, "seeks", False))


def read_named_image(source: Source, name: str, pixels: float = math.inf) -> SourceImage:
    for image in source.read_images(lambda _, other: other == name, pixels):
        return image
    raise Error(f"{source.label}: there is no image or frame {name}")


def read_reversed(source: Source, first: int, last: int, pixels: float) -> Iterator[SourceImage]:
    """Yield the frames from `last` back to `first`, or to the start of the clip."""
    for stop in range(last + 1, first, -REVERSE_CHUNK_SIZE):
        part = source.select_range(max(stop - REVERSE_CHUNK_SIZE, first), stop)
        for frame in reversed(list(part.read_images(pixels=pixels))):
            yield frame
            if frame.starts_clip:
                return


def check_on_image(name: object, points: Array, size: Sequence[int]) -> None:
    """Raise Error if the marks are implausible for this image size. Some may lie outside it."""
    finite_points = points[np.isfinite(points).all(axis=1)]
    if (
        len(finite_points)
        and not ((finite_points >= -1) & (finite_points <= size)).all(axis=1).any()
    ):
        raise Error(
            f"every mark of image {name} lies outside its {size[0]}x{size[1]} pixels; "
            "are they for another size?"
        )
    if len(finite_points) > 1 and not np.ptp(finite_points, axis=0).any():
        raise Error(f"the marks of image {name} all lie in one place; a missing point is NaN")


class ArraySource:
    label = "the arrays"
    sequence = False
    seeks = True

    def __init__(self, images: Sequence[ArrayLike] | Array, part: slice = slice(None)) -> None:
        if isinstance(images, np.ndarray) and images.ndim not in (3, 4):
            raise Error(f"a stack must have shape (images, height, width[, 3]), not {images.shape}")
        self._images, self._first = images[part], 0
        self.names: Sequence[str] = [str(number) for number in range(len(images))[part]]

    def select_range(self, first: int, stop: int) -> ArraySource:
        result = copy(self)
        result._images, result.names = self._images[first:stop], self.names[first:stop]
        result._first = first
        return result

    def read_images(
        self, is_requested: ImageFilter = accept_all, pixels: float = math.inf
    ) -> Iterator[SourceImage]:
        for index, name in enumerate(self.names, self._first):
            if is_requested(index, name):
                try:
                    raster = Raster.from_pixels(self._images[index - self._first])
                except Error as error:
                    raise Error(f"image {name}: {error}") from None
                yield SourceImage(index, name, raster)


class SizeCheckedSource:
    """A source that rejects an image whose size differs from the one recorded for its name."""

    def __init__(self, source: Source, sizes: Mapping[str, tuple[int, ...]]) -> None:
        self._source, self._sizes, self.seeks = source, sizes, can_seek(source)
        self.label, self.names, self.sequence = source.label, source.names, source.sequence

    def select_range(self, first: int, stop: int) -> SizeCheckedSource:
        return SizeCheckedSource(self._source.select_range(first, stop), self._sizes)

    def read_images(
        self, is_requested: ImageFilter = accept_all, pixels: float = math.inf
    ) -> Iterator[SourceImage]:
        for image in self._source.read_images(is_requested, pixels):
            size = image.raster.image_size
            if self._sizes.get(image.name, size) != size:
                raise Error(f"{image.name}: its size is not that of the run's image")
            yield image
