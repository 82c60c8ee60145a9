"""Locating a set's small object by subtracting a static or uniform background."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .. import _core
from ..config import SetConfig
from ..datatypes.arrays import Array, Box
from ..imaging.source import Raster
from .background_model import (
    MIN_IMAGE_COUNT,
    SAMPLE_COUNT,
    Foreground,
    estimate_background,
    segment_foreground,
)


def make_thumbnail(raster: Raster, shape: tuple[int, ...]) -> Array:
    """Return the whole image downsampled to (3, rows, columns)."""
    (width, height), (rows, columns) = raster.image_size, shape
    step = max(width / columns, height / rows)
    grid = _core.SimilarityTransform(step, complex(width - 1, height - 1) / 2)
    pixels = _core.cut_out(raster.pyramid(3, finest_step=step), grid, columns, rows, 1)
    return pixels.reshape(3, rows, columns)


def compute_thumbnail_shape(image_size: tuple[int, int]) -> tuple[int, int]:
    lengths = np.sqrt(SAMPLE_COUNT / np.prod(image_size)) * np.array(image_size)
    columns, rows = lengths.round().clip(8, 1024).astype(int).tolist()
    return rows, columns


def _segment_thumbnail(thumbnail: Array, background: Array) -> Foreground:
    difference = thumbnail - background
    offset = np.median(difference[:, ::4, ::4], axis=(1, 2), keepdims=True)
    return segment_foreground(np.abs(difference - offset).max(axis=0))


@dataclass(frozen=True)
class ObjectPrior:
    background: Array  # a thumbnail without the object
    region_size: float  # the side of the object's region, in thumbnail pixels

    @classmethod
    def from_thumbnails(cls, thumbnails: Sequence[Array], config: SetConfig) -> ObjectPrior | None:
        """Return None unless one small object moves, or lies on a uniform background."""
        if len(thumbnails) < MIN_IMAGE_COUNT:
            return None
        median = estimate_background(thumbnails)
        sample = thumbnails[:: -(-len(thumbnails) // (2 * MIN_IMAGE_COUNT))]
        for background in median, np.zeros_like(median):
            blobs = [_segment_thumbnail(thumbnail, background) for thumbnail in sample]
            centres = np.array([blob.centre for blob in blobs])
            radius, fraction = np.median([(b.radius, b.energy_fraction) for b in blobs], axis=0)
            if background is median:  # the median contains an object that does not move
                moving_centres = centres
                is_object = np.median(np.abs(centres - centres.mean())) > radius / 2
            else:  # a label differs from a uniform background too, but is static
                is_object = np.median(np.abs(centres - moving_centres)) < 1.5 * radius
            is_small = 0 < radius < config.moving_radius * np.sqrt(SAMPLE_COUNT)
            if is_object and is_small and fraction > config.moving_fraction:
                return cls(background, float(config.moving_region_width * radius))
        return None

    def find_box(self, raster: Raster) -> Box:
        """Return the box around the blob that differs most from the background."""
        (width, height), (rows, columns) = raster.image_size, self.background.shape[1:]
        step = max(width / columns, height / rows)
        blob = _segment_thumbnail(make_thumbnail(raster, (rows, columns)), self.background)
        offset = step * (blob.centre - complex(columns - 1, rows - 1) / 2)
        size = step * self.region_size
        return (
            (width - 1 - size) / 2 + offset.real,
            (height - 1 - size) / 2 + offset.imag,
            size,
            size,
        )
