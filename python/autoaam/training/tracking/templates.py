"""Templates that adapt to a sequence, frame by frame."""

from typing import Protocol

import numpy as np

from ... import _core
from ..._core import Error
from ...datatypes.arrays import Array


class Template(Protocol):
    target: Array
    modes: Array | None

    def update_texture(self, texture: Array, robust_weights: Array) -> None:
        """Update from an aligned frame. `robust_weights` has one value for each pixel."""


class Grounded:
    """Saragih and Goecke's T = grounding * first + (1 - grounding) * latest."""

    modes: Array | None = None

    def __init__(self, first: Array, grounding: float) -> None:
        if not 0 <= grounding <= 1:
            raise Error(f"grounding is {grounding}, but must be from 0 to 1")
        self.target = first
        self._anchor = grounding * first
        self._latest_weight = 1 - grounding

    def update_texture(self, texture: Array, robust_weights: Array) -> None:
        self.target = self._anchor + self._latest_weight * texture


class RobustGrounded(Grounded):
    """Grounded on a robustly weighted running mean, which keeps occluders out."""

    def __init__(self, first: Array, frame: _core.Frame, grounding: float, rate: float) -> None:
        super().__init__(first.copy(), grounding)
        self._frame, self._rate = frame, rate

    def update_texture(self, texture: Array, robust_weights: Array) -> None:
        _core.learn_trusted(
            self._frame,
            self._anchor,
            self._latest_weight,
            texture,
            robust_weights,
            self._rate,
            self.target,
        )


class Incremental:
    """Saragih and Goecke's texture model, grown by incremental PCA.

    With `forgetting` at 0 every frame weighs the same: their amnesic factor n / (n + 1).
    """

    def __init__(self, first: Array, mask: Array, max_modes: int, forgetting: float) -> None:
        self._options = _core.PcaOptions(
            max_modes=max_modes,
            forgetting=forgetting,
            weights=np.broadcast_to(mask, first.shape),
            threads=1,
        )
        self._pca = _core.Pca()
        self.target = first
        self.modes: Array | None = None
        self.update_texture(first, mask)

    def update_texture(self, texture: Array, robust_weights: Array) -> None:
        self._pca = self._pca.updated(texture[None], self._options)
        self.target, self.modes = self._pca.mean.reshape(texture.shape), self._pca.basis
