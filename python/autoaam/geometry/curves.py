"""Matching open curves by arc length, whatever their point counts and directions."""

from collections.abc import Sequence

import numpy as np

from ..datatypes.arrays import Array
from . import meshes
from .contours import (
    MAX_CLOSING_EDGE,
    MAX_MEAN_TURNING_ANGLE,
    compute_shape_errors,
    resample_curve,
)

MIN_CURVE_POINTS = 4
MAX_TURNING_ANGLE = 2 * np.pi / 3  # radians; a list of landmarks turns back between its parts
MIN_ERROR_RATIO = 2  # of the rejected hypothesis to the selected one
# Smaller errors are noise: a Procrustes distance, and the logarithm of a length ratio.
MIN_SHAPE_ERROR, MIN_LENGTH_ERROR = 0.015, 0.05
MIN_DIRECTION_COSINE = 0.5
MIN_ANCHOR_EXTENT = 0.2  # times the extent of the curve
MAX_ANCHOR_ERROR = 0.3  # a Procrustes distance


def _compute_edge_lengths(curve: Array) -> Array:
    return np.asarray(np.linalg.norm(np.diff(curve, axis=0), axis=1))


def is_open_curve(points: Array) -> bool:
    """Return whether (points, 2) trace one smooth curve, in order, whose ends do not meet."""
    if len(points) < MIN_CURVE_POINTS or not np.isfinite(points).all():
        return False
    edges = meshes.as_complex(np.diff(points, axis=0))
    turning_angles = np.abs(np.angle(edges[1:] * edges[:-1].conj()))
    return bool(
        turning_angles.mean() < MAX_MEAN_TURNING_ANGLE
        and turning_angles.max() < MAX_TURNING_ANGLE
        and abs(edges.sum()) > MAX_CLOSING_EDGE * np.abs(edges).max()
    )


def match_curve(curve: Array, reference: Array) -> Array:
    """Return the points of `curve` at the arc length fractions of the points of `reference`."""
    source, target = (np.r_[0, _compute_edge_lengths(c).cumsum()] for c in (curve, reference))
    vertices = meshes.as_complex(curve)
    return meshes.as_points(np.interp(target / target[-1], source / source[-1], vertices))


def is_whole_curve(pairs: Sequence[tuple[Array, Array]]) -> bool:
    """Return whether pairs of lists with unequal point counts clearly trace one whole curve.

    The shorter list of a pair traces the same curve as the longer one, or has only its first
    points. The shapes decide, or else the lengths, which need several pairs: scales may differ.
    """
    errors = []
    for pair in pairs:
        shorter, longer = sorted(pair, key=len)
        count = len(shorter)
        even, whole, prefix = (resample_curve(c, count) for c in (shorter, longer, longer[:count]))
        whole_error = min(compute_shape_errors(order, whole).min() for order in (even, even[::-1]))
        prefix_error = min(
            compute_shape_errors(even, prefix).min(),
            compute_shape_errors(shorter, longer[:count]).min(),
        )
        lengths = [_compute_edge_lengths(c).sum() for c in (shorter, longer, longer[:count])]
        errors.append([(whole_error, prefix_error), np.log(np.divide(lengths[1:], lengths[0]))])
    root_mean_squares = np.sqrt(np.square(errors).mean(axis=0))
    tests = np.maximum(root_mean_squares, [[MIN_SHAPE_ERROR], [MIN_LENGTH_ERROR]])
    shape_ratio, length_ratio = tests[:, 1] / tests[:, 0]  # above 1 in favour of whole curves
    if len(pairs) == 1:  # its shape can fit by chance
        return bool(shape_ratio > MIN_ERROR_RATIO ** (1 if length_ratio > 1 else 2))
    return bool(
        shape_ratio > MIN_ERROR_RATIO
        or (length_ratio > MIN_ERROR_RATIO and shape_ratio > 1 / MIN_ERROR_RATIO)
    )


def compare_directions(curve: Array, reference: Array) -> int:
    """Return 1 if two curves with equal counts run alike, -1 if oppositely, and 0 if unclear."""
    chords, reference_chords = curve - curve[::-1], reference - reference[::-1]
    product = float((chords * reference_chords).sum())
    threshold = MIN_DIRECTION_COSINE * np.linalg.norm(chords) * np.linalg.norm(reference_chords)
    return int(np.sign(product)) if abs(product) > threshold else 0


def align_by_anchors(
    curve: Array, anchors: Array, reference: Array, reference_anchors: Array
) -> dict[bool, Array]:
    """Return `curve` under each similarity that fits the anchors, by whether it is a reflection.

    The anchors are landmarks of the specimens of `curve` and `reference`, and may have NaN rows.
    """
    is_shared = np.isfinite(anchors + reference_anchors)[:, 0]
    anchors, reference_anchors = anchors[is_shared], reference_anchors[is_shared]
    if len(anchors) < 2 or any(
        np.ptp(points, axis=0).max() <= MIN_ANCHOR_EXTENT * np.ptp(traced, axis=0).max()
        for points, traced in ((anchors, curve), (reference_anchors, reference))
    ):
        return {}
    errors = compute_shape_errors(anchors, reference_anchors)
    # Few anchors leave few degrees of freedom, so that either alignment can fit by chance.
    max_error = MIN_ERROR_RATIO * errors.min() + MAX_ANCHOR_ERROR / len(anchors)
    return {
        is_reflected: meshes.apply_fitted_similarity(
            curve * signs, anchors * signs, reference_anchors
        )
        for is_reflected, signs, error in zip((False, True), ((1, 1), (1, -1)), errors, strict=True)
        if error <= max_error and errors.min() <= MAX_ANCHOR_ERROR
    }
