"""Background subtraction: the median of a fixed camera's images, and the blob that differs from it.

A set uses the blob as a prior on its object's position. A sequence uses its outline as the region.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..datatypes.arrays import Array

SAMPLE_COUNT = 96 * 96  # pixels in which the foreground is located
PEAK_RANK = 18  # the difference of this rank is taken as the object's contrast
THRESHOLD_RATIO = 0.35  # of that contrast; shadows have less
MIN_IMAGE_COUNT = 5  # with fewer, the median image may contain the object


@dataclass(frozen=True)
class Foreground:
    """Positions are pixels of the segmented image, as x + iy."""

    positions: Array
    centre: complex
    radius: float  # of gyration
    threshold: float  # the difference from the background above which a pixel is foreground
    energy_fraction: float  # of the whole squared difference


def estimate_background(images: Sequence[Array] | Array) -> Array:
    return np.asarray(np.median(images, axis=0), np.float32)


def segment_foreground(difference: Array) -> Foreground:
    """Return the main blob of an (H, W) absolute `difference`, by thresholding and mean shift."""
    stride = max(round(math.sqrt(difference.size / SAMPLE_COUNT)), 1)
    change = difference[::stride, ::stride]
    threshold = THRESHOLD_RATIO * float(np.sort(change, axis=None)[-PEAK_RANK:][0])
    ys, xs = np.nonzero(change > threshold)
    positions = xs + 1j * ys
    if not len(positions):
        return Foreground(positions, complex(*np.subtract(change.shape[::-1], 1)) / 2, 0, 0, 0)
    energy, radius = change[ys, xs] ** 2, np.sqrt(len(xs) / (2 * np.pi))
    candidates = positions[:: 1 + len(positions) // 24]
    centre = candidates[((np.abs(candidates[:, None] - positions) < 2 * radius) @ energy).argmax()]
    for _ in range(5):
        inside = np.abs(positions - centre) <= 2.5 * radius
        centre = positions[inside].mean()
        radius = np.sqrt(np.mean(np.abs(positions[inside] - centre) ** 2) + 0.25)
    fraction = float(energy[inside].sum() / (change**2).sum())
    return Foreground(
        stride * positions[inside], stride * complex(centre), stride * radius, threshold, fraction
    )
