"""Normalising the files of one input: their value range, and the fill of transparent pixels."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..imaging.source import Raster

FULL_SCALE = {np.dtype(np.uint8): 255.0, np.dtype(np.uint16): 65535.0}
DARK = 0.2  # of full scale; a darker foreground is composited on white instead of black


def _infer_white_level(raster: Raster) -> float:
    if raster.pixels.dtype in FULL_SCALE:
        return FULL_SCALE[raster.pixels.dtype]
    top = raster.pixels.max()
    return 1.0 if top <= 1.5 else (255.0 if top <= 300 else 65535.0)


def _is_dark(raster: Raster) -> bool | None:
    """Return whether the opaque pixels are dark, or None without an alpha channel."""
    if raster.alpha is None or not raster.alpha.any():
        return None
    brightest = np.atleast_3d(raster.pixels).max(axis=2)
    return bool(brightest.mean() < DARK * _infer_white_level(raster) * raster.alpha.mean())


@dataclass(frozen=True)
class Units:
    """The units of an input's first image, to which the others are converted."""

    dtype: np.dtype[Any]
    full_scale: float
    is_dark: bool | None

    @classmethod
    def from_raster(cls, raster: Raster) -> Units:
        return cls(raster.pixels.dtype, _infer_white_level(raster), _is_dark(raster))

    def convert_raster(self, raster: Raster) -> Raster:
        pixels, alpha = raster.pixels, raster.alpha
        if alpha is None and pixels.dtype == self.dtype:
            return raster
        white = _infer_white_level(raster)
        if alpha is not None and (_is_dark(raster) if self.is_dark is None else self.is_dark):
            fill = white * (1 - (alpha if pixels.ndim == 2 else alpha[..., None]))
            pixels = (pixels + fill).clip(max=white).astype(pixels.dtype)
        if pixels.dtype != self.dtype:
            pixels = pixels * np.float32(self.full_scale / white)
        return replace(raster, pixels=pixels, alpha=None)
