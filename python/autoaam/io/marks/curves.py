"""Marks that are traced open curves, whose directions and point counts differ between images."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

import numpy as np
lazy from scipy.ndimage import map_coordinates

from ...datatypes.arrays import Array
from ...geometry import meshes
from ...geometry.contours import resample_curve
from ...geometry.curves import (
    align_by_anchors,
    compare_directions,
    is_open_curve,
    is_whole_curve,
    match_curve,
)
from ...geometry.semilandmarks import get_curve_ranges
from ...imaging.source import Raster
from .common import Marks

MIN_LONGEST_CURVE_POINTS = 8  # fewer points in a row are more probably landmarks
# An image is sampled on copies of its curve, shifted by these fractions of the curve's extent.
PROFILE_OFFSETS = np.linspace(-0.3, 0.3, 25)
PROFILE_SEGMENTS = 24
PROFILE_SAMPLES_PER_SEGMENT = 8
MIN_PROFILE_NORM = 1e-6  # a smaller one is the rounding error of a uniform image
MIN_CORRELATION_GAIN = 0.15  # of another point order, over the given one
CONFIRMING_CORRELATION = 0.5  # from which the image confirms a point order
MIN_DISSIMILARITY_RATIO = 2  # of 1 - correlation, for a reversal or a reflection


def sample_profile(raster: Raster, positions: Array, segment_count: int) -> Array:
    """Return the mean intensities at (rows, samples, 2), as (rows, `segment_count`)."""
    x, y = np.moveaxis((positions - raster.origin) / raster.shrink, 2, 0)
    samples = map_coordinates(
        np.atleast_3d(raster.pixels).mean(axis=2), [y, x], order=1, mode="nearest"
    )
    # Averaging along each segment removes the fine texture, which does not correspond.
    return np.asarray(samples.reshape(len(positions), segment_count, -1).mean(axis=2))


def normalise_profile(profile: Array, trends: Array | None = None) -> Array:
    """Return `profile` with unit norm, less each row's mean and its fit to (segments, n) `trends`.

    Coordinates as `trends` remove a gradient of the illumination, which has a direction too.
    """
    profile = profile - profile.mean(axis=1, keepdims=True)
    if trends is not None:
        trends = trends - trends.mean(axis=0)
        profile -= profile @ trends @ np.linalg.pinv(trends)
    return np.asarray(profile / max(float(np.linalg.norm(profile)), MIN_PROFILE_NORM))


def is_clearly_higher(correlation: float, other_correlation: float) -> bool:
    return (
        correlation > max(CONFIRMING_CORRELATION, other_correlation + MIN_CORRELATION_GAIN)
        and MIN_DISSIMILARITY_RATIO * (1 - correlation) < 1 - other_correlation
    )


def _compare_in_images(
    read_raster: Callable[[str], Raster],
    image: tuple[str, Array],
    reference_image: tuple[str, Array],
    is_sequence: bool,
) -> int:
    """Return 1 or -1 if the images clearly match in the same or the opposite direction, else 0."""

    def compute_profile(name: str, curve: Array) -> Array:
        samples = resample_curve(curve, PROFILE_SEGMENTS * PROFILE_SAMPLES_PER_SEGMENT)
        normal = meshes.as_points(1j * meshes.as_complex(curve[-1] - curve[0]))
        positions = samples + PROFILE_OFFSETS[:, None, None] * normal
        profile = sample_profile(read_raster(name), positions, PROFILE_SEGMENTS)
        if is_sequence:  # no frame is mirrored, so the two sides of the curve count too
            return normalise_profile(profile.reshape(1, -1)).reshape(profile.shape)
        return normalise_profile(profile, np.arange(PROFILE_SEGMENTS)[:, None])

    profile, reference_profile = compute_profile(*image), compute_profile(*reference_image)
    # Reversing a curve reverses the rows too, and a reflection reverses only the rows.
    forward, backward = (
        max(
            float((profile[:: step * side, ::step] * reference_profile).sum())
            for side in ((1,) if is_sequence else (1, -1))
        )
        for step in (1, -1)
    )
    if is_sequence and compare_directions(image[1], reference_image[1]) < 0:
        # A half turn between frames is less probable than a reversed tracing.
        gain = forward - backward
        return int(np.sign(gain)) if abs(gain) > MIN_CORRELATION_GAIN else 0
    return is_clearly_higher(forward, backward) - is_clearly_higher(backward, forward)


def are_open_curves(traced: dict[str, Array]) -> bool:
    longest_count = max(map(len, traced.values()), default=0)
    return longest_count >= MIN_LONGEST_CURVE_POINTS and all(map(is_open_curve, traced.values()))


def _add_note(marks: Marks, note: str) -> Marks:
    return marks if note in marks.notes else replace(marks, notes=[*marks.notes, note])


def match_point_counts(
    marks: Marks, traced: dict[str, Array], reference: Array | None = None
) -> Marks:
    """Return `marks` resampled by arc length, if the `traced` lists clearly are whole curves.

    They get the spacing of `reference`, or else equal steps and the longest one's point count.
    """
    compared = max(traced.values(), key=len) if reference is None else reference
    count = len(compared)
    names = [name for name, points in traced.items() if len(points) != count]
    if not names:
        return marks
    if not is_whole_curve([(traced[name], compared) for name in names]):
        return _add_note(
            marks,
            f"{names[0]} has {len(traced[names[0]])} points instead of {count}. They do not "
            "clearly trace the same curve, so they were matched by index, as partial marks. To "
            "match curves by arc length, give them as CURVES= in a .tps file.",
        )
    points = {
        name: resample_curve(curve, count) if reference is None else match_curve(curve, reference)
        for name, curve in traced.items()
    }
    point_names = [str(column) for column in range(count)] if marks.names else []
    return _add_note(
        replace(marks, points=points, names=point_names, hidden={}, sources={}),
        f"The points trace an open curve, and were resampled to {count} by arc length.",
    )


def _get_curves(marks: Marks, columns: slice) -> dict[str, Array]:
    """Return the curve in `columns` for each image that has all of it as manual marks."""
    return {
        name: points[columns]
        for name, points in marks.points.items()
        if np.isfinite(points[columns]).all()
        and np.ptp(points[columns], axis=0).any()
        and (name not in marks.sources or (marks.sources[name][columns] == "manual").all())
    }


def _get_anchors(points: Array, slices: list[slice]) -> Array:
    """Return the landmarks and the curves' centroids, which do not depend on a direction."""
    return np.vstack([points[: slices[0].start], *(points[s].mean(axis=0) for s in slices)])


def orient_curves(
    marks: Marks,
    stored: Marks | None = None,
    *,
    is_curve: bool = False,
    is_sequence: bool = False,
    read_raster: Callable[[str], Raster] | None = None,
    to_common_frame: Callable[[str, Array], Array] | None = None,
) -> Marks:
    """Return `marks`, with each curve in the direction of a `stored` one, or else of the majority.

    The landmarks decide. Where they cannot, the images of `read_raster` do, or the positions from
    `to_common_frame`. `stored` has the same columns. With `is_curve`, all points are one curve.
    """
    ranges = get_curve_ranges(len(marks.names), marks.extras.curves, marks.extras.outlines)
    slices = [slice(r.start, r.stop) for r, is_closed in ranges if len(r) and not is_closed]
    slices = [slice(0, None)] if is_curve else slices
    stored, points = stored or Marks(), dict(marks.points)
    reversed_names, ambiguous_names = [], []
    read_raster = read_raster and lru_cache(2)(read_raster)  # keeps the reference's image
    for columns in slices:
        curves, references = _get_curves(marks, columns), _get_curves(stored, columns)
        if len(curves) == 1:  # it may correct its own stored direction
            references.pop(next(iter(curves)), None)
        if not curves or len(curves) + len(references) < 2:
            continue
        reference_name, reference = next(iter((references or curves).items()))
        reference_points = (stored if references else marks).points[reference_name]
        reference_anchors = _get_anchors(reference_points, slices)
        directions = {} if references else {reference_name: 1}
        for name in [name for name in curves if name not in directions]:
            curve, anchors = curves[name], _get_anchors(marks.points[name], slices)
            aligned = align_by_anchors(curve, anchors, reference, reference_anchors)
            votes = {compare_directions(candidate, reference) for candidate in aligned.values()}
            direction = votes.pop() if len(votes) == 1 else 0
            if not direction and to_common_frame:
                direction = compare_directions(
                    to_common_frame(name, curve), to_common_frame(reference_name, reference)
                )
            if not direction and read_raster:
                direction = _compare_in_images(
                    read_raster, (name, curve), (reference_name, reference), is_sequence
                )
                if not direction and compare_directions(curve, reference) < 0:
                    ambiguous_names.append((name, reference_name))
            directions[name] = direction
        minority = 1 if not references and sum(directions.values()) < 0 else -1
        for name in [name for name, direction in directions.items() if direction == minority]:
            points[name] = points[name].copy()
            points[name][columns] = curves[name][::-1]
            reversed_names.append(name)
    if reversed_names:
        note = f"{len(reversed_names)} of the curves were reversed, first on {reversed_names[0]}."
        marks = _add_note(replace(marks, points=points), note)
    if ambiguous_names:
        name, reference_name = ambiguous_names[0]
        marks = _add_note(
            marks,
            f"A curve of {name} runs opposite to that of {reference_name}, and was not reversed: "
            "the landmarks and the images do not exclude a rotated or mirrored specimen.",
        )
    return marks
