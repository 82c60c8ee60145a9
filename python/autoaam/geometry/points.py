"""Estimating landmark positions on the mesh from annotations on a few images."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike

from .._core import Error
from ..datatypes.arrays import Array
from . import meshes
from .meshes import Mesh

Marks = Mapping[int, Array]  # (points, 2) by annotated row, with NaN for a missing point

ANNOTATION_NOISE = 0.015  # as a fraction of the mesh's diagonal
MAX_GUIDING_COUNT = 200  # points that guide a registration; more are closer than its resolution
MIN_GUIDING_COUNT = 16  # of those in each image, if it has that many


def validate_annotations[Key](annotations: Mapping[Key, ArrayLike]) -> dict[Key, Array]:
    """Return `annotations` as arrays of one shape, with NaN in both axes of a missing point."""
    if not isinstance(annotations, Mapping):
        raise Error(
            "marks must be a dict of (points, 2) arrays by image, such as the `points` of a "
            f"read_marks result, but its type is {type(annotations).__name__}"
        )
    result = {key: np.array(value, float) for key, value in annotations.items()}
    if not result:
        raise Error("there are no marks; mark at least one image")
    count = len(np.atleast_1d(next(iter(result.values()))))
    for key, value in result.items():
        if value.shape != (count, 2) or not count:
            raise Error(
                f"the marks of image {key} have shape {value.shape}, but must be "
                f"({count or 'points'}, 2)"
            )
        value[~np.isfinite(value).all(axis=1)] = np.nan
    return result


def _sample_farthest_points(points: Array, is_candidate: Array, count: int) -> Array:
    """Return the mask of at most `count` candidates, by farthest point sampling."""
    if is_candidate.sum() <= count:
        return is_candidate.copy()
    positions, is_selected = meshes.as_complex(points), np.zeros(len(points), bool)
    distances = np.where(is_candidate, np.inf, -1)
    for _ in range(count):
        index = distances.argmax()
        is_selected[index], distances[index] = True, -1
        distances = np.fmin(distances, np.abs(positions - positions[index]))
    return is_selected


def select_guiding_points(mean_points: Array, annotations: Marks) -> Array:
    """Return the mask of a bounded, evenly spread subset of the finite `mean_points`."""
    is_located = np.isfinite(mean_points[:, 0])
    is_selected = _sample_farthest_points(mean_points, is_located, MAX_GUIDING_COUNT)
    for annotated in annotations.values():
        is_annotated = is_located & np.isfinite(annotated[:, 0])
        if (is_annotated & is_selected).sum() < MIN_GUIDING_COUNT:
            is_selected |= _sample_farthest_points(mean_points, is_annotated, MIN_GUIDING_COUNT)
    return is_selected


def map_annotations_to_base(mesh: Mesh, shapes: Array, annotations: Marks) -> Array:
    """Return (annotated images, points, 2): each annotation's position on the base shape."""
    result = np.array(list(annotations.values()), float)
    for vote, row in zip(result, annotations, strict=True):
        is_valid = np.isfinite(vote).all(axis=1)
        vote[is_valid] = mesh.locate(vote[is_valid], shapes[row]).place(mesh.vertices[None])[0]
        vote[~is_valid] = np.nan
    return result


def estimate_consensus(mesh: Mesh, votes: Array, weights: Array) -> Array:
    """Return (points, 2): a robust weighted mean of `votes`, by IRLS with a Cauchy loss.

    It is the mean while the votes agree within the annotation noise, and rejects a misaligned
    image's. A point without votes is NaN. Each row of `weights` gives one result.
    """
    noise = ANNOTATION_NOISE * np.hypot(*meshes.compute_bounds(mesh.vertices)[2:])
    is_valid = np.isfinite(votes[..., 0])
    axes = np.where(is_valid, np.moveaxis(votes, -1, 0), 0).copy()  # contiguous, for vectorisation
    robust_weights = prior = is_valid * (weights[..., None] + 1e-9)
    with np.errstate(invalid="ignore"):
        for _ in range(12):
            total = robust_weights.sum(axis=-2)
            x, y = (np.einsum("...vp,vp->...p", robust_weights, axis) / total for axis in axes)
            squared_residuals = (axes[0] - x[..., None, :]) ** 2 + (axes[1] - y[..., None, :]) ** 2
            robust_weights = prior / (noise**2 + squared_residuals)
    return np.stack([x, y], axis=-1)


def left_out(mesh: Mesh, votes: Array, weights: Array, row: int, shape: Array) -> Array:
    """Return (points, 2): the consensus of `votes` without `row`, on `shape`; or NaN."""
    others = estimate_consensus(mesh, np.delete(votes, row, axis=0), np.delete(weights, row))
    is_valid = np.isfinite(others[:, 0])
    others[is_valid] = mesh.locate(others[is_valid]).place(shape[None])[0]
    return others


def predict_left_out(
    mesh: Mesh, shapes: Array, confidence: Array, annotations: Marks
) -> dict[int, Array]:
    """Return (points, 2) by annotated row: the prediction from the other rows' annotations.

    It is a leave-one-out prediction only if `shapes` have not been fitted to `annotations`.
    """
    if len(annotations) < 2:
        return {}
    votes, weights = (
        map_annotations_to_base(mesh, shapes, annotations),
        confidence[list(annotations)],
    )
    return {
        row: left_out(mesh, votes, weights, i, shapes[row]) for i, row in enumerate(annotations)
    }


def map_to_base(annotated: Array, predicted: Array, base: Array) -> Array:
    """Return `annotated` on the base shape, in an image where `base` lies at `predicted`.

    All are (points, 2). Residuals are mapped by the best similarity, with or without reflection.
    """
    is_valid = np.isfinite(predicted + base).all(axis=1)
    candidates = []
    for signs in [1, 1], [-1, 1]:
        source, target = predicted[is_valid] * signs, base[is_valid]
        fitted = meshes.apply_fitted_similarity(predicted * signs, source, target)
        mapped = meshes.apply_fitted_similarity(annotated * signs, source, target)
        candidates.append((np.nansum((fitted - base) ** 2), base + mapped - fitted))
    return np.asarray(min(candidates, key=lambda candidate: candidate[0])[1])


def is_outside(mesh: Mesh, base_points: Array) -> Array:
    """Return which points lie outside the mesh, and so follow its nearest edge."""
    return np.asarray(mesh.locate(base_points).offsets.any(axis=1))
