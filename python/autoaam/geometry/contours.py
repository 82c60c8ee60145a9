"""Matching closed contours by arc length, whatever their point counts, starts and directions."""

import numpy as np
lazy from scipy.optimize import linear_sum_assignment

from ..datatypes.arrays import Array
from . import meshes

MIN_CONTOUR_POINTS = 12  # fewer points in a ring are more probably landmarks
MAX_MEAN_TURNING_ANGLE = np.pi / 4  # radians, between the consecutive edges of a traced contour
MAX_CLOSING_EDGE = 1.5  # times the longest other edge
START_CANDIDATES = 360
MIN_REORDERING_GAIN = 3  # how many times smaller the error of another point order must be
MIN_MATCHING_ERROR = 0.03  # a smaller Procrustes distance is variation between specimens
MAX_COLLINEAR_ANGLE = 1e-9  # radians


def resample_curve(curve: Array, point_count: int) -> Array:
    """Return `point_count` points at equal arc lengths along an open polyline, with its ends."""
    arc_lengths = np.r_[0, np.linalg.norm(np.diff(curve, axis=0), axis=1).cumsum()]
    steps = np.linspace(0, arc_lengths[-1], point_count)
    return np.column_stack([np.interp(steps, arc_lengths, axis) for axis in curve.T])


def set_curve_length(curve: Array, point_count: int, is_closed: bool = False) -> Array:
    """Return `curve` if it has `point_count` points, and otherwise that many along it.

    They are at equal steps, except that a closed curve keeps its vertices if it gains points.
    """
    if len(curve) == point_count:
        return curve
    if len(curve) < 2 or np.isnan(curve).any() or not np.ptp(curve, axis=0).any():
        return np.full((point_count, 2), np.nan)
    if not is_closed:
        return resample_curve(curve, point_count)
    resampled = resample_curve(np.vstack([curve, curve[:1]]), point_count + 1)[:-1]
    return resampled if len(curve) > point_count else match_contour(curve, resampled)


def is_closed_contour(points: Array) -> bool:
    """Return whether (points, 2) trace one smooth closed curve, in order."""
    if len(points) < MIN_CONTOUR_POINTS or not np.isfinite(points).all():
        return False
    edges = meshes.as_complex(np.roll(points, -1, axis=0) - points)
    turning_angles = np.angle(edges * np.roll(edges, 1).conj())
    return bool(
        round(abs(turning_angles.sum()) / (2 * np.pi)) == 1
        and np.abs(turning_angles).mean() < MAX_MEAN_TURNING_ANGLE
        and abs(edges[-1]) <= MAX_CLOSING_EDGE * np.abs(edges[:-1]).max()
    )


def _compute_arc_fractions(vertices: Array) -> Array:
    lengths = np.abs(np.roll(vertices, -1) - vertices)
    return np.asarray((lengths.cumsum() - lengths) / lengths.sum())


def _normalise_contour(vertices: Array) -> Array:
    centred = vertices - vertices.mean(axis=-1, keepdims=True)
    return np.asarray(centred / np.linalg.norm(centred, axis=-1, keepdims=True))


def _compute_errors(candidates: Array, reference: Array, allow_rotation: bool) -> Array:
    """Return the distance of each row of `candidates`, without translation and scale."""
    products = _normalise_contour(candidates) @ _normalise_contour(reference).conj()
    similarity = np.abs(products) if allow_rotation else products.real
    return np.asarray(np.sqrt(np.maximum(2 - 2 * similarity, 0)))


def compute_shape_errors(points: Array, reference: Array) -> Array:
    """Return the Procrustes distances of (points, 2) without and with a reflection."""
    vertices = meshes.as_complex(points)
    candidates = np.stack([vertices, vertices.conj()])
    return _compute_errors(candidates, meshes.as_complex(reference), True)


def _search_alignments(source: Array, target: Array, allow_rotation: bool) -> tuple[float, Array]:
    """Return the least error over all starts and directions, and its fractions along `source`."""
    starts = np.arange(START_CANDIDATES)[:, None] / START_CANDIDATES
    positions = _compute_arc_fractions(target) + starts
    positions = np.vstack([positions, -positions])
    candidates = np.interp(positions, _compute_arc_fractions(source), source, period=1)
    errors = _compute_errors(candidates, target, allow_rotation)
    return float(errors.min()), positions[errors.argmin()]


def _assign_vertices(contour: Array, source: Array, target: Array, positions: Array) -> Array:
    """Return `contour` with each vertex at the nearest of `positions`, and points between them."""
    offsets = positions - _compute_arc_fractions(source)[:, None]
    _, indices = linear_sum_assignment(((offsets + 0.5) % 1 - 0.5) ** 2)
    fractions, vertices = _compute_arc_fractions(target), meshes.as_complex(contour)
    return meshes.as_points(np.interp(fractions, fractions[indices], vertices, period=1))


def compute_reflection_gain(contour: Array, reference: Array) -> float:
    """Return how many times smaller the error of `contour` is if it is matched as a mirror image.

    It is compared with the best match without reflection, and with the given order.
    """
    source, target = meshes.as_complex(contour), meshes.as_complex(reference)
    base, reflected = (_search_alignments(s, target, True)[0] for s in (source, source.conj()))
    base = min(base, float(compute_shape_errors(contour, reference).min()))
    return max(base, MIN_MATCHING_ERROR) / max(reflected, MIN_MATCHING_ERROR)


def find_corners(contour: Array) -> Array:
    """Return the indices of `contour` without repeated and collinear points, as a match inserts."""
    edges = meshes.as_complex(np.roll(contour, -1, axis=0) - contour)
    indices = np.flatnonzero(edges)
    turning_angles = np.angle(edges[indices] * np.roll(edges[indices], 1).conj())
    return np.asarray(indices[np.abs(turning_angles) > MAX_COLLINEAR_ANGLE])


def list_reflected_matches(contour: Array, reference: Array) -> list[Array]:
    """Return `contour` matched to `reference` as a mirror image: at any rotation, in x and in y."""
    contour = contour[find_corners(contour)]
    source, target = meshes.as_complex(contour).conj(), meshes.as_complex(reference)
    return [
        _assign_vertices(
            contour, source, target, _search_alignments(sign * source, target, flag)[1]
        )
        for sign, flag in ((1, True), (-1, False), (1, False))
    ]


def match_contour(
    contour: Array,
    reference: Array,
    *,
    compared: Array | None = None,
    allow_rotation: bool = False,
    allow_partial: bool = False,
) -> Array:
    """Return `contour` with a point for each of `reference`, which has at least as many.

    Every vertex is kept, so the polygon is unchanged. `compared` is `contour` in the coordinates
    of `reference`, where the two images differ by more than a similarity. With `allow_partial`,
    points that match the first ones of `reference` better by index are returned unchanged.
    """
    source = meshes.as_complex(contour if compared is None else compared)
    target = meshes.as_complex(reference)
    error, positions = _search_alignments(source, target, allow_rotation)
    error_by_index = _compute_errors(source, target[: len(source)], allow_rotation)
    # A mirrored specimen's landmarks run in the opposite direction.
    reflected_error = (
        _compute_errors(source.conj(), target[: len(source)], True) if allow_rotation else np.inf
    )
    if len(source) == len(target):
        if min(error_by_index, reflected_error) <= MIN_REORDERING_GAIN * error + 1 / len(source):
            return contour
    elif allow_partial and (
        error_by_index < error
        or (
            MIN_REORDERING_GAIN * reflected_error < error
            and reflected_error < _search_alignments(source.conj(), target, True)[0]
        )
    ):
        return contour
    return _assign_vertices(contour, source, target, positions)
