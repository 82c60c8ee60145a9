"""The landmark network in PyTorch: a reference for its outputs, and a peer for its speed."""

import torch
from torch.nn import functional

# Level, depth and skipped layer, as in cpp/src/network/architecture.hpp.
LAYERS = [
    *((0, 32, None), (0, 32, None), (1, 64, None), (1, 64, None), (2, 64, None), (2, 64, None)),
    *((3, 64, None), (3, 64, None), (2, 64, 5), (1, 32, 3), (0, 48, 1)),
]
PADDED_MULTIPLE = 16


def split_weights(weights: torch.Tensor, point_count: int) -> list[tuple[torch.Tensor, ...]]:
    """Return each layer's filters, as (outputs, inputs, rows, columns), and its biases."""
    depths = [3, *(depth for _, depth, _ in LAYERS)]
    depths.append(-(-point_count // PADDED_MULTIPLE) * PADDED_MULTIPLE)
    sizes, layers = [6, *[3] * (len(LAYERS) - 1), 1], []
    for size, inputs, outputs in zip(sizes, depths, depths[1:], strict=False):
        count = size * size * inputs * outputs
        filters = weights[:count].view(size, size, inputs, outputs).permute(3, 2, 0, 1)
        layers.append((filters, weights[count : count + outputs]))
        weights = weights[count + outputs :]
    return layers


def downsample_values(values: torch.Tensor) -> torch.Tensor:
    """The transpose of bilinear upsampling, divided by 4."""
    taps, depth = torch.tensor([1.0, 3, 3, 1]) / 8, values.shape[1]
    padded = functional.pad(values, (1, 1, 1, 1), "replicate")
    return functional.conv2d(
        padded, (taps[:, None] * taps).expand(depth, 1, 4, 4), stride=2, groups=depth
    )


def compute_logits(layers: list[tuple[torch.Tensor, ...]], pixels: torch.Tensor) -> torch.Tensor:
    """Return (batch, padded points, cells) logits for (batch, 3, height, width) `pixels`."""
    outputs, values = [], pixels
    for index, (level, depth, skip) in enumerate(LAYERS):
        if skip is not None:
            values = outputs[skip] + functional.interpolate(values, scale_factor=2, mode="bilinear")
        elif index and level > LAYERS[index - 1][0]:
            values = downsample_values(values)
        stride, padding = (1, 1) if index else (4, 0)
        values = functional.conv2d(values, *layers[index], stride, padding)
        values = functional.layer_norm(values.permute(0, 2, 3, 1), [depth], eps=1e-2)
        outputs.append(values := functional.leaky_relu(values.permute(0, 3, 1, 2), 0.1) - 0.36)
    return functional.conv2d(values, *layers[-1]).flatten(2)


def compute_log_probabilities(logits: torch.Tensor) -> torch.Tensor:
    """A softmax over the cells and one last outcome, "absent", whose logit is 0."""
    return functional.pad(logits, (0, 1)).log_softmax(2)
