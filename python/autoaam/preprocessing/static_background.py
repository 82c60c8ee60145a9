"""Estimating a sequence's static background, which would otherwise anchor the mesh."""

from collections.abc import Sequence

import numpy as np
lazy from scipy import ndimage

from ..config import SequenceConfig
from ..datatypes.arrays import Array, Box
from ..geometry import meshes, outline
from ..geometry.region import Region
from ..imaging.source import Raster
from .background_model import MIN_IMAGE_COUNT, estimate_background, segment_foreground
from .scene import StaticScene, get_luminance


def _get_box_slices(box: Box, raster: Raster) -> tuple[slice, slice]:
    """Return the rows and columns under `box`; at least two of each."""
    low = np.subtract(box[:2], raster.origin) / raster.shrink
    high = low + np.array(box[2:]) / raster.shrink + 2
    size = np.array(raster.pixels.shape[1::-1])
    left, top = first = low.clip(0, size - 2).astype(int)
    right, bottom = high.clip(first + 2, size).astype(int)
    return slice(top, bottom), slice(left, right)


def _remove_resting_object(
    median: Array, first: Array, inside: tuple[slice, slice], contrast: float
) -> Array:
    """Return `median`, with `first` filling in where the object rested for most frames."""
    labels, _ = ndimage.label(
        ndimage.binary_dilation(np.abs(first - median) > contrast, iterations=2)
    )
    return np.where(np.isin(labels, [0, *np.unique(labels[inside])]), median, first)


def estimate_static_background(
    frames: Sequence[Array], first: Raster, region: Region, config: SequenceConfig
) -> tuple[StaticScene, Array] | None:
    """Return the scene, and the object's outline in `first`.

    Return None unless most `frames` show one background where `first` has the object.
    """
    luminance = get_luminance(first.pixels)
    frames = [frame for frame in frames if frame.shape == luminance.shape]
    if len(frames) < MIN_IMAGE_COUNT:
        return None
    inside = _get_box_slices(region.box, first)
    crops = np.array([frame[inside] for frame in frames], np.float32)
    median_crop, first_crop = estimate_background(crops), luminance[inside].astype(np.float32)
    change, typical_change = (
        np.var(first_crop - median_crop),
        np.quantile(np.var(crops - median_crop, axis=(1, 2)), config.absent_fraction),
    )
    if change <= max(
        config.object_variance_fraction * first_crop.var(),
        config.absence_ratio * typical_change,
    ):
        return None

    blob = segment_foreground(np.abs(first_crop - median_crop))
    if not len(blob.positions):
        return None
    contrast = blob.threshold
    background = _remove_resting_object(estimate_background(frames), luminance, inside, contrast)
    pixel_count = np.count_nonzero(np.abs(first_crop - median_crop) > contrast)
    foreground_counts = [
        np.count_nonzero(np.abs(frame - background) > contrast) for frame in frames
    ]
    if np.median(foreground_counts) < config.object_variance_fraction * pixel_count:
        return None  # the object barely moved, so the median contains it
    points = meshes.as_points(blob.positions + complex(inside[1].start, inside[0].start))
    points = points * first.shrink + np.array(first.origin, float)
    object_outline = outline.compute_padded_hull(points, config.margin * region.side)
    return StaticScene(None, background, float(np.median(median_crop)), contrast), object_outline
