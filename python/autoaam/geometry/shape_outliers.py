"""Detecting images whose marks have another shape than the others, by Procrustes distance."""

from collections.abc import Mapping
from itertools import compress

import numpy as np
lazy from scipy.optimize import linear_sum_assignment
lazy from scipy.spatial import KDTree

from .._core import fit_pose
from ..datatypes.arrays import Array, sample_evenly
from .meshes import as_complex, as_points
from .warps import map_pixels_to_cells

MIN_POINT_COUNT = 6  # fewer points can match in another order by chance
MAX_MEDOID_CANDIDATES = 32
ROTATION_COUNT = 120
# Of a Procrustes distance to the typical one: in the given point order, and in the best one.
OUTLIER_RATIO, MAX_REORDERED_RATIO = 5, 2.5
MIN_TYPICAL_DISTANCE = 0.02  # the scatter of manual marks
MAX_DEFORMATION = 0.3  # a Procrustes distance
MIN_REORDERED_COUNT = 3  # two swapped points leave the others usable


def _compute_procrustes_distances(shapes: Array, references: Array) -> Array:
    """Return the distances between centred complex rows of unit norm, allowing for reflection."""
    similarity = np.maximum(np.abs(shapes @ references.conj().T), np.abs(shapes @ references.T))
    return np.asarray(np.sqrt((1 - similarity**2).clip(0)))


def _find_point_order(shape: Array, reference: Array) -> Array:
    """Return the permutation of `shape` that best matches `reference`, over all rotations."""
    rotations = np.exp(2j * np.pi * np.arange(ROTATION_COUNT) / ROTATION_COUNT)
    candidates = np.vstack([np.outer(rotations, shape), np.outer(rotations, shape.conj())])
    distances = KDTree(as_points(reference)).query(as_points(candidates))[0]
    best = candidates[distances.mean(axis=1).argmin()]
    return np.asarray(linear_sum_assignment(np.abs(reference[:, None] - best) ** 2)[1])


def _normalise_shapes(marks: Mapping[str, Array]) -> dict[str, Array]:
    """Return the complete marks as centred complex rows of unit norm."""
    centred = {
        name: as_complex(points - points.mean(axis=0))
        for name, points in marks.items()
        if len(points) >= MIN_POINT_COUNT and np.ptp(points, axis=0).max() > 0
    }
    return {name: shape / np.linalg.norm(shape) for name, shape in centred.items()}


def _find_outliers(marks: Mapping[str, Array]) -> tuple[dict[str, Array], Array, float]:
    """Return the outliers' normalised shapes, the medoid, and the typical distance from it."""
    shapes = _normalise_shapes(marks)
    if len(shapes) < 3:
        return {}, np.empty(0), 0
    rows = np.array([*shapes.values()])
    candidates = rows[sample_evenly(len(rows), MAX_MEDOID_CANDIDATES)]
    distances = _compute_procrustes_distances(rows, candidates)
    medians = np.quantile(distances, 0.5, axis=0, method="higher")
    typical_distance = max(medians.min(), MIN_TYPICAL_DISTANCE)
    is_outlier = distances[:, medians.argmin()] > OUTLIER_RATIO * typical_distance
    outliers = dict(compress(shapes.items(), is_outlier))
    return outliers, candidates[medians.argmin()], typical_distance


def find_shape_outliers(marks: Mapping[str, Array]) -> list[str]:
    """Return the images whose complete marks are further from the others than a mesh deforms."""
    outliers, medoid, _ = _find_outliers(marks)
    return [
        name
        for name, shape in outliers.items()
        if _compute_procrustes_distances(shape, medoid) > MAX_DEFORMATION
    ]


def find_misnumbered_images(marks: Mapping[str, Array]) -> list[str]:
    """Return the images whose complete marks have the others' shape only after a permutation.

    An unusual pose is not reported, because no point order gives it the typical shape.
    """
    outliers, medoid, typical_distance = _find_outliers(marks)

    def is_misnumbered(shape: Array) -> bool:
        order = _find_point_order(shape, medoid)
        return bool(
            np.count_nonzero(order != np.arange(len(order))) >= MIN_REORDERED_COUNT
            and _compute_procrustes_distances(shape[order], medoid)
            < MAX_REORDERED_RATIO * typical_distance
        )

    return [name for name, shape in outliers.items() if is_misnumbered(shape)]


def find_most_displaced_row(mean_shape: Array, annotations: Mapping[int, Array]) -> int:
    """Return the row with the point that is furthest from `mean_shape`, after pose removal."""

    def measure_displacement(row: int) -> float:
        points = annotations[row]
        is_valid = np.isfinite(points + mean_shape).all(axis=1)
        if is_valid.sum() < 3:  # a pose fits them exactly
            return 0
        aligned = map_pixels_to_cells(points, fit_pose(mean_shape, points))
        return float(np.linalg.norm(aligned - mean_shape, axis=1)[is_valid].max())

    return max(annotations, key=measure_displacement)
