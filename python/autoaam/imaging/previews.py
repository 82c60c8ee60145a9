"""Small 8-bit previews of images."""

import io
import math

import numpy as np
lazy from PIL import Image

from ..datatypes.arrays import Array
from .source import Raster

MAX_SIZE = 360


def compute_display_range(pixels: Array) -> tuple[float, float]:
    """Return the values to display as black and white. Only 8-bit images have a fixed range."""
    if pixels.dtype == np.uint8:
        return 0, 255
    low, high = np.percentile(pixels[::2, ::2], (0.1, 99.9)).tolist()
    return low, high if high > low else low + 1


def to_uint8(pixels: Array, shown: tuple[float, float] | None = None) -> Array:
    low, high = shown or compute_display_range(pixels)
    if pixels.dtype == np.uint8 and (low, high) == (0, 255):
        return pixels
    scaled = (pixels.astype(np.float32) - low) * (255 / (high - low))
    return np.asarray(scaled.clip(0, 255).round(), np.uint8)


def _to_pil_image(pixels: Array) -> Image.Image:
    if pixels.ndim == 3 and pixels.strides[1] == 1:  # NumPy interleaves planes slowly
        return Image.merge("RGB", [Image.fromarray(pixels[..., c]) for c in range(3)])
    return Image.fromarray(np.ascontiguousarray(pixels))


def encode_jpeg(
    pixels: Array, shown: tuple[float, float] | None = None, longest: int = MAX_SIZE
) -> bytes:
    image = _to_pil_image(to_uint8(pixels, shown))
    if (factor := math.ceil(max(image.size) / (1.25 * longest))) > 1:
        image = image.reduce(factor)  # by a whole number, which is several times faster
    output = io.BytesIO()
    image.save(output, "JPEG", quality=80)
    return output.getvalue()


def subsample_pixels(pixels: Array) -> Array:
    """Return a subsampled copy, from which a preview can be encoded later."""
    step = max(1, max(pixels.shape[:2]) // MAX_SIZE)
    return pixels if step == 1 else pixels[::step, ::step].copy()


def preview(raster: Raster) -> bytes:
    return encode_jpeg(raster.pixels)
