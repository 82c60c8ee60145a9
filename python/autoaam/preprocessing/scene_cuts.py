"""Scene cut detection by frame differencing, verified by block-matching motion compensation."""

import math

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..config import SequenceConfig
from ..datatypes.arrays import Array
from ..imaging.source import Raster

BLOCK_SIZE = 8  # thumbnail pixels
SEARCH_RADIUS = 6  # thumbnail pixels: an eighth of the frame's shorter side
# Motion explains a frame difference if compensation leaves less than this fraction of it.
MAX_MOTION_RESIDUAL = 0.25


def _average_blocks(values: Array, size: int) -> Array:
    """Return the means of the `size` x `size` blocks of the first two axes of `values`."""
    height, width = (length // size for length in values.shape[:2])
    cropped = values[: height * size, : width * size]
    return np.asarray(cropped.reshape(height, size, width, size, -1).mean(axis=(1, 3)))


def _is_explained_by_motion(previous: Array, current: Array, step: int) -> bool:
    """Whether displaced blocks of `previous` predict `current`, both downsampled by `step`."""
    thumbnails = (_average_blocks(pixels, step).mean(axis=2) for pixels in (previous, current))
    source, target = ((image - image.mean()) / (image.std() + 1e-12) for image in thumbnails)
    displaced = sliding_window_view(np.pad(source, SEARCH_RADIUS, "edge"), target.shape)
    squared_errors = np.moveaxis((displaced - target) ** 2, (0, 1), (2, 3))
    block_errors = _average_blocks(squared_errors, min(BLOCK_SIZE, *target.shape))
    static_error = block_errors[..., block_errors.shape[2] // 2].sum()
    return bool(block_errors.min(axis=2).sum() < MAX_MOTION_RESIDUAL * static_error)


class CutDetector:
    """Call `is_cut` on each frame in order."""

    def __init__(self, config: SequenceConfig) -> None:
        self._config = config
        # The last frame's pixels, its zero-mean thumbnail, and the thumbnail's sum of squares.
        self._previous: tuple[Array, Array, float] | None = None
        self._typical_change = config.first_change

    def is_cut(self, raster: Raster) -> bool:
        config, pixels = self._config, raster.pixels
        step = max(1, min(pixels.shape[:2]) // config.cut_samples)
        thumbnail = pixels[::step, ::step].astype(np.float32, order="C")
        # The correlation is normalised, because a change of gain or offset is not a cut.
        thumbnail -= thumbnail.sum() / thumbnail.size
        energy = float(np.vdot(thumbnail, thumbnail))
        previous, self._previous = self._previous, (pixels, thumbnail, energy)
        if previous is None or previous[0].shape != pixels.shape:
            return previous is not None
        previous_pixels, previous_thumbnail, previous_energy = previous
        # 1 - correlation, which is 1 for unrelated frames or if exactly one is blank.
        if norm := math.sqrt(energy * previous_energy):
            change = 1 - float(np.vdot(thumbnail, previous_thumbnail)) / norm
        else:
            change = float(energy != previous_energy)
        threshold = max(config.min_cut_change, config.cut_jump * self._typical_change)
        clipped_change = min(change, config.min_cut_change)
        self._typical_change += config.cut_rate * (clipped_change - self._typical_change)
        if change <= threshold:
            return False
        return not (norm and _is_explained_by_motion(previous_pixels, pixels, step))
