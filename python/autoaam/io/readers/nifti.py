"""NIfTI files."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ..._core import Error
from ...datatypes.arrays import Array
from ...imaging.source import Raster
from .base import (
    SECONDS,
    ImageReader,
    ReadOptions,
    Spacing,
    add_error_context,
    import_optional,
    select_index,
)


class Nifti(ImageReader):
    """Voxel (i, j) is the pixel (x, y) = (i, j), whatever the file's orientation in the scanner."""

    is_measured = True

    def __init__(self, path: Path, options: ReadOptions) -> None:
        self.path = path
        with add_error_context(path):
            image = import_optional("nibabel", "medical").load(path)
            shape, zooms = image.shape, list(image.header.get_zooms())
            length, duration = image.header.get_xyzt_units()
            self._interval, self._slice, self._axis = math.nan, 0, 2
            if len(shape) == 4:
                self.uses = ["slice", *["time_axis"] * (options.time_axis == 3)]
                self._slice = select_index("slice", options.slice, shape[2])
                self._interval = float(zooms[3]) * SECONDS.get(duration, math.nan)
            elif len(shape) == 3 and min(shape) == 1:
                self._axis = int(np.argmin(shape))
            elif len(shape) == 3:
                if options.time_axis not in (0, 1, 2):
                    raise Error(
                        f"nothing says which axis of {shape} is time; "
                        "name it with --time-axis 0, 1 or 2"
                    )
                self.uses, self._axis = ["time_axis"], options.time_axis or 0
            elif len(shape) != 2:
                raise Error(f"it has shape {shape}, but must have 2 to 4 axes")
            self.count = len(self._get_stack(np.broadcast_to(0, shape)))
            x, y = (zoom for axis, zoom in enumerate(zooms[:3]) if axis != self._axis)
            self.spacing = Spacing.from_unit(x, y, length)

    def _get_stack(self, values: Any) -> Array:
        if len(values.shape) == 4:
            return np.asarray(values[:, :, self._slice, :]).T
        return np.moveaxis(np.atleast_3d(np.asarray(values)), self._axis, 0).swapaxes(1, 2)

    def read_rasters(self, numbers: Sequence[int], pixels: float) -> Iterator[Raster]:
        with add_error_context(self.path):
            stack = self._get_stack(import_optional("nibabel", "medical").load(self.path).dataobj)
        for number in numbers:
            with add_error_context(f"{self.path}: frame {number}"):
                raster = Raster.from_pixels(stack[number], number * self._interval)
            yield raster
