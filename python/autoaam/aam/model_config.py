"""The number of modes in a model."""

from dataclasses import dataclass

import numpy as np

from .._core import MAX_MODES, Error, Pca

# Without an explicit count, modes are kept until they explain this fraction of the variance.
SHAPE_VARIANCE_FRACTION = 0.995
APPEARANCE_VARIANCE_FRACTION = 0.95
MAX_DEFAULT_MODES = 40


@dataclass(frozen=True)
class ModelConfig:
    """The user's configuration of a model."""

    shape_modes: int | None = None
    appearance_modes: int | None = None
    has_pose: bool = True

    def __post_init__(self) -> None:
        for name in ("shape_modes", "appearance_modes"):
            count = getattr(self, name)
            if count is not None and not (0 <= count <= MAX_MODES and count == int(count)):
                raise Error(f"{name} is {count}, but must be a whole number from 0 to {MAX_MODES}")


def get_max_modes(count: int | None) -> int:
    return MAX_DEFAULT_MODES if count is None else int(count)


def select_modes(pca: Pca, count: int | None, fraction: float) -> Pca:
    """Return the first `count` modes, or else those that explain `fraction` of the variance."""
    if count is None:
        required_count = np.searchsorted(pca.variances.cumsum(), fraction * pca.total_variance) + 1
        count = min(int(required_count), MAX_DEFAULT_MODES)
    return pca.truncated(int(count))
