"""Estimating the error of transferred points from leave-one-out residuals."""

from collections.abc import Sequence

import numpy as np

from ..config import UncertaintyConfig
from ..datatypes.arrays import Array
from ..geometry import meshes
from ..geometry.warps import reflect_points

# Times a point's median residual over the images. A point that moves against the texture has large
# residuals in most images, and none of them is an outlier.
POINT_OUTLIER_RATIO = 3


def _compute_clipped_mean(errors: Array, config: UncertaintyConfig) -> float:
    """Return the mean of `errors`, with the largest tenth clipped relative to the next largest."""
    if len(errors) < 3:
        return float(errors.mean())
    reference = np.sort(errors)[-2 - len(errors) // 10]
    return float(np.minimum(errors, config.max_error_ratio * reference).mean())


def estimate_typical_errors(
    residuals: Array, typical_confidence: float, is_guided: bool, config: UncertaintyConfig
) -> Array:
    """Return the (points,) expected errors of a typical image, as fractions of the object's size.

    `residuals` is (annotated images, points), with NaN where there is none. `is_guided` is whether
    the build used the annotations.
    """
    median_deficit, is_valid = 1 - typical_confidence, np.isfinite(residuals)
    rows = is_valid.any(axis=1)
    image_errors = np.nanmean(residuals[rows], axis=1).clip(1e-6)
    # The confidence gives a prior estimate, which can raise that of a small sample.
    prior_error = config.prior_error * median_deficit**2 + config.prior_scatter * (
        not len(image_errors)
    )
    observed_error = (
        _compute_clipped_mean(image_errors, config)
        * (1 + is_guided * config.leakage_bias * median_deficit)
        if len(image_errors)
        else prior_error
    )
    level = observed_error * max(prior_error / observed_error, 1) ** (
        config.prior_weight / (len(image_errors) + config.prior_weight)
    )
    # Each point's ratio to its image's error is shrunk towards 1.
    point_factors = np.nansum(residuals[rows] / image_errors[:, None], axis=0) + config.point_weight
    point_factors /= is_valid.sum(axis=0) + config.point_weight
    return np.asarray(level * point_factors)


def find_outlier_points(residuals: Array, min_residual: float, config: UncertaintyConfig) -> Array:
    """Return which of the (images, points) `residuals`, which may be NaN, are outliers."""
    masked = np.ma.masked_invalid(residuals)
    if len(residuals) < 3 or not masked.count():
        return np.zeros(residuals.shape, bool)
    threshold = max(config.outlier_ratio * np.ma.median(masked), min_residual)
    point_medians = np.ma.median(masked, axis=0).filled(0)
    return np.asarray(residuals > np.maximum(threshold, POINT_OUTLIER_RATIO * point_medians))


def _describe_disagreement(consensus: Array, vote: Array) -> str:
    """Return a clause on how the (points, 2) `vote` differs from `consensus`."""
    direct, mirrored = (
        abs(meshes.estimate_pose_factors(consensus, v)) for v in (vote, reflect_points(vote))
    )
    scale = np.sqrt(vote.var(axis=0).sum() / consensus.var(axis=0).sum())
    if mirrored > max(direct, 0.95 * scale):
        return "they are mirrored; check the y axis and the order of the points"
    return "check them" if 0.8 < scale < 1.25 else f"they span {scale:.2g} times as much"


def describe_outliers(
    names: Sequence[str],
    votes: Array,
    consensus: Array,
    min_residual: float,
    config: UncertaintyConfig,
) -> list[str]:
    """Return messages on the `votes` that are far from `consensus` on the base shape."""
    residuals = np.linalg.norm(votes - consensus, axis=2)
    is_outlier = find_outlier_points(residuals, min_residual, config)
    notes = []
    for name, vote, outliers in zip(names, votes, is_outlier, strict=True):
        is_valid, outlier_indices = np.isfinite(vote[:, 0]), np.flatnonzero(outliers)
        if len(outlier_indices) > max(is_valid.sum() / 2, 2):
            reason = _describe_disagreement(consensus[is_valid], vote[is_valid])
            notes.append(f"The marks of {name} disagree with the others: {reason}.")
            continue
        nearest = np.linalg.norm(vote[outlier_indices, None] - consensus, axis=2).argmin(axis=1)
        nearest_by_point = dict(zip(outlier_indices.tolist(), nearest.tolist(), strict=True))
        swapped = {
            point: other
            for point, other in nearest_by_point.items()
            if nearest_by_point.get(other) == point != other
        }
        notes += [
            f"Points {point} and {other} (from 0) of {name} seem to be swapped."
            for point, other in swapped.items()
            if point < other
        ]
        if unmatched := ", ".join(str(point) for point in nearest_by_point if point not in swapped):
            notes.append(
                f"These points (from 0) of {name} are far from the others' marks: {unmatched}."
            )
    return notes
