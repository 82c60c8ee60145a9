"""The interface and the options that all image file readers share."""

import importlib
import math
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..._core import Error
from ...datatypes.arrays import Array
from ...imaging.source import Raster
from ..instances import InstanceBoxes

UNUSED_OPTION_REASONS = {
    "time_axis": "it has no axes to choose from",
    "slice": "it has no slices",
    "channel": "it has no channels to choose from",
}
# By the names that OME, ImageJ and NIfTI use. Folding the case makes the micro sign a mu.
MILLIMETRES = {
    "nm": 1e-6, "um": 1e-3, "μm": 1e-3, "micron": 1e-3, "microns": 1e-3, "mm": 1.0, "cm": 10.0,
    "m": 1e3, "meter": 1e3, "inch": 25.4, "inches": 25.4, "nanometer": 1e-6, "micrometer": 1e-3,
    "micrometre": 1e-3, "millimeter": 1.0, "millimetre": 1.0, "centimeter": 10.0,
}  # fmt: skip
SECONDS = {
    "ns": 1e-9, "us": 1e-6, "μs": 1e-6, "usec": 1e-6, "ms": 1e-3, "msec": 1e-3, "s": 1.0,
    "sec": 1.0, "second": 1.0, "seconds": 1.0, "min": 60.0, "minute": 60.0, "minutes": 60.0,
    "h": 3600.0, "hr": 3600.0, "hour": 3600.0, "hours": 3600.0, "d": 86400.0, "day": 86400.0,
}  # fmt: skip


@dataclass(frozen=True)
class ReadOptions:
    start: int | None = None  # of the frames of each clip, or of the files of a directory
    stop: int | None = None
    time_axis: int | None = None  # of a volume that does not name its axes
    slice: int | None = None  # of an input that has both slices and time
    channel: int | None = None
    threads: int = 1
    labels: bool = False  # whether the values are labels, to be kept exactly
    instances: InstanceBoxes = field(default_factory=dict)

    def __post_init__(self) -> None:
        for name in ("start", "stop", "slice", "channel"):
            if (getattr(self, name) or 0) < 0:
                raise Error(f"{name} is {getattr(self, name)}, but must not be negative")

    def check_used(self, uses: Collection[str]) -> None:
        """Raise Error if an option that is not in `uses` is set."""
        for name, reason in UNUSED_OPTION_REASONS.items():
            if getattr(self, name) is not None and name not in uses:
                raise Error(f"--{name.replace('_', '-')} does not apply: {reason}")


def select_index(name: str, number: int | None, count: int, hint: str = "") -> int:
    """Return the index of a slice or channel. `number` is required if `count` > 1."""
    if (number is None and count > 1) or (number or 0) >= count:
        raise Error(
            f"it has {count} {name}{'s' * (count > 1)}; "
            f"pick one with --{name} 0 to {count - 1}{hint}"
        )
    return number or 0


class Spacing(NamedTuple):
    """A pixel's size, as its file states it."""

    x: float
    y: float
    unit: float  # the millimetres in one of the file's units

    @classmethod
    def from_unit(cls, x: float, y: float, unit: str) -> Spacing | None:
        length = MILLIMETRES.get(unit.casefold())
        return cls(float(x), float(y), length) if length and 0 < min(x, y) < math.inf else None


class ImageJCalibration(NamedTuple):
    """The spatial calibration that ImageJ gives a file, in whatever unit it displays."""

    pixel_width: float = 1
    pixel_height: float = 1
    x_origin: float = 0  # in pixels
    y_origin: float = 0
    is_y_inverted: float = False


class ImageReader(ABC):
    """One file, with one image or many."""

    path: Path
    count: int = 1
    uses: Collection[str] = ()  # of the options that pick its images
    spacing: Spacing | None = None
    imagej_calibration: ImageJCalibration | None = None  # None if it is `spacing`
    note = ""  # on metadata that was not used
    seeks = True  # whether an image can be read without decoding the preceding ones
    is_measured = False  # whether its values have physical units, regardless of their type

    def read_orientations(self) -> tuple[int, int]:
        """Return the EXIF or TIFF orientation, which `read` applies, and the ignored XMP one."""
        return 1, 1

    @abstractmethod
    def read_rasters(self, numbers: Sequence[int], pixels: float) -> Iterator[Raster]:
        """Yield the images with ascending `numbers`, possibly downsampled to `pixels` pixels."""


def import_optional(name: str, extra: str) -> Any:
    try:
        return importlib.import_module(name)
    except ImportError:
        raise Error(
            f"it cannot be read without {name}; install autoaam with its '{extra}' extra"
        ) from None


@contextmanager
def add_error_context(where: Path | str) -> Iterator[None]:
    """Convert any decoder's exception to an Error that names the file."""
    try:
        yield
    except Error as error:
        raise Error(f"{where}: {error}") from None
    except Exception as error:
        cause = (
            getattr(error, "strerror", None) or " ".join(str(error).split()) or type(error).__name__
        )
        raise Error(f"{where}: cannot be read: {cause}") from error


def apply_orientation(pixels: Array, orientation: int) -> Array:
    """Pixels as displayed, for an EXIF or TIFF orientation."""
    swap, flip_x, flip_y = decompose_orientation(orientation)
    pixels = pixels.swapaxes(0, 1) if swap else pixels
    return pixels[:: -1 if flip_y else 1, :: -1 if flip_x else 1]


def decompose_orientation(orientation: int) -> tuple[bool, bool, bool]:
    """Whether to swap the axes, and then whether to reverse x and y."""
    return orientation in (5, 6, 7, 8), orientation in (2, 3, 6, 7), orientation in (3, 4, 7, 8)


def to_displayed(points: Array, orientation: int, size: ArrayLike) -> Array:
    """Map `points` from stored pixels to the displayed image of (width, height) `size`."""
    swap, *flips = decompose_orientation(orientation)
    points = points[:, ::-1] if swap else points
    return np.where(flips, np.asarray(size) - 1 - points, points)


def to_stored(points: Array, orientation: int, size: ArrayLike) -> Array:
    swap, *flips = decompose_orientation(orientation)
    points = np.where(flips, np.asarray(size) - 1 - points, points)
    return points[:, ::-1] if swap else points


def split_alpha(pixels: Array) -> tuple[Array, Array | None]:
    """The colours over black, and the last channel as opacity from 0 to 1 unless all is opaque."""
    colour, alpha = pixels[..., :-1], pixels[..., -1:]
    opaque = np.iinfo(pixels.dtype).max if pixels.dtype.kind in "ui" else alpha.max()
    if alpha.min() == opaque:
        return colour, None
    masked = colour * (alpha := alpha / np.float32(opaque))
    masked = masked.round() if pixels.dtype.kind in "ui" else masked
    return np.asarray(masked, pixels.dtype), alpha[..., 0]


def is_numbered(indices: Array, palette: Array) -> bool:
    """Whether a palette's indices are labels. An optimiser may have moved black away from 0."""
    return bool(not palette[0].any() or palette[np.unique(indices)].any(axis=1).all())
