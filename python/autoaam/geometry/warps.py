"""Gaussian process warps of the plane through scattered points."""

import numpy as np

from .._core import SimilarityTransform
from ..datatypes.arrays import Array
from . import meshes

BROAD_WIDTH, FINE_WIDTH = 0.5, 0.2  # of the two radial kernels, as fractions of the object's size


def compute_covariance(
    first: Array, second: Array, size: float, deviations: tuple[float, float, float, float]
) -> Array:
    """Return the sum of a constant, a linear, a broad radial and a fine radial kernel."""
    shift, affine, broad, fine = np.square(deviations)
    products = first @ second.T / size**2
    dx, dy = (first[:, axis, None] - second[:, axis] for axis in (0, 1))
    squared_distances = (dx**2 + dy**2) / size**2
    radial = broad * np.exp(-squared_distances / BROAD_WIDTH**2) + fine * np.exp(
        -squared_distances / FINE_WIDTH**2
    )
    return np.asarray(shift + affine * products + radial)


def warp_points(points: Array, source: Array, targets: Array) -> Array:
    """Return `points` under the smooth warps that map `source` close to each of `targets`."""
    centre, size = source.mean(axis=0), float(np.ptp(source, axis=0).max())
    training, queries = source - centre, points - centre
    within, between = (
        compute_covariance(inputs, training, size, (1, 0.7, 1, 0.3))
        for inputs in (training, queries)
    )
    weights = np.linalg.solve(within + 0.003 * np.eye(len(training)), between.T)
    factors = meshes.estimate_pose_factors(source, targets)[..., None]
    centres = meshes.as_complex(targets.mean(axis=-2, keepdims=True))
    residuals = meshes.as_complex(targets) - centres - factors * meshes.as_complex(training)
    return meshes.as_points(centres + factors * meshes.as_complex(queries) + residuals @ weights)


def reflect_points(points: Array, width: float = 1) -> Array:
    """Return `points` reflected horizontally in an image that is `width` pixels wide."""
    return np.asarray(points * [-1, 1] + [width - 1, 0])


def map_cells_to_pixels(cells: Array, pose: SimilarityTransform) -> Array:
    """Return `cells` in image pixels."""
    points = meshes.as_complex(reflect_points(cells) if pose.mirrored else cells)
    return meshes.as_points(pose.factor * points + pose.centre)


def map_pixels_to_cells(points: Array, pose: SimilarityTransform) -> Array:
    cells = meshes.as_points((meshes.as_complex(points) - pose.centre) / pose.factor)
    return reflect_points(cells) if pose.mirrored else cells
