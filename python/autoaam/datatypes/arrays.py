"""Array types, and conversion of images to the core's layout."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._core import MAX_IMAGE_PIXELS, Error

Array = NDArray[Any]
Box = tuple[float, float, float, float]  # x, y, width, height

_NATIVE = (np.dtype(np.uint8), np.dtype(np.uint16), np.dtype(np.float32))


def check_size(width: int, height: int) -> None:
    if width * height > MAX_IMAGE_PIXELS:
        raise Error(f"{width}x{height} pixels is past the limit of {MAX_IMAGE_PIXELS:,} pixels")


def as_image(pixels: ArrayLike) -> Array:
    """(H, W) or (H, W, 3) pixels with the same values, as uint8, uint16 or float32."""
    image = np.asarray(pixels)
    if image.ndim == 3 and 1 <= image.shape[2] <= 4:
        image = image[..., :3] if image.shape[2] >= 3 else image[..., 0]
    elif image.ndim != 2:
        raise Error(
            f"an image must have shape (height, width) or (height, width, 3), not {image.shape}"
        )
    if image.dtype in _NATIVE:
        return image
    if image.dtype.kind not in "buif":
        raise Error(f"an image must hold real numbers, not {image.dtype}")
    check_size(image.shape[1], image.shape[0])
    with np.errstate(over="ignore"):
        return image.astype(np.float32)


def has_colour(image: Array) -> bool:
    """False for a grey image, also one that is stored as RGB with some compression noise."""
    if image.ndim == 2:
        return False
    step = max(1, min(image.shape[:2]) // 32)
    sample = image[::step, ::step].astype(np.float32)
    return bool(np.ptp(sample, axis=2).mean() > 0.004 * np.ptp(sample))


def sample_evenly(count: int, max_count: int) -> list[int]:
    """At most `max_count` of `count` rows, evenly apart."""
    return [int(row) for row in np.linspace(0, count - 1, min(count, max_count))]


def compute_median(values: Array) -> Array:
    """Return the median along the first axis. np.sort is vectorised, and np.median is not."""
    ranked, count = np.sort(values, axis=0), len(values)
    return np.asarray(ranked[(count - 1) // 2] / 2 + ranked[count // 2] / 2)


def compute_rms(differences: Sequence[Array]) -> float:
    """The root mean square of all their values; NaN if they have none."""
    values = np.concatenate([difference.ravel() for difference in differences])
    return float(np.sqrt(np.mean(values**2))) if len(values) else float("nan")


def resolve_choice[Value](name: str, value: str, options: Mapping[str, Value]) -> Value:
    if value not in options:
        raise Error(f"{name} is {value!r}, but must be one of: {', '.join(options)}")
    return options[value]
