"""Quadratic forms that penalise the displacement of a mesh's vertices."""

from dataclasses import dataclass, replace

import numpy as np

from .. import _core
from ..datatypes.arrays import Array
from .meshes import Mesh, areas, compute_similarity_modes


@dataclass(frozen=True)
class SparseMatrix:
    """A sparse symmetric matrix. Importing scipy.sparse would add 0.26 CPU seconds to a build."""

    size: int
    flat_indices: Array  # row * size + column, ascending
    values: Array

    __array_ufunc__ = None  # makes a NumPy scalar defer to __rmul__

    @classmethod
    def from_entries(cls, size: int, flat_indices: Array, values: Array) -> SparseMatrix:
        """Values with the same index are summed."""
        unique, rows = np.unique(flat_indices.ravel(), return_inverse=True)
        sums = np.bincount(rows, values.ravel())
        return cls(size, unique[sums != 0], sums[sums != 0])

    def __add__(self, other: SparseMatrix) -> SparseMatrix:
        flat_indices, values = (
            np.append(self.flat_indices, other.flat_indices),
            np.append(self.values, other.values),
        )
        return SparseMatrix.from_entries(self.size, flat_indices, values)

    def __rmul__(self, factor: float) -> SparseMatrix:
        return replace(self, values=factor * self.values)

    def toarray(self) -> Array:
        return np.bincount(self.flat_indices, self.values, self.size**2).reshape(
            self.size, self.size
        )


def _compute_barycentric_gradients(mesh: Mesh) -> Array:
    """(triangles, 3, 2): the gradient of each corner's barycentric weight."""
    corners = mesh.vertices[mesh.triangles]
    opposite = np.roll(corners, -2, axis=1) - np.roll(corners, -1, axis=1)
    return np.asarray(opposite[..., ::-1] * [-1, 1] / (2 * areas(mesh)[:, None, None]))


def _make_quadratic_form(vertices: Array, weights: Array, count: int) -> SparseMatrix:
    """Return the matrix of sum_k (weights[k] . d[vertices[k]])^2."""
    weights = weights.reshape(vertices.shape)
    flat_indices = vertices[:, :, None].astype(np.int64) * count + vertices[:, None]
    return SparseMatrix.from_entries(count, flat_indices, weights[:, :, None] * weights[:, None])


def make_membrane_energy(mesh: Mesh) -> SparseMatrix:
    """The integral of |grad d|^2."""
    weights = _compute_barycentric_gradients(mesh) * np.sqrt(areas(mesh))[:, None, None]
    corners = np.repeat(mesh.triangles, 2, axis=0)
    return _make_quadratic_form(corners, weights.transpose(0, 2, 1), len(mesh.vertices))


def make_bending_energy(mesh: Mesh) -> SparseMatrix:
    """The squared change of grad d across each inner edge. Affine motion costs nothing."""
    triangles, area = mesh.triangles, areas(mesh)
    ends = np.sort(np.stack([triangles, np.roll(triangles, -1, axis=1)], axis=2).reshape(-1, 2))
    order = np.lexsort(ends.T)
    shared = np.flatnonzero((ends[order[1:]] == ends[order[:-1]]).all(axis=1))
    first, second = order[shared] // 3, order[shared + 1] // 3
    edge = np.diff(mesh.vertices[ends[order[shared]]], axis=1)
    gradients = _compute_barycentric_gradients(mesh)
    jump = (np.hstack([gradients[first], -gradients[second]]) * edge[..., ::-1] * [1, -1]).sum(
        axis=2
    )
    weight = 1 / (area[first] + area[second])
    corners = np.hstack([triangles[first], triangles[second]])
    return _make_quadratic_form(corners, jump * np.sqrt(weight)[:, None], len(mesh.vertices))


def make_pairwise_energy(mesh: Mesh, width: float) -> SparseMatrix:
    """Saragih and Goecke's sum of k_ij |d_i - d_j|^2, with k a Gaussian of the distance."""
    vertices = mesh.vertices
    squared_distances = ((vertices[:, None] - vertices) ** 2).sum(axis=2)
    kernel = np.exp(-squared_distances / (2 * width**2))
    kernel /= kernel.sum(axis=1, keepdims=True)
    # Pairs beyond three widths weigh about 1% together, and would make the system dense.
    first, second = np.nonzero(squared_distances <= (3 * width) ** 2)
    weights = np.sqrt(kernel[first, second])[:, None] * [1, -1]
    return _make_quadratic_form(np.column_stack([first, second]), weights, len(vertices))


def make_prior(
    mesh: Mesh,
    stiffness: SparseMatrix,
    modes: Array | None = None,
    penalties: Array | float = 0.0,
    *,
    rest: Array | None = None,
    free_pose: bool = True,
) -> _core.Smoothness:
    """A stiffness matrix with motion along `modes` (one a row) projected out of it: Baker eq. 16.

    A mode with a penalty is not quite free: it costs penalty * coefficient^2. Displacement
    is measured from `rest`, or from the mesh itself.
    """
    if modes is None:
        modes = np.empty((0, 2 * len(mesh.vertices)))
    pose = compute_similarity_modes(mesh.vertices)[: 4 if free_pose else 0]
    costs = np.concatenate([np.zeros(len(pose)), np.broadcast_to(penalties, len(modes))])
    rows, columns = np.divmod(stiffness.flat_indices, stiffness.size)
    return _core.Smoothness(
        rows,
        columns,
        stiffness.values,
        np.vstack([pose, modes]),
        costs,
        mesh.vertices if rest is None else rest,
    )
