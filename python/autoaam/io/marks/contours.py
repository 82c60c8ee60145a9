"""Marks that are traced contours, whose point numbers do not correspond between images."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

import numpy as np

from ...datatypes.arrays import Array
from ...geometry.contours import (
    compute_reflection_gain,
    find_corners,
    is_closed_contour,
    list_reflected_matches,
    match_contour,
    set_curve_length,
)
from ...geometry.curves import align_by_anchors, compare_directions, is_open_curve, match_curve
from ...geometry.semilandmarks import get_curve_ranges
from ...imaging.source import Raster
from .common import Marks
from .curves import (
    CONFIRMING_CORRELATION,
    MIN_CORRELATION_GAIN,
    are_open_curves,
    is_clearly_higher,
    match_point_counts,
    normalise_profile,
    orient_curves,
    sample_profile,
)

# An image is sampled on copies of its contour, scaled by these factors about the centroid.
PROFILE_SCALES = np.linspace(0.2, 1.4, 25)
PROFILE_SAMPLES_PER_EDGE = 8
MIN_REFLECTION_GAIN = 3  # how many times smaller the shape's error must be with a reflection


def get_traced_points(marks: Marks) -> dict[str, Array]:
    """Return each image's points if all are numbered, manual and without gaps; or else nothing."""
    counts = {name: int(np.isfinite(points[:, 0]).sum()) for name, points in marks.points.items()}
    traced = {name: marks.points[name][:count] for name, count in counts.items()}
    is_traced = (
        all(map(str.isdecimal, marks.names))
        and not (marks.extras.curves or marks.extras.outlines)
        and all(len(points) > 2 and np.isfinite(points).all() for points in traced.values())
        and not any(map(np.any, marks.hidden.values()))
        and all((sources == "manual").all() for sources in marks.sources.values())
    )
    return traced if is_traced else {}


def has_unequal_counts(marks: Marks) -> bool:
    return len({len(points) for points in get_traced_points(marks).values()}) > 1


def _map_identity(_: str, points: Array) -> Array:
    return points


def match_traced_contours(
    marks: Marks,
    to_common_frame: Callable[[str, Array], Array] | None = None,
    *,
    allow_rotation: bool = False,
    is_contour: bool = False,
) -> Marks:
    """Return `marks` matched by arc length if they are contours or curves, or else unchanged.

    `to_common_frame` maps the points of a named image. `is_contour` skips the detection.
    """
    traced = get_traced_points(marks)
    if (
        not is_contour
        and are_open_curves(traced)
        and len(marks.names) in (0, *map(len, traced.values()))
    ):
        marks = match_point_counts(marks, traced)
    if to_common_frame is None:
        to_common_frame = _map_identity
    else:
        marks = orient_curves(
            marks, is_curve=are_open_curves(traced), to_common_frame=to_common_frame
        )
    if len(traced) < 2 or not (is_contour or all(map(is_closed_contour, traced.values()))):
        return marks
    longest = max(traced, key=lambda name: len(traced[name]))
    if len(traced[longest]) < len(marks.points[longest]):
        return marks
    reference = to_common_frame(longest, traced[longest])
    matched = {}
    for name, points in traced.items():
        compared = to_common_frame(name, points)
        result = match_contour(
            points, reference, compared=compared, allow_rotation=allow_rotation, allow_partial=True
        )
        if result is not points:
            matched[name] = result
    if not matched:
        return marks
    note = f"{len(matched)} contours were matched to that of {longest} by arc length."
    return replace(marks, points=marks.points | matched, notes=[*marks.notes, note])


def _sample_polar_profile(raster: Raster, contour: Array, *, detrend: bool = False) -> Array:
    """Return the unit vector of intensities by point index and radius, less each radius's mean."""
    indices = np.arange(len(contour) * PROFILE_SAMPLES_PER_EDGE) / PROFILE_SAMPLES_PER_EDGE
    ring = [
        np.interp(indices, range(len(contour)), axis, period=len(contour)) for axis in contour.T
    ]
    centroid = contour.mean(axis=0)
    positions = centroid + PROFILE_SCALES[:, None, None] * (np.transpose(ring) - centroid)
    profile = sample_profile(raster, positions, len(contour))
    midpoints = (contour + np.roll(contour, -1, axis=0)) / 2
    return normalise_profile(profile, midpoints if detrend else None).ravel()


def _select_point_order(
    read_raster: Callable[[str], Raster],
    image: tuple[str, Array],
    reference_image: tuple[str, Array],
    is_contour_likely: bool,
) -> Array:
    """Return the contour of `image` matched to the reference's, or as given if that is plausible.

    A rotated or mirrored ring of landmarks can have the shape of a contour with another start,
    so the correlation of the two images under each point order decides.
    """
    (name, contour), (reference_name, reference) = image, reference_image
    if len(contour) > len(reference):
        contour = set_curve_length(contour, len(reference), is_closed=True)
    upright, rotated = (
        match_contour(contour, reference, allow_rotation=flag, allow_partial=True)
        for flag in (False, True)
    )
    orders = [order for order in (upright, rotated) if order is not contour]
    if len(orders) < (2 if len(contour) < len(reference) else 1):
        return contour
    raster = read_raster(name)
    reference_profile = _sample_polar_profile(read_raster(reference_name), reference)

    def compute_correlation(order: Array) -> float:
        return float(_sample_polar_profile(raster, order) @ reference_profile)

    best = max(orders, key=compute_correlation)
    if len(contour) < len(reference):
        return best
    given, min_gain = compute_correlation(contour), MIN_CORRELATION_GAIN
    if given < CONFIRMING_CORRELATION and (is_contour_likely or rotated is not contour):
        min_gain = -min_gain
    return best if compute_correlation(best) > given + min_gain else contour


def _select_reflection(
    read_raster: Callable[[str], Raster],
    image: tuple[str, Array],
    reference_image: tuple[str, Array],
) -> Array:
    """Return the contour of `image` matched as a mirror image if that is clearly better.

    The images must correlate clearly better; or the shapes must fit clearly better, unless the
    images contradict that. A symmetric specimen gives neither, and is returned as given.
    """
    (name, contour), (reference_name, reference) = image, reference_image
    if name == reference_name or len(contour) != len(reference):
        return contour
    raster, orders = read_raster(name), [contour, *list_reflected_matches(contour, reference)]
    reference_profile = _sample_polar_profile(read_raster(reference_name), reference, detrend=True)
    given, *reflected = (
        float(_sample_polar_profile(raster, order, detrend=True) @ reference_profile)
        for order in orders
    )
    gain = compute_reflection_gain(contour, reference)
    if is_clearly_higher(max(reflected), given) and gain > 1 / MIN_REFLECTION_GAIN:
        return orders[1 + int(np.argmax(reflected))]
    if gain > MIN_REFLECTION_GAIN and reflected[0] > given - MIN_CORRELATION_GAIN:
        return orders[1]
    return contour


def _match_mirrored_outline(outline: Array, compared: Array, reference: Array) -> Array:
    """Return `outline` in the order of `reference`, to which `compared` is its reflected copy."""
    if match_contour(outline, reference, compared=compared) is outline:
        return outline
    corners = find_corners(outline)
    return match_contour(outline[corners], reference, compared=compared[corners])


def _get_closed_contours(marks: Marks, columns: slice) -> dict[str, Array]:
    return {
        name: points[columns]
        for name, points in marks.points.items()
        if is_closed_contour(points[columns])
        and (name not in marks.sources or (marks.sources[name][columns] == "manual").all())
    }


def _list_ranges(marks: Marks) -> list[tuple[range, bool]]:
    return get_curve_ranges(len(marks.names), marks.extras.curves, marks.extras.outlines)


def match_curve_lengths(marks: Marks, stored: Marks) -> Marks:
    """Return `marks` with the point counts of the `stored` curves and outlines, if it has those."""
    ranges, stored_ranges = _list_ranges(marks), _list_ranges(stored)
    if not (
        ranges != stored_ranges
        and [is_closed for _, is_closed in ranges] == [is_closed for _, is_closed in stored_ranges]
        and (landmark_count := ranges[0][0].start) == stored_ranges[0][0].start
    ):
        return marks

    def convert_flags(flags: Array, reduce: Callable[[Array], Any]) -> Array:
        pairs = zip(ranges, stored_ranges, strict=True)
        parts = [np.repeat(reduce(flags[old]), len(new)) for (old, _), (new, _) in pairs]
        return np.concatenate([flags[:landmark_count], *parts])

    def convert_points(points: Array) -> Array:
        pairs = zip(ranges, stored_ranges, strict=True)
        parts = [
            set_curve_length(points[old], len(new), closed) for (old, closed), (new, _) in pairs
        ]
        return np.vstack([points[:landmark_count], *parts])

    return replace(
        marks,
        points={name: convert_points(points) for name, points in marks.points.items()},
        names=[str(column) for column in range(len(stored.names))],
        extras=replace(marks.extras, curves=stored.extras.curves, outlines=stored.extras.outlines),
        hidden={name: convert_flags(flags, np.all) for name, flags in marks.hidden.items()},
        # "accepted" sorts before "manual", so a curve with any accepted point is accepted.
        sources={name: convert_flags(values, min) for name, values in marks.sources.items()},
        notes=[*marks.notes, "The curves and outlines were resampled to the run's point counts."],
    )


def _match_open_curves(
    marks: Marks,
    stored: Marks,
    read_raster: Callable[[str], Raster] | None = None,
    is_sequence: bool = False,
) -> Marks:
    """Return `marks`, with its open curves in the direction and the spacing of `stored` ones."""
    orient = partial(orient_curves, read_raster=read_raster, is_sequence=is_sequence)
    if marks.extras.curves:
        return orient(marks, stored if _list_ranges(marks) == _list_ranges(stored) else None)
    traced = get_traced_points(marks)
    if (
        not traced
        or not all(map(is_open_curve, traced.values()))
        or _list_ranges(stored)
        or not all(map(str.isdecimal, stored.names))
        or not all(map(str.__eq__, marks.names, stored.names, strict=False))
    ):
        return marks
    references = {name: points for name, points in stored.points.items() if is_open_curve(points)}
    if not are_open_curves(references or traced) or (stored.points and not references):
        return marks
    if not references:
        return orient(marks, is_curve=True)
    reference = next(iter(references.values()))
    matched = match_point_counts(marks, traced, reference)
    if any(len(points) != len(reference) for points in matched.points.values()):
        return matched
    oriented = orient(matched, Marks(references), is_curve=True)
    if matched.points is marks.points:
        return oriented
    # The spacing of the reference may be asymmetric, so a reversed tracing is resampled again.
    resampled = {
        name: match_curve(traced[name][::-1], reference)
        for name, points in oriented.points.items()
        if points is not matched.points[name]
    }
    return replace(oriented, points=oriented.points | resampled)


def match_repeated_contours(marks: Marks, first: Marks) -> Marks:
    """Return `marks` with each contour matched to the same image's in the `first` marking."""
    marks = _match_open_curves(match_curve_lengths(marks, first), first)
    points, traced, first_traced = dict(marks.points), *map(get_traced_points, (marks, first))
    for name in points.keys() & first.points.keys():
        if name in traced and name in first_traced:
            contour, reference = traced[name], first_traced[name]
            if is_closed_contour(contour) and is_closed_contour(reference):
                contour = set_curve_length(contour, min(map(len, (contour, reference))), True)
                points[name] = match_contour(contour, reference)
            elif len(contour) == len(reference) and are_open_curves({name: contour}):
                points[name] = contour[:: compare_directions(contour, reference) or 1]
        elif _list_ranges(marks) == _list_ranges(first):
            points[name] = points[name].copy()
            for indices, is_closed in _list_ranges(marks):
                pair = points[name][indices], first.points[name][indices]
                if is_closed and all(map(is_closed_contour, pair)):
                    points[name][indices] = match_contour(*pair)
                elif not is_closed and compare_directions(*pair) < 0:
                    points[name][indices] = pair[0][::-1]
    return replace(marks, points=points)


def match_imported_contours(
    marks: Marks, stored: Marks, read_raster: Callable[[str], Raster], is_sequence: bool
) -> Marks:
    """Return `marks`, with its contours in the point order of a `stored` one, or of its first."""
    marks = _match_open_curves(match_curve_lengths(marks, stored), stored, read_raster, is_sequence)
    outlines = marks.extras.outlines
    if outlines:
        ranges = get_curve_ranges(len(marks.names), [], outlines)
        slices = [slice(indices.start, indices.stop) for indices, _ in ranges]
        is_comparable = (outlines, len(marks.names)) == (stored.extras.outlines, len(stored.names))
    elif (traced := get_traced_points(marks)) and all(map(is_closed_contour, traced.values())):
        slices = [slice(None)]
        is_comparable = all(map(str.__eq__, marks.names, stored.names, strict=False))
        if (
            stored.extras.curves
            or stored.extras.outlines
            or not all(map(str.isdecimal, stored.names))
        ):
            return marks
    else:
        return marks
    points = dict(marks.points)
    landmark_count = _list_ranges(marks)[0][0].start if outlines else 0
    read_raster = lru_cache(2)(read_raster)  # keeps the current image and the reference's
    for columns in slices:
        contours = _get_closed_contours(marks, columns)
        references = _get_closed_contours(stored, columns) if is_comparable else {}
        if len(contours) == 1:  # it may correct its own stored order
            references.pop(next(iter(contours)), None)
        reference = next(iter((references or contours).items()), None)
        for name, contour in contours.items():
            assert reference is not None
            anchors = marks.points[name][:landmark_count]
            reference_anchors = (stored if references else marks).points[reference[0]]
            aligned = align_by_anchors(
                contour, anchors, reference[1], reference_anchors[:landmark_count]
            )
            if not is_sequence and list(aligned) == [True]:
                order = _match_mirrored_outline(contour, aligned[True], reference[1])
            else:
                order = _select_point_order(
                    read_raster, (name, contour), reference, is_sequence or bool(outlines)
                )
                if not is_sequence and list(aligned) != [False]:
                    order = _select_reflection(read_raster, (name, order), reference)
            before = points[name][: columns.start or 0]
            after = points[name][columns.stop or len(contour) :]
            points[name] = np.vstack([before, order, after])
    changed = [
        name for name in points if not np.array_equal(points[name], marks.points[name], True)
    ]
    if not changed or len({len(positions) for positions in points.values()}) > 1:
        return marks
    note = f"{len(changed)} of the contours were matched by arc length, first {changed[0]}."
    marks = replace(marks, points=points, notes=[*marks.notes, note])
    if len(points[changed[0]]) == len(marks.names):
        return marks
    return replace(marks, names=stored.names if marks.names else [], hidden={}, sources={})
