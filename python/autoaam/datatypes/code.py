"""The code of an image: its pose and its model parameters."""

from typing import NamedTuple

from .arrays import Array

POSE = ["x", "y", "scale", "angle"]


class Code(NamedTuple):
    """An image's model parameters, from which the model can draw it.

    Attributes
    ----------
    pose : (4,) array or None
        x and y of the centroid in pixels, scale, and angle in radians. None is the mean pose.
    shape_params, appearance_params : (modes,) arrays
        In pixels of the base shape, and in the units of the images.

    Examples
    --------
    >>> code = autoaam.render.Code(None, np.array([3.0]), np.array([]))
    >>> autoaam.render.save(model, [code], "code.png")
    """

    pose: Array | None
    shape_params: Array
    appearance_params: Array
