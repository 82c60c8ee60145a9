"""Dense descriptors, whitened by a set's own statistics."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from .. import _core
from .._core import Pyramid, SimilarityTransform
from ..config import MatchingConfig
from ..datatypes.arrays import Array

DIRECTIONS = 8  # of the gradients in each pool of a raw descriptor; its shading follows them

# Returns extra features for each cell of a grid. It must be picklable.
ExtraFeatures = Callable[[Pyramid, SimilarityTransform, int, int], Array]


class CachedValue:
    """A frozen dataclass whose cached properties, the core's objects, are not pickled."""

    __dataclass_fields__: dict[str, Any]

    def __getstate__(self) -> dict[str, Any]:
        return {name: vars(self)[name] for name in self.__dataclass_fields__}


def normalize_rows(rows: Array) -> Array:
    return np.asarray(rows / np.sqrt(np.einsum("...i,...i", rows, rows) + 1e-12)[..., None])


@dataclass(frozen=True)
class DescriptorExtractor(CachedValue):
    """The arrays of the core's Whitening, and the metric in which descriptors are compared."""

    projection: Array
    offset: Array
    background: Array
    metric: Array  # the inverse covariance, which turns a mean descriptor into an LDA filter
    extra: ExtraFeatures | None

    @cached_property
    def core(self) -> _core.Describer:
        return _core.Describer(self.projection, self.offset, self.background, self.extra)

    def filters(self, descriptors: Array) -> Array:
        return normalize_rows(descriptors @ self.metric)


def make_raw_extractor(extra: ExtraFeatures | None) -> _core.Describer:
    return _core.Describer(np.empty((0, 0)), (), (), extra)


def _make_polarity_damping(polarity_weight: float) -> Array:
    """Return the matrix that scales a raw descriptor's contrast-polarity component."""
    swap = np.diag([0.0] * DIRECTIONS + [-1])
    swap[:-1, :-1] = np.roll(np.eye(DIRECTIONS), DIRECTIONS // 2, axis=0)
    pool = ((1 + polarity_weight) * np.eye(len(swap)) + (1 - polarity_weight) * swap) / 2
    return np.kron(np.eye(_core.RAW_DEPTH // len(pool)), pool)


def _estimate_whitening(
    centred: Array, config: MatchingConfig, damping: Array | None = None
) -> Array:
    """Return the leading whitened axes, scaled to give a mean squared norm of 1."""
    covariance = (centred.T @ centred).astype(float) / len(centred)
    variances, axes = np.linalg.eigh(covariance)
    projection = axes / variances.clip(1e-4 * variances[-1] + 1e-12) ** config.whitening
    if damping is not None:
        projection = projection @ axes.T @ damping
        projection = projection @ np.linalg.eigh(projection.T @ covariance @ projection)[1]
    kept = projection[:, -config.depth :]
    return np.asarray(kept / np.sqrt(np.sum(covariance @ kept * kept) + 1e-12))


def compute_lda_metric(descriptors: Array, ridge: float) -> Array:
    """Return the inverse covariance of `descriptors`, regularised by `ridge` mean variances."""
    covariance = np.cov(descriptors.T)
    covariance = covariance / (np.trace(covariance) / len(covariance) + 1e-12)
    return np.linalg.inv(covariance + ridge * np.eye(len(covariance))).astype(np.float32)


def train_extractor(
    views: Sequence[tuple[Pyramid, SimilarityTransform]],
    grid_size: int,
    extra: ExtraFeatures | None,
    config: MatchingConfig,
) -> DescriptorExtractor:
    """Estimate the whitening and LDA metric from grids of `grid_size` cells on `views`."""
    raw = make_raw_extractor(extra)
    rows = np.vstack([raw.describe(*view, grid_size, grid_size).descriptors[::3] for view in views])
    mean = rows.mean(axis=0)
    rows -= mean
    # Each feature type is whitened separately, so that neither dominates.
    feature_slices = [slice(0, _core.RAW_DEPTH)] + [slice(_core.RAW_DEPTH, None)] * (
        extra is not None
    )
    projection = np.zeros((len(mean), len(feature_slices), config.depth), np.float32)
    for index, columns in enumerate(feature_slices):
        damping = None if index else _make_polarity_damping(config.polarity_weight)
        projection[columns, index] = _estimate_whitening(rows[:, columns], config, damping)
    projection[:, 1:] *= config.pretrained_weight
    flat = projection.reshape(len(mean), -1)
    whitened = normalize_rows(rows @ flat)
    metric = compute_lda_metric(whitened, config.ridge)
    return DescriptorExtractor(flat, mean @ flat, whitened.mean(axis=0), metric, extra)
