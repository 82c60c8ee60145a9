"""NumPy files, with one image or a stack."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from ..._core import Error
from ...datatypes.arrays import Array, check_size
from ...imaging.source import Raster
from .base import ImageReader, ReadOptions, add_error_context


class NumpyFile(ImageReader):
    def __init__(self, path: Path, options: ReadOptions) -> None:
        self.path = path
        with add_error_context(path):
            self.count, height, width = self._get_stack().shape[:3]
            check_size(width, height)

    def _get_stack(self) -> Array:
        values: Array = np.load(self.path, mmap_mode="r")
        if values.ndim not in (2, 3, 4):
            raise Error(f"it has shape {values.shape}, but must be ([images,] height, width[, 3])")
        return (
            values[None]
            if values.ndim == 2 or (values.ndim == 3 and values.shape[2] <= 4)
            else values
        )

    def read_rasters(self, numbers: Sequence[int], pixels: float) -> Iterator[Raster]:
        for number in numbers:
            with add_error_context(f"{self.path}: frame {number}"):
                raster = Raster.from_pixels(np.array(self._get_stack()[number]))
            yield raster
