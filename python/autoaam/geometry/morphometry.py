"""Measurements of transferred points."""

from dataclasses import dataclass

import numpy as np

from ..datatypes.arrays import Array
from . import meshes


def compute_centroid_sizes(points: Array) -> Array:
    """(images,): the root of the summed squared distances of points from their centroid."""
    return np.asarray(np.linalg.norm(points - points.mean(axis=1, keepdims=True), axis=(1, 2)))


def align_procrustes(points: Array) -> Array:
    """Return the configurations centred, at unit centroid size and rotated to their mean."""
    values = (
        meshes.as_complex(points - points.mean(axis=1, keepdims=True))
        / compute_centroid_sizes(points)[:, None]
    )
    mean = values[0]
    for _ in range(20):
        values = values * np.exp(-1j * np.angle(values @ mean.conj()))[:, None]
        mean = values.mean(axis=0)
    return meshes.as_points(values)


@dataclass(frozen=True)
class ShapePca:
    """Principal components of Procrustes coordinates. An axis's largest entry is positive."""

    mean: Array  # (points, 2)
    axes: Array  # (components, points, 2)
    variances: Array  # (components,)

    def project(self, aligned: Array) -> Array:
        """Return the (images, components) scores of (images, points, 2) coordinates."""
        return np.asarray(np.tensordot(aligned - self.mean, self.axes, ((1, 2), (1, 2))))

    @property
    def variance_fractions(self) -> Array:
        return np.asarray(self.variances / (self.variances.sum() or 1))


def compute_shape_pca(aligned: Array) -> ShapePca:
    mean = aligned.mean(axis=0)
    rows = (aligned - mean).reshape(len(aligned), -1)
    count = max(min(len(rows) - 1, rows.shape[1] - 4), 0)
    _, singular_values, axes = np.linalg.svd(rows, full_matrices=False)
    axes = axes * np.sign(axes[np.arange(len(axes)), np.abs(axes).argmax(axis=1)])[:, None]
    variances = singular_values[:count] ** 2 / max(len(rows) - 1, 1)
    return ShapePca(mean, axes[:count].reshape(count, *mean.shape), variances)


def compute_polygon_areas(points: Array) -> Array:
    """(images,): the area inside each contour, whose points are in order along it."""
    corners = meshes.as_complex(points)
    return np.asarray(np.abs((corners.conj() * np.roll(corners, -1, axis=1)).imag.sum(axis=1)) / 2)
