"""The landmark network's outputs and gradients against PyTorch's."""

import runpy

import numpy as np
import pytest
from helpers import ROOT

from autoaam import _core

pytestmark = pytest.mark.filterwarnings("ignore")  # those of PyTorch's own imports


def test_heatmaps_loss_and_gradient_match_pytorch(random):
    import torch

    reference = runpy.run_path(ROOT / "benchmarks" / "torch_network.py")
    weights = _core.Network.initialize(2, 0, 0).weights
    weights = (weights + random.normal(0, 0.03, weights.shape)).astype(np.float32)
    pixels = random.normal(size=(98, 162, 3)).astype(np.float32)  # 24 x 40 cells
    points = np.array([[17.3, 9.6], [np.nan, np.nan]])
    loss, gradient, heatmaps = _core.compute_loss_gradient(
        _core.Network(2, 0, weights), pixels, np.empty((0, 0)), points, [False, True]
    )

    parameters = torch.tensor(weights, requires_grad=True)
    layers = reference["split_weights"](parameters, 2)
    logits = reference["compute_logits"](layers, torch.tensor(pixels).permute(2, 0, 1)[None])
    log_probabilities = reference["compute_log_probabilities"](logits)[0]
    rows, columns = np.mgrid[:24, :40]
    target = np.exp(-((columns - 17.3) ** 2 + (rows - 9.6) ** 2) / (2 * 0.9**2))
    target *= (abs(columns - 17) <= 3) & (abs(rows - 10) <= 3)
    target = torch.tensor(target.ravel() / target.sum())
    divergence = torch.xlogy(target, target) - target * log_probabilities[0, :-1]
    expected_loss = divergence.sum() - log_probabilities[1, -1]
    expected_loss.backward()

    np.testing.assert_allclose(heatmaps.T, log_probabilities[:2, :-1].detach().exp(), rtol=2e-3)
    assert loss == pytest.approx(expected_loss.item(), rel=1e-4)
    difference = np.linalg.norm(gradient - parameters.grad.numpy())
    assert difference < 0.01 * np.linalg.norm(gradient)
