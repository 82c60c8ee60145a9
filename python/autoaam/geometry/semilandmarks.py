"""Sliding semilandmarks: points on curves, whose position along the curve is arbitrary."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np

from ..datatypes.arrays import Array
from . import meshes
from .morphometry import align_procrustes

SLIDING_ITERATIONS = 3
RIDGE = 1e-6  # of the mean stiffness; it stops the slides that cost no bending energy


def get_curve_ranges(
    point_count: int, curves: Sequence[int], outlines: Sequence[int]
) -> list[tuple[range, bool]]:
    """Return each curve's point indices, and whether it is closed, as an outline is.

    `curves` and `outlines` are point counts, and their points come last.
    """
    lengths = [*curves, *outlines]
    bounds = pairwise(accumulate(lengths, initial=point_count - sum(lengths)))
    return [(range(*pair), index >= len(curves)) for index, pair in enumerate(bounds)]


def get_sliders(point_count: int, curves: Sequence[int], outlines: Sequence[int]) -> Array:
    """Return (sliders, 3): each sliding point's index between its neighbours'. Ends are fixed."""
    rows = [
        [indices[(offset + step) % len(indices)] for step in (-1, 0, 1)]
        for indices, is_closed in get_curve_ranges(point_count, curves, outlines)
        for offset in range(len(indices))
        if len(indices) > 2 and (is_closed or 0 < offset < len(indices) - 1)
    ]
    return np.array(rows, int).reshape(-1, 3)


def compute_bending_energy_matrix(reference: Array) -> Array:
    """Return the (points, points) bending energy of a thin-plate spline from `reference`."""
    count = len(reference)
    squared_distances = ((reference[:, None] - reference) ** 2).sum(axis=2)
    affine = np.column_stack([np.ones(count), reference])
    kernel = squared_distances * np.log(np.where(squared_distances > 0, squared_distances, 1))
    system = np.block([[kernel, affine], [affine.T, np.zeros((3, 3))]])
    return np.asarray(np.linalg.pinv(system, hermitian=True)[:count, :count])


def align_with_sliding(points: Array, sliders: Array) -> Array:
    """Return Procrustes coordinates, with `sliders` at minimum bending energy from the mean.

    Each point slides on the tangent at its original position, so it cannot drift off the curve
    from one iteration to the next.
    """
    original = aligned = align_procrustes(points)
    before, sliding, after = sliders.T
    chords = meshes.as_complex(original[:, after] - original[:, before])
    tangents = meshes.as_points(np.exp(1j * np.angle(chords)))
    for _ in range(SLIDING_ITERATIONS if len(sliders) and points.shape[1] > 3 else 0):
        mean, slid = aligned.mean(axis=0), original.copy()
        energy = compute_bending_energy_matrix(mean)[sliding]
        slider_energy = energy[:, sliding]
        for shape, tangent in zip(slid, tangents, strict=True):
            stiffness = slider_energy * (tangent @ tangent.T)
            stiffness += RIDGE * stiffness.diagonal().mean() * np.eye(len(sliding))
            gradient = (energy @ (shape - mean) * tangent).sum(axis=1)
            shape[sliding] -= np.linalg.solve(stiffness, gradient)[:, None] * tangent
        aligned = align_procrustes(slid)
    return aligned
