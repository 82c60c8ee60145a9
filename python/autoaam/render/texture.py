"""Restoring the high-frequency texture that averaging cancels.

After Tiddeman, Burt and Perrett (2001): each fine band of the average is amplified until its local
magnitude equals the mean magnitude of that band in the individual images.
"""

import numpy as np

from ..datatypes.arrays import Array
from .compositing import upsample_plane
from .warps import apply_tent_filter

MIN_PERIOD_COUNT = 100  # periods across the object; a band with fewer holds features, not texture
POOLING_RADIUS = 3  # the radius over which a band's magnitude is averaged, in the band's pixels
MAX_GAIN = 6


def _compute_lightness(linear_rgb: Array) -> Array:
    return np.asarray(
        np.sqrt(np.abs(linear_rgb @ np.full(linear_rgb.shape[2], 1 / linear_rgb.shape[2], "f")))
    )


def _upsample_twice(plane: Array, reference: Array) -> Array:
    return upsample_plane(plane, 2, (reference.shape[1], reference.shape[0]), 0.5)


def _build_laplacian_pyramid(linear_rgb: Array, count: int) -> list[Array]:
    """A Laplacian pyramid of the lightness, from the finest band, without the remainder."""
    plane, bands = _compute_lightness(linear_rgb), []
    for _ in range(count):
        padded = np.pad(plane, [(0, length % 2) for length in plane.shape], "edge")
        pairs = padded[::2] + padded[1::2]
        half = (pairs[:, ::2] + pairs[:, 1::2]) / 4
        bands.append(plane - _upsample_twice(half, plane))
        plane = half
    return bands


class BandMagnitudes:
    """The mean magnitudes of the bands that hold texture, over the images that are added."""

    def __init__(self, object_size: float) -> None:
        self._sums = [np.zeros((), np.float32)] * max(
            1, round(np.log2(object_size / MIN_PERIOD_COUNT))
        )
        self._count = 0

    def add(self, linear_rgb: Array) -> None:
        bands = _build_laplacian_pyramid(linear_rgb, len(self._sums))
        self._sums = [total + np.abs(band) for total, band in zip(self._sums, bands, strict=True)]
        self._count += 1

    def compute_means(self) -> list[Array]:
        return [total / self._count for total in self._sums]


def restore_texture(linear_rgb: Array, magnitudes: list[Array]) -> Array:
    """Rescale the bands of an average, in linear RGB, to the mean `magnitudes` of the images."""
    correction = np.zeros((1, 1), np.float32)
    for band, target_magnitude in zip(
        _build_laplacian_pyramid(linear_rgb, len(magnitudes))[::-1], magnitudes[::-1], strict=True
    ):
        gain = apply_tent_filter(target_magnitude, POOLING_RADIUS) / (
            apply_tent_filter(np.abs(band), POOLING_RADIUS) + 1e-9
        )
        increment = band * (gain.clip(1, MAX_GAIN) - 1)
        correction = increment + _upsample_twice(correction, increment)
    lightness = _compute_lightness(linear_rgb) + 1e-9
    return np.asarray(linear_rgb * (np.maximum(1 + correction / lightness, 0) ** 2)[..., None])
