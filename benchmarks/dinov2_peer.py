"""The pretrained peer: each point goes to the best match of its mean DINOv2 descriptor.

Prints the case's error and the CPU seconds of the whole process, on one thread.
"""

import sys
import time
from pathlib import Path

import numpy as np
import torch
import transformers
from common import Case
from PIL import Image
from scipy.ndimage import map_coordinates

from autoaam.features.descriptors import normalize_rows
from autoaam.features.dinov2 import MEAN, MODEL, PATCH, SPREAD

SIZE = 448
TOKENS = SIZE // PATCH


def extract_tokens(network, image: Image.Image) -> np.ndarray:
    """(TOKENS, TOKENS, depth), from layers 9 and 12."""
    pixels = np.asarray(image.convert("RGB").resize((SIZE, SIZE)), np.float32).transpose(2, 0, 1)
    batch = torch.from_numpy((pixels / 255 - MEAN[..., None]) / SPREAD[..., None])[None]
    with torch.inference_mode():
        states = network(batch.to(network.dtype), output_hidden_states=True).hidden_states
    layers = [normalize_rows(states[layer][0, -(TOKENS**2) :].float().numpy()) for layer in (9, 12)]
    return np.hstack(layers).reshape(TOKENS, TOKENS, -1)


def compute_soft_argmax(similarity: np.ndarray) -> np.ndarray:
    positions = np.indices(similarity.shape)[::-1].reshape(2, -1).T
    near = np.abs(positions - positions[similarity.argmax()]).max(axis=1) <= 1
    weights = near * np.exp((similarity.ravel() - similarity.max()) / 0.05)
    return weights @ positions / weights.sum()


def main() -> None:
    case = Case(Path(sys.argv[1]))
    torch.set_num_threads(1)
    network = transformers.AutoModel.from_pretrained(MODEL).eval()
    if torch.cpu._is_avx512_bf16_supported():  # as autoaam does
        network = network.to(torch.bfloat16)
    filters = 0
    for name, points in case.marks.items():
        image = Image.open(case.input / name)
        at = ((points + 0.5) * TOKENS / image.size - 0.5).T[::-1]
        planes = extract_tokens(network, image).transpose(2, 0, 1)
        filters += np.array(
            [map_coordinates(plane, at, order=1, mode="nearest") for plane in planes]
        )
    predicted = {}
    for name in case.scored:
        image = Image.open(case.input / name)
        maps = (extract_tokens(network, image) @ normalize_rows(filters.T).T).transpose(2, 0, 1)
        predicted[name] = (
            np.array([*map(compute_soft_argmax, maps)]) + 0.5
        ) * image.size / TOKENS - 0.5
    print(case.compute_errors(predicted).mean(), time.process_time())


if __name__ == "__main__":
    main()
