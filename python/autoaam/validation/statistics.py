"""The agreement of two measurements of the same specimens. The first axis is the specimen."""

from collections.abc import Callable

import numpy as np

from ..datatypes.arrays import Array

BOOTSTRAP_SAMPLE_COUNT = 1000
INTERVAL_QUANTILES = (0.025, 0.975)


def compute_mean(values: Array, axis: int | None = None) -> Array:
    """Return the mean of the finite values, or NaN if there are none."""
    count = np.isfinite(values).sum(axis=axis)
    return np.asarray(np.nansum(values, axis=axis) / np.where(count, count, np.nan))


def compute_ratio(numerator: float, denominator: float) -> float:
    return float(numerator / denominator) if denominator > 0 else np.nan


def _draw_bootstrap_rows(count: int) -> Array:
    return np.random.default_rng(0).integers(count, size=(BOOTSTRAP_SAMPLE_COUNT, count))


def compute_interval(statistic: Callable[..., Array | float], *samples: Array) -> Array:
    """Return (2, ...): the 95% percentile bootstrap interval of `statistic` over specimens."""
    draws = _draw_bootstrap_rows(count := len(samples[0]))
    values = np.array([statistic(*(sample[rows] for sample in samples)) for rows in draws])
    return _compute_bounds(values, count)


def compute_mean_interval(values: Array) -> Array:
    """Return `compute_interval` of the mean along the first axis, as two matrix products."""
    draws = _draw_bootstrap_rows(count := len(values))
    weights = np.array([np.bincount(rows, minlength=count) for rows in draws], float)
    sums, counts = (
        np.tensordot(weights, x, 1) for x in (np.nan_to_num(values), np.isfinite(values))
    )
    return _compute_bounds(sums / np.where(counts, counts, np.nan), count)


def _compute_bounds(values: Array, count: int) -> Array:
    """Return the interval of the bootstrap `values`, which is NaN for a `count` of 1 specimen."""
    is_defined = np.isfinite(values).any(axis=0) & (count > 1)
    bounds = np.nanquantile(np.where(is_defined, values, 0), INTERVAL_QUANTILES, axis=0)
    return np.where(is_defined, bounds, np.nan)


def _compute_cosine(first: Array, second: Array) -> float:
    norms = float(np.linalg.norm(first) * np.linalg.norm(second))
    return compute_ratio(float((first * second).sum()), norms)


def compute_correlation(first: Array, second: Array) -> float:
    first, second = first - first.mean(), second - second.mean()
    return _compute_cosine(first, second)


def compute_procrustes_variance(shapes: Array) -> float:
    return float(shapes.var(axis=0, ddof=1).sum())


def compute_repeatability(first: Array, second: Array) -> float:
    """Return the intraclass correlation of a one-way Procrustes ANOVA with two replicates."""
    among = 2 * compute_procrustes_variance((first + second) / 2)
    within = float(((first - second) ** 2).sum()) / (2 * len(first))
    return compute_ratio(among - within, among + within)


def compute_angle(first: Array, second: Array) -> float:
    """Return the angle in degrees between two shape differences."""
    return float(np.degrees(np.arccos(np.clip(_compute_cosine(first, second), -1, 1))))
