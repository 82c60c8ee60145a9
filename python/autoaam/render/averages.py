"""Averages of the original pixels."""

import warnings
from collections.abc import Iterable
from itertools import chain

import numpy as np

from ..datatypes.arrays import Array
from ..io.arguments import Input, PathArgument
from ..run import Run
from .compositing import Photo, encode_linear_rgb, load_photos, warp_values
from .groups import Group, members
from .shape_space import ShapeSpace
from .symmetry import SymmetryAxis
from .texture import BandMagnitudes, restore_texture
from .warps import Size, measure_distance_outside

EDGE_FALLOFF = (
    0.01  # the distance outside an image at which its weight is halved, relative to its size
)


def compute_linear_mean(
    photos: Iterable[Photo],
    shape_space: ShapeSpace,
    target: Array,
    size: Size,
    magnitudes: BandMagnitudes | None = None,
) -> Array:
    """(H, W, channels): the mean of some images, each drawn on the shape `target`."""
    total, weights = np.zeros((size[1], size[0], 1), np.float32), np.zeros(())
    for photo in photos:
        warp = shape_space.warp(photo, target, size, exact=True)
        # An image's replicated border has weight only where no other image has pixels.
        weight = 1 / (
            1
            + (measure_distance_outside(warp.nodes, photo.size) / (EDGE_FALLOFF * max(photo.size)))
            ** 2
        )
        total, weights = photo.warp_linear_rgb(warp, size, weight, total), weights + weight
        if magnitudes is not None:
            magnitudes.add(photo.warp_linear_rgb(warp, size))
    total /= warp_values(np.ones((1, 1, 1)), warp, size, weight=weights)
    return total


def average_image(
    run: Run,
    group: Group = None,
    *,
    table: PathArgument | None = None,
    texture: bool = False,
    symmetric: bool = False,
    images: Input | None = None,
) -> Array:
    """The average of a group: its images warped to its mean shape and blended in linear RGB.

    Every group of a run has the same canvas and pose, so their averages can be compared.

    Parameters
    ----------
    run : Run
    group, table : optional
        Which images, as for `members`. By default, all that were aligned.
    texture : bool
        Keep fine texture, such as pores or scales, as strong as it is in a single image.
    symmetric : bool
        Average with the mirror image, about the canvas's middle row or column.
    images : path, paths or arrays, optional
        The run's images, if they have moved or were arrays.

    Returns
    -------
    (H, W) or (H, W, 3) array, of the images' type and median size.

    Examples
    --------
    >>> autoaam.render.average_image(run, range(6), images=examples.images).shape
    (64, 64)
    """
    rows, shape_space = members(run, group, table), ShapeSpace(run.model)
    target_shape = shape_space.compute_mean_shape(run, rows)
    (pose, size) = shape_space.estimate_typical_pose(run)
    axis = 1
    if symmetric:
        symmetry = SymmetryAxis(
            run.model, shape_space, target_shape, run.appearance_params[rows].mean(axis=0)
        )
        if not symmetry.is_symmetric:
            warnings.warn("the average has no clear axis of symmetry", stacklevel=2)
        target_shape, rotation = symmetry.compute_symmetric_shape(), symmetry.transform.factor
        quarters = round(np.angle(pose.factor / rotation) / (np.pi / 2))
        axis, (x, y) = 1 - quarters % 2, (np.array(size) - 1) / 2
        shift = complex(x, pose.shift.imag) if axis else complex(pose.shift.real, y)
        pose = pose._replace(factor=abs(pose.factor) * 1j**quarters, shift=shift)

    def symmetrise_values(values: Array) -> Array:
        return np.asarray((values + np.flip(values, axis)) / 2) if symmetric else values

    magnitudes = BandMagnitudes(3 * shape_space.radius * abs(pose.factor)) if texture else None
    first = next(photos := load_photos(run, rows, images))
    target = shape_space.remove_folds(pose(target_shape))
    linear_rgb = symmetrise_values(
        compute_linear_mean(chain([first], photos), shape_space, target, size, magnitudes)
    )
    if magnitudes is not None:
        # Symmetrised again, since a pyramid's pixels are not centred on the axis.
        linear_rgb = symmetrise_values(
            restore_texture(
                linear_rgb, [symmetrise_values(band) for band in magnitudes.compute_means()]
            )
        )
    return encode_linear_rgb(linear_rgb, first.dtype)
