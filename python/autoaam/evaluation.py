"""Coding error in the image frame, on held-out images, beside PCA on the same pixels."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .aam.linear_model import LinearModel
from .api import build
from .datatypes.arrays import Array, as_image, compute_rms
from .geometry.warps import reflect_points
from .inference.fitter import Fit
from .io.arguments import Input
from .model import Model


def _encode_image(model: Model, image: Array) -> tuple[Array, Fit]:
    """Return the image in the model's handedness, and the code that minimises its error."""
    fit = model.fit(image)
    if not fit.mirrored:
        return image, model.fit(image, fit.shape)
    return image[:, ::-1], model.fit(image[:, ::-1], reflect_points(fit.shape, image.shape[1]))


def coding_errors(model: Model, images: Sequence[ArrayLike] | Array) -> Array:
    """RMS error with 0, 1, ... all appearance modes, from one fit of each image.

    Each image is fitted with no start and decoded; the error is over the pixels that it covers.

    Parameters
    ----------
    model : Model
    images : sequence of (H, W) or (H, W, 3) arrays

    Returns
    -------
    (appearance_modes + 1,) array, in the units of the images.

    Examples
    --------
    >>> errors = autoaam.coding_errors(model, examples.images[:2])
    >>> bool(errors[-1] < errors[0])
    True
    """
    sums, count = np.zeros(model.appearance_modes + 1), 0
    for image in map(as_image, images):
        image, fit = _encode_image(model, image)
        for modes in range(len(sums)):
            pixels, covered = model.decode(
                fit.shape_params, fit.appearance_params[:modes], fit.pose, image.shape[:2]
            )
            difference = (np.atleast_3d(pixels) - np.atleast_3d(image))[covered]
            sums[modes] += np.sum(difference**2, dtype=float)
        count += difference.size
    return np.asarray(np.sqrt(sums / count))


def compare_with_pca(
    model: Model, linear: LinearModel, images: Sequence[ArrayLike] | Array
) -> tuple[float, float]:
    """RMS errors of the AAM and of PCA, in the images' units, on the pixels that the AAM covers.

    Parameters
    ----------
    model : Model
    linear : LinearModel
        Of whole images.
    images : sequence of (H, W) or (H, W, 3) arrays
        Of the shape that `linear` has.

    Examples
    --------
    >>> linear = autoaam.LinearModel(examples.images, modes=4)
    >>> ours, theirs = autoaam.compare_with_pca(model, linear, examples.images[:2])
    >>> ours < theirs
    True
    """
    aam_residuals, pca_residuals = [], []
    for image in map(as_image, images):
        image, fit = _encode_image(model, image)
        pixels, covered = model.decode(
            fit.shape_params, fit.appearance_params, fit.pose, image.shape[:2]
        )
        aam_residuals.append((pixels - image)[covered])
        pca_residuals.append((linear.decode(linear.encode(image)) - image)[covered])
    return compute_rms(aam_residuals), compute_rms(pca_residuals)


def sweep(
    source: Input, held_out: Sequence[ArrayLike] | Array, total: int, **options: Any
) -> Array:
    """Baker's trade-off between shape and appearance: build once for each number of shape modes.

    Parameters
    ----------
    source : path, paths or arrays
        What to build from, as for `build`.
    held_out : sequence of (H, W) or (H, W, 3) arrays
    total : int
        The most shape and appearance modes together.
    **options
        For `build`.

    Returns
    -------
    (total + 1, total + 1) array. Entry [m, n] is the RMS error on `held_out`, in its units, with m
    shape and n appearance modes; NaN where m + n > total.

    Examples
    --------
    >>> autoaam.sweep(examples.images[:10], examples.images[10:], total=1).shape
    (2, 2)
    """
    table = np.full((total + 1, total + 1), np.nan)
    for count in range(total + 1):
        run = build(source, shape_modes=count, appearance_modes=total - count, **options)
        errors = coding_errors(run.model, held_out)
        table[count, : len(errors)] = errors
    return table
