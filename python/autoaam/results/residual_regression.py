"""A Gaussian process of landmark errors over a run's images, with a similarity kernel."""

import numpy as np

from ..config import UncertaintyConfig
from ..datatypes.arrays import Array
from ..geometry import meshes
from ..run import Run

MAX_CANDIDATE_COUNT = 600  # images from which the next to annotate are selected


def _compute_covariance(
    run: Run, rows: Array | slice, others: Array, config: UncertaintyConfig
) -> Array:
    """Return the covariance of the images' errors. Annotation noise is a common term."""
    similarity = run.directions[rows] @ run.directions[others].T
    kernel = np.exp((similarity.astype(float) - 1) / config.similarity_length_scale)
    return np.asarray(config.common_error / max(len(run.marks), 1) + config.shared_error * kernel)


def _compute_noisy_covariance(run: Run, rows: Array, config: UncertaintyConfig) -> Array:
    return np.asarray(
        _compute_covariance(run, rows, rows, config) + config.independent_error * np.eye(len(rows))
    )


def predict_residuals(run: Run, rows: Array, residuals: Array, config: UncertaintyConfig) -> Array:
    """Return (images, points, 2): the posterior mean, given `residuals` of `rows` or NaN.

    For `rows` themselves, it is the leave-one-out mean.
    """
    factors = meshes.estimate_pose_factors(run.model.mesh.vertices, run.table.shapes)[:, None]
    flipped = run.table.flipped[:, None]
    observed = meshes.as_complex(np.nan_to_num(residuals))
    observed = np.where(flipped[rows], -observed.conj(), observed) / factors[rows]
    precision = np.linalg.inv(_compute_noisy_covariance(run, rows, config))
    weights = precision @ observed
    expected = _compute_covariance(run, slice(None), rows, config) @ weights
    expected[rows] = observed - weights / precision.diagonal()[:, None]
    expected *= factors
    return meshes.as_points(np.where(flipped, -expected.conj(), expected))


def select_informative_rows(run: Run, count: int, config: UncertaintyConfig) -> list[int]:
    """Return unannotated rows: the worst failures, then those that most reduce the variance."""
    is_marked, modelled = np.isin(run.table.names, list(run.marks)), run.table.get_modelled_mask()
    ranked = np.argsort(run.confidence, kind="stable")
    ranked = ranked[~is_marked[ranked]]
    failed, candidates = ranked[~modelled[ranked]].tolist(), ranked[modelled[ranked]]
    selected: list[int] = failed[: max(-(-count // 3), count - len(candidates))]
    marked, candidates = (
        np.flatnonzero(is_marked)[:MAX_CANDIDATE_COUNT],
        candidates[:: 1 + len(candidates) // MAX_CANDIDATE_COUNT],
    )
    rows = np.concatenate([marked, candidates])
    covariance, weights = _compute_noisy_covariance(run, rows, config), 1.01 - run.confidence[rows]
    for step in range(min(len(marked) + count - len(selected), len(rows))):
        best = step
        if step >= len(marked):
            variances = covariance.diagonal() + 1e-9
            gains = weights @ covariance**2 / variances - weights * variances
            best = int(np.where(weights > 0, gains, -np.inf).argmax())
            selected.append(int(rows[best]))
        covariance -= np.outer(covariance[best], covariance[best] / covariance[best, best])
        weights[best] = 0
    return selected
