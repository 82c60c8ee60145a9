"""DINOv2's features, as further descriptors. They need PyTorch and the network's weights."""

import threading
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
lazy import torch

from .. import _core
from .._core import Error, Pyramid, SimilarityTransform
from ..datatypes.arrays import Array
from ..geometry.warps import map_cells_to_pixels, map_pixels_to_cells

MODEL = "facebook/dinov2-with-registers-small"
REVISION = "0d9846e56b43a21fa46d7f3f5070f0506a5795a9"  # so that results do not change with the hub
LAYERS = 9  # of its 12; later ones are more semantic and less precise in position
PATCH = 14  # pixels of a token
TOKEN_DEPTH = 384
TOKEN_GAIN = 0.5  # brings their deviation near that of the landmark network's activations
CELLS_PER_PATCH = 1.6
HEATMAP_CELLS_PER_PATCH = 2
MAX_PATCHES = 32 * 32
# The features change slowly with angle and size, so a view serves grids that are turned by this
# many radians, and any that are coarser or up to this many times finer.
SAME_ANGLE, SAME_SIZE = 0.55, 1.45
KEPT_VIEWS = 16  # of an image
MEAN, SPREAD = np.array([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]], np.float32)[..., None]

_running = threading.Lock()  # the first call loads the network


@cache
def _load_network(weights: str | None) -> Any:
    try:
        import torch
        import transformers
        from transformers.utils import logging
    except ImportError:
        raise Error("dinov2 needs PyTorch; install autoaam with its 'pretrained' extra") from None
    if weights is not None and not Path(weights, "model.safetensors").is_file():
        raise Error(
            f"{weights}: this directory needs the config.json and model.safetensors of {MODEL}"
        )
    logging.disable_progress_bar()
    verbosity = logging.get_verbosity()
    logging.set_verbosity_error()  # it would print a table of the missing tensors
    try:
        network, loading_info = transformers.Dinov2WithRegistersModel.from_pretrained(
            weights or MODEL,
            revision=REVISION,
            use_safetensors=True,
            ignore_mismatched_sizes=True,
            output_loading_info=True,
        )
    except Exception as error:  # the hub's client and the file's reader have many kinds
        raise Error(
            f"the weights of {MODEL} could not be loaded ({type(error).__name__}); download them "
            "from huggingface.co, and name their directory with --weights"
        ) from error
    finally:
        logging.set_verbosity(verbosity)
    # transformers initialises these at random.
    if absent_count := len(loading_info["missing_keys"]) + len(loading_info["mismatched_keys"]):
        raise Error(
            f"{weights or MODEL}: {absent_count} of the network's tensors are missing or have "
            f"another shape; --weights needs the config.json and model.safetensors of {MODEL}"
        )
    del network.encoder.layer[LAYERS:]
    has_bfloat16 = torch.cpu.get_capabilities().get("avx512_bf16")  # it is then much faster
    return network.eval().to(torch.bfloat16 if has_bfloat16 else torch.float32)


@dataclass(frozen=True)
class _View:
    grid: SimilarityTransform  # of the tokens
    tokens: Array  # (rows, columns, depth)

    def map_to_grid(self, points: Array) -> Array:
        """Points of the image as columns and rows."""
        return np.asarray(
            map_pixels_to_cells(points, self.grid) + (np.array(self.tokens.shape[1::-1]) - 1) / 2
        )

    def can_serve(self, grid: SimilarityTransform, points: Array) -> bool:
        change, positions = np.log(grid.factor / self.grid.factor), self.map_to_grid(points)
        inside = ((positions > -1) & (positions < self.tokens.shape[1::-1])).all(axis=1)
        return bool(
            grid.mirrored == self.grid.mirrored
            and abs(change.imag) < SAME_ANGLE
            and -change.real < np.log(SAME_SIZE)
            and inside.sum() >= 0.9 * len(points)
        )

    def at(self, points: Array) -> Array:
        last = np.array(self.tokens.shape[1::-1]) - 1.001
        fractions, wholes = np.modf(self.map_to_grid(points).clip(0, last).astype(np.float32))
        (x, y), (right, down) = wholes.T.astype(int), fractions.T[..., None]
        upper = (1 - right) * self.tokens[y, x] + right * self.tokens[y, x + 1]
        lower = (1 - right) * self.tokens[y + 1, x] + right * self.tokens[y + 1, x + 1]
        return np.asarray(upper + down * (lower - upper))


class Dinov2:
    """DINOv2 as `ExtraFeatures`. `weights` is a directory, or None for the model hub."""

    def __init__(self, weights: str | None) -> None:
        self.weights = weights
        self._views: WeakKeyDictionary[Pyramid, list[_View]] = WeakKeyDictionary()
        with _running:
            self._network = _load_network(weights)

    def __reduce__(self) -> tuple[type, tuple[str | None]]:
        return Dinov2, (self.weights,)

    def __call__(
        self, image: Pyramid, transform: SimilarityTransform, width: int, height: int
    ) -> Array:
        cells = np.indices((width, height)).T.reshape(-1, 2) - (np.array([width, height]) - 1) / 2
        points = map_cells_to_pixels(cells, transform)
        step = max(CELLS_PER_PATCH, np.sqrt(width * height / MAX_PATCHES))
        grid = SimilarityTransform(step * transform.factor, transform.centre, transform.mirrored)
        views = self._views.setdefault(image, [])
        x, y, across, down = image.window
        needed = points[((points >= (x, y)) & (points <= (x + across, y + down))).all(axis=1)]
        view = next((view for view in views if view.can_serve(grid, needed)), None)
        if view is None:
            view = _View(
                grid,
                self._compute_tokens(image, grid, *(int(n / step) + 1 for n in (width, height))),
            )
            views[:] = sorted([view, *views], key=lambda cached_view: abs(cached_view.grid.factor))[
                :KEPT_VIEWS
            ]
        return view.at(points)

    def compute_token_map(
        self, image: Pyramid, transform: SimilarityTransform, columns: int, rows: int
    ) -> _core.TokenMap:
        """Return the tokens that cover columns x rows heatmap cells around `transform.centre`."""
        step = max(HEATMAP_CELLS_PER_PATCH, np.sqrt(columns * rows / MAX_PATCHES))
        columns, rows = (max(round(count / step), 2) for count in (columns, rows))
        grid = SimilarityTransform(step * transform.factor, transform.centre, transform.mirrored)
        tokens = self._compute_tokens(image.with_channels(3), grid, columns, rows)
        corner = complex(*map_cells_to_pixels((1 - np.array([[columns, rows]])) / 2, grid)[0])
        origin = SimilarityTransform(grid.factor, corner, grid.mirrored)
        return _core.TokenMap(origin, columns, TOKEN_GAIN * tokens.reshape(-1, TOKEN_DEPTH))

    def _compute_tokens(
        self, image: Pyramid, grid: SimilarityTransform, columns: int, rows: int
    ) -> Array:
        pixels = _core.cut_out(image, grid, columns, rows, PATCH)
        low, high = min(pixels.min(), 0), pixels.max()  # whatever the bit depth
        pixels = ((pixels - low) / (high - low + 1e-20) - MEAN) / SPREAD
        batch = torch.from_numpy(pixels.reshape(1, 3, PATCH * rows, PATCH * columns))
        torch.set_num_threads(1)  # the caller threads over images, and sums must not depend on it
        with torch.inference_mode():
            output = self._network(batch.to(self._network.dtype))
        tokens = output.last_hidden_state[0, -rows * columns :]
        return np.asarray(tokens.float().numpy().reshape(rows, columns, -1))
