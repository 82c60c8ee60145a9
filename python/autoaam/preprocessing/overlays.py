"""Detecting static overlays: bars, a ruler, a burnt-in timestamp.

Their sharp edges would otherwise anchor the mesh while the object moves.
"""

import math
from collections.abc import Iterator

import numpy as np
lazy from scipy import ndimage

from ..datatypes.arrays import Array
from ..execution.decisions import record_decision
from ..geometry.region import Region
from ..imaging.source import ImageFilter, Raster, Source, SourceImage, accept_all
from .scene import StaticScene, get_luminance

MAX_CROP_COUNT = 24  # images that are compared
MIN_CROP_COUNT = 8
MAX_OVERLAY_WIDTH = 0.25  # of the region's size; anything wider is background


class OverlayDetector:
    """A source that stores crops around the region from a sample of the images it reads."""

    def __init__(self, source: Source, region: Region) -> None:
        self.label, self.names, self.sequence = source.label, source.names, source.sequence
        self._source, self._region = source, region
        self._crops: dict[int, Array] = {}
        self._stride, self._image_count = 1, 0
        self._layout: tuple[tuple[int, ...], int] | None = None  # the pixels' shape and shrink

    def select_range(self, first: int, stop: int) -> Source:
        return self._source.select_range(first, stop)

    def _get_crop_slices(self, shrink: int) -> tuple[slice, slice]:
        x, y, width, height = np.divide(self._region.box, shrink)
        return np.s_[
            max(int(y - height), 0) : int(y + 2 * height),
            max(int(x - width), 0) : int(x + 2 * width),
        ]

    def read_images(
        self, is_requested: ImageFilter = accept_all, pixels: float = math.inf
    ) -> Iterator[SourceImage]:
        for image in self._source.read_images(is_requested, pixels):
            self.add_image(image.raster)
            yield image

    def add_image(self, raster: Raster) -> None:
        self._layout = self._layout or (raster.pixels.shape[:2], raster.shrink)
        if self._layout != (raster.pixels.shape[:2], raster.shrink):
            return
        if self._image_count % self._stride == 0:
            self._crops[self._image_count] = get_luminance(
                raster.pixels[self._get_crop_slices(raster.shrink)]
            ).copy()
        self._image_count += 1
        if len(self._crops) > MAX_CROP_COUNT:
            self._stride *= 2
            self._crops = {
                index: crop for index, crop in self._crops.items() if index % self._stride == 0
            }

    def estimate_scene(self, sequence: bool) -> StaticScene:
        """Return a scene with the overlays, if there are any."""
        if self._layout is None or len(self._crops) < MIN_CROP_COUNT:
            return StaticScene()
        (shape, shrink), stack = self._layout, np.stack(list(self._crops.values()), axis=2)
        if (mask := segment_overlays(stack, self._region.side / shrink, sequence)) is None:
            return StaticScene()
        overlay = np.full(shape, np.nan, np.float32)
        overlay[self._get_crop_slices(shrink)][mask] = np.median(stack[mask], axis=1)
        record_decision(f"A static overlay of {mask.sum()} pixels is inpainted")
        return StaticScene(overlay)


def segment_overlays(stack: Array, size: float, sequence: bool) -> Array | None:
    """Return the mask of narrow static structures amid change in (H, W, images) `stack`."""
    ranked, count = np.sort(stack.astype(np.float32), axis=2), stack.shape[2]
    median = ranked[..., count // 2].copy()
    change = ranked[..., -1 - count // 6] - ranked[..., count // 6]
    intensity_range = float(np.ptp(median[::2, ::2]))
    # At a moving edge the temporal range is contrast times motion; at a static one, noise.
    padded, (height, width) = np.pad(median, 1, "edge"), median.shape
    contrast = np.max(
        [np.abs(padded[y : y + height, x : x + width] - median) for y, x in np.ndindex(3, 3)],
        axis=0,
    )
    edges = (contrast > 0.12 * intensity_range) & (change < 0.08 * contrast)
    if edges.sum() < size:
        return None
    # An object that moves and then rests has static edges too, but not in both end frames.
    differs_at_ends = (
        np.abs(stack[edges][:, [0, -1]] - median[edges, None]) > contrast[edges, None] / 2
    )
    if sequence and differs_at_ends.mean(axis=0).max() > 0.5:
        return None

    kernel_size = 2 * int(MAX_OVERLAY_WIDTH * size / 2) + 1
    noise = float(np.median(change[edges])) + 0.004 * intensity_range
    closed_change = ndimage.minimum_filter(
        ndimage.maximum_filter(ndimage.median_filter(change, 3), kernel_size), kernel_size
    )
    enclosed = closed_change > np.maximum(5 * noise, 0.06 * intensity_range)
    # In a set, a ruler may lie on a uniform background, so change elsewhere suffices.
    enclosed |= not sequence and np.quantile(change, 0.9) > max(5 * noise, 0.08 * intensity_range)
    is_static = change < 2.2 * noise
    labels, _ = ndimage.label(ndimage.binary_dilation(edges, iterations=2))
    sizes = np.bincount(labels[edges], minlength=labels.max() + 1)
    enclosed_fractions = np.bincount(labels[edges], enclosed[edges], len(sizes)) / np.maximum(
        sizes, 1
    )
    seeds = edges & (enclosed_fractions[labels] > 0.1)
    if seeds.sum() < size:
        return None
    # An overlay's interior has the intensity of its nearest edge.
    distance, nearest = ndimage.distance_transform_edt(~seeds, return_indices=True)
    is_similar = np.abs(median - median[tuple(nearest)]) < 2 * noise
    mask = ndimage.binary_dilation(
        seeds | (is_static & enclosed & is_similar & (distance < kernel_size / 2)), np.ones((3, 3))
    )
    return None if mask.mean() > 0.6 else np.asarray(mask)
