import numpy as np
import pytest

from autoaam import Error, LinearModel
from autoaam._core import Pca, PcaOptions


def create_samples(seed, count, size, rank=6):
    random = np.random.default_rng(seed)
    return 50 + (random.normal(size=(count, rank)) * 0.6 ** np.arange(rank)) @ random.normal(
        size=(rank, size)
    )


def assert_is_pca(model, data, weights=None):
    mean = np.average(data, axis=0, weights=weights)
    fractions = np.ones(len(data)) if weights is None else weights
    _, values, axes = np.linalg.svd(
        (data - mean) * np.sqrt(fractions / fractions.sum())[:, None], full_matrices=False
    )
    count = len(model.variances)
    np.testing.assert_allclose(model.mean, mean, atol=1e-3)
    np.testing.assert_allclose(model.variances, values[:count] ** 2, rtol=2e-3)
    np.testing.assert_allclose(np.abs(model.basis @ axes[:count].T), np.eye(count), atol=5e-3)


@pytest.mark.parametrize(("count", "size"), [(20, 3000), (900, 12), (900, 1000)])
@pytest.mark.parametrize("seed", range(3))
def test_batch_pca_matches_the_svd(seed, count, size):
    data = create_samples(seed, count, size)
    model = LinearModel(data, 10)
    assert len(model.variances) == 6
    assert_is_pca(model, data)
    np.testing.assert_allclose(model.decode(model.encode(data[3])), data[3], atol=2e-3)
    assert (model.basis.max(axis=1) > -0.99 * model.basis.min(axis=1)).all()


@pytest.mark.parametrize("forgetting", [0, 0.1])
@pytest.mark.parametrize("seed", range(5))
def test_incremental_pca_matches_batch_pca(seed, forgetting):
    data = create_samples(seed, 40, 500)
    model = LinearModel(data[:1], 8, forgetting=forgetting)
    for part in np.split(data[1:], [1, 2, 3, 9, 10, 30]):
        model.update(part)
    assert_is_pca(model, data, (1 - forgetting) ** np.arange(40)[::-1])


@pytest.mark.parametrize("seed", range(5))
def test_merged_summaries_match_batch_pca(seed):
    data, options = create_samples(seed, 60, 900), PcaOptions(max_modes=8)
    merged_pca = Pca()
    for part in np.split(data, [1, 4, 30]):
        merged_pca = merged_pca.merged(Pca().updated(part, options), options).merged(Pca(), options)
    assert merged_pca.samples == 60
    assert merged_pca.total_variance == pytest.approx(data.var(axis=0).sum(), rel=1e-3)
    assert_is_pca(merged_pca, data)


def test_the_rank_cap_keeps_the_leading_modes():
    data = create_samples(0, 60, 200)
    model = LinearModel(data[:1], 4)
    for row in data[1:]:
        model.update([row])
    assert len(model.variances) == 4
    np.testing.assert_allclose(model.variances[:2], LinearModel(data, 2).variances, rtol=0.01)


def test_identical_samples_have_no_modes():
    assert len(LinearModel(np.tile(create_samples(0, 1, 99), (7, 1)), 3).variances) == 0


def test_nan_is_refused():
    with pytest.raises(Error, match="not finite"):
        LinearModel([[1, 2], [np.nan, 3]], 1)
