"""Time one training step of the landmark network, beside the same network in PyTorch."""

import argparse

import numpy as np
import torch
from common import measure_time, print_table
from torch_network import compute_log_probabilities, compute_logits, split_weights

from autoaam import _core

POINT_COUNT, BATCH_SIZE, CROP_SIZE, STEP_COUNT = 12, 8, 130, 10


def time_core_step(network: _core.Network, threads: int) -> float:
    """Return the seconds of a step, including the augmentation."""
    random = np.random.default_rng(0)
    pixels = random.integers(0, 255, (200, 200, 3), np.uint8)
    image = _core.Pyramid(pixels, _core.PyramidOptions(channels=3))
    example = _core.TrainingExample(
        _core.NetworkInput(image, _core.SimilarityTransform(4, 100 + 100j)),
        image,
        random.uniform(50, 150, (POINT_COUNT, 2)),
        [False] * POINT_COUNT,
    )
    trainer = _core.NetworkTrainer(network, [example], _core.Augmentation(), 0)
    steps = range(STEP_COUNT)
    return (
        measure_time(
            lambda: [trainer.run_step([0], BATCH_SIZE, 0.02, 0.98, threads) for _ in steps]
        )
        / STEP_COUNT
    )


def time_torch_step(network: _core.Network) -> float:
    """Return the seconds of a step on one thread, with fused Adam and no augmentation."""
    torch.set_num_threads(1)
    layers = [
        (
            filters.contiguous(memory_format=torch.channels_last).requires_grad_(),
            biases.clone().requires_grad_(),
        )
        for filters, biases in split_weights(torch.tensor(network.weights), POINT_COUNT)
    ]
    optimizer = torch.optim.Adam([values for layer in layers for values in layer], fused=True)
    pixels = torch.randn(BATCH_SIZE, CROP_SIZE, CROP_SIZE, 3).permute(0, 3, 1, 2)

    def run_steps() -> None:
        for _ in range(STEP_COUNT):
            optimizer.zero_grad()
            (-compute_log_probabilities(compute_logits(layers, pixels))[..., 0].mean()).backward()
            optimizer.step()

    return measure_time(run_steps) / STEP_COUNT


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    network = _core.Network.initialize(POINT_COUNT, 0, 0)
    seconds = time_torch_step(network), time_core_step(network, 1), time_core_step(network, 2)
    ratios = seconds[0] / seconds[1], seconds[1] / seconds[2]
    header = ["PyTorch, ms", "One thread, ms", "Two threads, ms", "Against PyTorch", "Two threads"]
    print_table(
        header, [[*(f"{1e3 * value:.1f}" for value in seconds), *(f"{r:.2f}" for r in ratios)]]
    )


if __name__ == "__main__":
    main()
