"""Making meshes, and the geometry of stacks of shapes."""

import numpy as np
lazy from scipy.spatial import Delaunay

from .._core import Mesh
from ..datatypes.arrays import Array, Box

__all__ = ["Mesh"]


def compute_bounds(points: Array) -> Box:
    axes = points.T.copy()  # reducing along rows is several times faster
    (x, y), (right, bottom) = axes.min(axis=1).tolist(), axes.max(axis=1).tolist()
    return x, y, right - x, bottom - y


def _compute_signed_areas(shape: Array, triangles: Array) -> Array:
    a, b, c = (shape[..., triangles[:, i], :] for i in range(3))
    first_edge, second_edge = b - a, c - a
    return np.asarray(
        (first_edge[..., 0] * second_edge[..., 1] - first_edge[..., 1] * second_edge[..., 0]) / 2
    )


def areas(mesh: Mesh, shapes: Array | None = None) -> Array:
    """The area of each triangle, at the base shape or at `shapes`. Negative where flipped."""
    return _compute_signed_areas(mesh.vertices if shapes is None else shapes, mesh.triangles)


def select_triangles(vertices: Array, triangles: Array) -> Mesh:
    """A mesh of these triangles, less the vertices that none of them uses."""
    used, renumbered = np.unique(triangles, return_inverse=True)
    return Mesh(vertices[used], renumbered.reshape(-1, 3))


def sum_spans(mesh: Mesh, shape: Array, plane: Array) -> tuple[Array, Array, Array]:
    """For each run of pixels under `shape`: its triangle, its sum of `plane`, and its length."""
    y, begin, end, triangle = mesh.rasterise(shape, *plane.shape[::-1]).T
    prefix_sums = np.zeros((plane.shape[0], plane.shape[1] + 1), np.result_type(plane, np.int32))
    np.cumsum(plane, axis=1, out=prefix_sums[:, 1:])
    return triangle, prefix_sums[y, end] - prefix_sums[y, begin], end - begin


def grid(box: Box, cell: float) -> Mesh:
    """Return a regular mesh over `box`: squares of about `cell`, with alternating diagonals."""
    x, y, width, height = box
    columns, rows = max(1, round(width / cell)), max(1, round(height / cell))
    xs, ys = np.meshgrid(
        np.linspace(x, x + width, columns + 1), np.linspace(y, y + height, rows + 1)
    )
    index = np.arange(xs.size).reshape(xs.shape)
    squares = np.stack([index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]], axis=2)
    odd = np.add.outer(np.arange(rows), np.arange(columns)) % 2 == 1
    squares[odd] = np.roll(squares[odd], 1, axis=1)
    triangles = squares[..., [0, 1, 2, 0, 2, 3]].reshape(-1, 3)
    return Mesh(np.column_stack([xs.ravel(), ys.ravel()]), triangles)


def triangulate_points(points: Array) -> Array:
    """The Delaunay triangles of points, each with a positive area."""
    triangles: Array = Delaunay(points).simplices
    area = _compute_signed_areas(points, triangles)
    triangles[area < 0] = triangles[area < 0, ::-1]
    return np.asarray(triangles[np.abs(area) > 1e-9 * np.abs(area).sum()])


def as_complex(points: Array) -> Array:
    return np.asarray(points[..., 0] + 1j * points[..., 1])


def as_points(values: Array) -> Array:
    return np.stack([values.real, values.imag], axis=-1)


def compute_similarity_modes(shape: Array) -> Array:
    """Return (4, 2 * vertices): the orthonormal modes of translation, scale and rotation."""
    centred = as_complex(shape - shape.mean(axis=0))
    modes = np.array([np.ones_like(centred), centred])
    modes /= np.linalg.norm(modes, axis=1, keepdims=True)
    return as_points(np.stack([modes, 1j * modes], axis=1)).reshape(4, -1)


def estimate_pose_factors(base: Array, shapes: Array) -> Array:
    """scale * exp(i angle) of the least-squares similarity from `base` to each shape."""
    centred = base - base.mean(axis=0)
    projection = np.stack([centred, centred[:, ::-1] * [-1, 1]], axis=-1).reshape(-1, 2)
    return as_complex(
        shapes.reshape(*shapes.shape[:-2], len(projection)) @ projection / np.sum(centred**2)
    )


def remove_pose(base: Array, shapes: Array) -> Array:
    """Return `shapes` after their Procrustes alignment to `base`."""
    centred = as_complex(shapes - shapes.mean(axis=-2, keepdims=True))
    return np.asarray(
        as_points(centred / estimate_pose_factors(base, shapes)[..., None]) + base.mean(axis=0)
    )


def apply_poses(points: Array, expected_poses: Array) -> Array:
    """Return (images, points, 2): points of the region under each image's expected pose."""
    return as_points(expected_poses[:, :1] * as_complex(points) + expected_poses[:, 1:])


def undo_poses(shapes: Array, expected_poses: Array) -> Array:
    """The inverse of `apply_poses`, for one shape an image."""
    return as_points((as_complex(shapes) - expected_poses[:, 1:]) / expected_poses[:, :1])


def compute_mean_shape(base: Array, shapes: Array) -> Array:
    """Return the Procrustes mean of `shapes`, at their mean pose."""
    normalised = as_complex(remove_pose(base, shapes).mean(axis=0) - base.mean(axis=0))
    factors = estimate_pose_factors(base, shapes)
    rotation = np.exp(1j * np.angle((factors / np.abs(factors)).sum()))
    size = np.exp(np.log(np.abs(factors)).mean())
    return np.asarray(as_points(normalised * size * rotation) + shapes.mean(axis=(0, 1)))


def apply_fitted_similarity(shape: Array, source: Array, target: Array) -> Array:
    """A shape under the least-squares similarity that takes `source` points to `target` points."""
    centred = as_complex(shape - source.mean(axis=0))
    return np.asarray(
        as_points(estimate_pose_factors(source, target) * centred) + target.mean(axis=0)
    )
