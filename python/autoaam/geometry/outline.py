"""Estimating an object's mean shape, reflections and extent from its marks."""

from dataclasses import dataclass

import numpy as np

from ..datatypes.arrays import Array
from . import meshes
from .warps import reflect_points

SIDES = 32  # of an outline
AGREEMENT_TOLERANCE = 0.02  # mean vertex distance, as a fraction of the mesh's size
MIN_REFLECTION_POINTS = 5  # points; fewer can pass through their mirror image just by moving


@dataclass(frozen=True)
class MeanMarks:
    points: Array  # (points, 2), at the reference pose; NaN if no image with a pose has the point
    has_pose: Array  # for each image, whether it has enough marks to give a pose
    mirrored: Array
    scatter: float  # of a typical point after pose removal, as a fraction of the object's size


def _compute_residual(source: Array, target: Array) -> float:
    return float(np.linalg.norm(meshes.apply_fitted_similarity(source, source, target) - target))


def _is_mirrored(source: Array, target: Array) -> bool:
    direct, reflected = (_compute_residual(p, target) for p in (source, reflect_points(source)))
    return reflected < 0.5 * direct - 1e-6


def apply_fitted_pose(shape: Array, source: Array, target: Array) -> Array:
    """Return `shape` under the similarity or reflection from `source` to the finite `target`."""
    is_valid = np.isfinite(target[:, 0])
    source, target = source[is_valid], target[is_valid]
    if len(target) >= MIN_REFLECTION_POINTS and _is_mirrored(source, target):
        shape, source = reflect_points(shape), reflect_points(source)
    return meshes.apply_fitted_similarity(shape, source, target)


def compute_mean_marks(marks: Array, align_mirrored: bool | None) -> MeanMarks | None:
    """Procrustes analysis of (images, points, 2), with NaN. None if no image gives a pose."""
    known = np.isfinite(marks[..., 0])
    mean = marks[known.sum(axis=1).argmax()]
    fewest = {None: MIN_REFLECTION_POINTS, True: 3, False: np.inf}[align_mirrored]
    has_pose, mirrored = np.zeros((2, len(marks)), bool)
    for _ in range(3):
        shape_space = np.full_like(marks, np.nan)
        for row, image_marks in enumerate(marks):
            shared = known[row] & np.isfinite(mean[:, 0])
            if shared.sum() < 2 or not all(
                np.ptp(p[shared], axis=0).any() for p in (image_marks, mean)
            ):
                continue
            has_pose[row] = True
            is_reflection = _is_mirrored(image_marks[shared], mean[shared])
            mirrored[row] = is_reflection and shared.sum() >= fewest
            is_subset = (shared == known[row]).all()
            if is_reflection and is_subset and shared.sum() < fewest <= known.sum(axis=1).max():
                continue  # its handedness is undecided, and other images define these points
            image_marks = reflect_points(image_marks) if mirrored[row] else image_marks
            shape_space[row] = meshes.apply_fitted_similarity(
                image_marks, image_marks[shared], mean[shared]
            )
        if not has_pose.any():
            return None
        counts = np.isfinite(shape_space).sum(axis=0)
        mean = np.nansum(shape_space, axis=0) / np.where(counts, counts, np.nan)
    usable = np.isfinite(mean[:, 0])
    squares = ((shape_space - mean)[has_pose][:, usable] ** 2).sum(axis=2)
    scatter = np.sqrt(np.median(np.nanmean(squares, axis=0))) / measure_object_size(mean[usable])
    if mirrored.sum() > has_pose.sum() / 2:
        mean, mirrored = reflect_points(mean), has_pose & ~mirrored

    reference = [
        meshes.apply_fitted_similarity(
            mean[usable], mean[known[row] & usable], marks[row, known[row] & usable]
        )
        for row in np.flatnonzero(has_pose & ~mirrored)
    ]
    mean[usable] = meshes.compute_mean_shape(mean[usable], np.array(reference))
    return MeanMarks(mean, has_pose, mirrored, float(scatter))


def measure_object_size(points: Array) -> float:
    """Return the width of a square with the area of the principal-axis box, unless it is thin."""
    centred = meshes.as_complex(points - points.mean(axis=0))
    turned = centred * np.exp(-0.5j * np.angle((centred**2).sum()))
    return float(np.sqrt(np.ptp(turned.real) * max(np.ptp(turned.imag), np.ptp(turned.real) / 2)))


def is_same_mesh(first: Array | None, second: Array | None) -> bool:
    if first is None or second is None:
        return False
    distance = np.linalg.norm(first - second, axis=1).mean()
    return bool(distance < AGREEMENT_TOLERANCE * measure_object_size(first))


def compute_padded_hull(points: Array, margin: float) -> Array:
    """(SIDES, 2): a convex polygon that keeps about `margin` away from all the points."""
    normals = meshes.as_points(np.exp(2j * np.pi * np.arange(SIDES) / SIDES))
    return np.asarray(points[(normals @ points.T).argmax(axis=1)] + margin * normals)


def is_inside_hull(outline: Array, points: Array) -> Array:
    """Which points lie inside a polygon that `around` made."""
    corners = meshes.as_complex(outline)
    sides = np.roll(corners, -1) - corners
    turns = sides.conj() * (meshes.as_complex(points)[..., None] - corners)
    return np.asarray((turns.imag >= 0).all(axis=-1))
