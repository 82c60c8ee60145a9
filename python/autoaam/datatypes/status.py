"""The status of an image's alignment."""

from enum import IntEnum

import numpy as np

from .arrays import Array


class Status(IntEnum):
    """The values are stored in saved runs."""

    ok = 0
    doubtful = 1  # a low match quality; it needs review
    outlier = 2  # does not show the object; left out of the model
    mirrored = 3  # shows the object's mirror image
    lost = 4  # the object was not found in this frame; left out of the model
    cut = 5  # the object was found, but the scene jumped at this frame


def is_modelled(status: Array, flipped: Array) -> Array:
    """Return which images show the object and have a usable mesh."""
    reflected = flipped & (status == Status.mirrored)  # older runs left some unflipped
    return np.asarray(np.isin(status, [Status.ok, Status.doubtful, Status.cut]) | reflected)
