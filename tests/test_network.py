"""The heatmap network on its own: gradients, determinism and argument checks."""

import numpy as np
import pytest
from helpers import create_pyramid
from moving_parts import render_set

from autoaam import Error, _core

TOKEN_DEPTH = 7


def make_trainer(**augmentation):
    images, points = render_set(4)
    examples = [
        _core.TrainingExample(
            _core.NetworkInput(create_pyramid(image), _core.SimilarityTransform(4, 56 + 48j)),
            create_pyramid(image),
            positions,
            [False] * 6,
        )
        for image, positions in zip(images, points, strict=True)
    ]
    options = _core.Augmentation(columns=24, rows=16, occlusion_probability=0.5, **augmentation)
    return _core.NetworkTrainer(_core.Network.initialize(6, 0, 0), examples, options, 0)


def test_gradient_matches_finite_differences_in_every_layer(random):
    weights = _core.Network.initialize(5, TOKEN_DEPTH, 1).weights
    weights += random.normal(0, 0.02, weights.shape)
    pixels, tokens = random.normal(size=(34, 66 * 3)), random.normal(size=(32, TOKEN_DEPTH))
    # Two points inside the crop, a hidden one, one outside it, and one without an annotation.
    points = np.array([[3.2, 4.1], [10, 2], [np.nan] * 2, [30, 1], [np.nan] * 2])
    is_hidden = [False, False, True, False, False]

    def compute_loss_gradient(values):
        network = _core.Network(5, TOKEN_DEPTH, values)
        return _core.compute_loss_gradient(network, pixels, tokens, points, is_hidden)[:2]

    gradient, step = compute_loss_gradient(weights)[1], 1e-3
    # The stem, the head and the token layer are small, and at the two ends.
    edges = [3500, *np.linspace(12000, len(weights) - 1300, 24, dtype=int), len(weights) - 512]
    for indices in np.split(np.arange(len(weights)), edges):
        direction = np.zeros_like(weights)
        direction[indices] = gradient[indices] / np.linalg.norm(gradient[indices])
        after, before = (compute_loss_gradient(weights + s * direction)[0] for s in (step, -step))
        assert (after - before) / (2 * step) == pytest.approx(gradient @ direction, rel=0.08)


def test_training_lowers_the_loss_and_does_not_depend_on_the_thread_count():
    results = []
    for threads in (1, 3):
        trainer = make_trainer()
        losses = [trainer.run_step([0, 1, 2, 3], 4, 0.025, 0.9, threads) for _ in range(30)]
        results.append((losses, trainer.get_network().weights.tolist()))
    assert results[0] == results[1]
    assert np.mean(losses[-5:]) < 0.6 * losses[0]


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (lambda: make_trainer(reflected_indices=[0, 0, 1, 2, 3, 4]), "permutation"),
        (lambda: make_trainer(max_rotation=np.nan), "max_rotation"),
        (lambda: make_trainer().run_step([4], 4, 0.01, 0.9, 1), "index is 4"),
        (lambda: make_trainer().run_step([], 4, 0.01, 0.9, 1), "example_indices is empty"),
        (lambda: _core.Network.initialize(0, 0, 0), "point_count is 0"),
    ],
)
def test_invalid_arguments_are_refused_by_name(action, message):
    with pytest.raises(Error, match=message):
        action()
