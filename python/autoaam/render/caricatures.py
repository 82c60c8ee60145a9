"""Deforming one photograph along a difference: caricatures and transforms."""

from os import PathLike
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
lazy from scipy.ndimage import maximum_filter

from .._core import Error
from ..datatypes.arrays import Array, as_image
from ..execution.context import ExecutionContext
from ..imaging.source import ArraySource
from ..io.arguments import Input, PathArgument
from ..io.inputs import FULL_SCALE, read_image
from ..run import Key, Run
from .averages import compute_linear_mean
from .compositing import Photo, check_aligned, check_ranges, flip_if, load_photos, upsample_plane
from .groups import Group, members
from .shape_space import ShapeSpace
from .symmetry import SymmetryAxis
from .warps import (
    SimilarityTransform,
    apply_tent_filter,
    compress_into_image,
    create_lattice,
    interpolate_on_lattice,
    measure_distance_outside,
)
lazy from ..workflows.apply import fit_source

DEFAULT_SHAPE_FACTOR = 1.8  # multiplies the difference from the mean shape
FEATHER_WIDTH = 0.04  # of a colour change at the mesh's edge, relative to the object's radius
MIN_LINEAR_VALUE = 0.002  # linear RGB value below which ratios are noise


def _load_run_photo(run: Run, key: Key, images: Input | None) -> Photo:
    return next(load_photos(run, [check_aligned(run, run.index_of(key))], images))


def _load_or_fit_photo(
    run: Run, image: Key | PathArgument | ArrayLike, images: Input | None
) -> Photo:
    """Return an image of `run` with its mesh, or another image with the model fitted to it."""
    if isinstance(image, int | np.integer):
        return _load_run_photo(run, int(image), images)
    if isinstance(image, str) and image in run.names:
        return _load_run_photo(run, image, images)
    label = str(image) if isinstance(image, str | PathLike) else "the image"
    pixels = (
        read_image(Path(image)).pixels if isinstance(image, str | PathLike) else as_image(image)
    )
    has_same_name = [Path(name).name == Path(label).name for name in run.names]
    for index in np.flatnonzero(has_same_name & run.table.get_modelled_mask()).tolist():
        photo = _load_run_photo(run, index, images)
        if np.array_equal(flip_if(photo.pixels, photo.flipped), np.atleast_3d(pixels)):
            return photo
    fit_to_canvas = fit_source(
        run.model, {}, ArraySource([pixels]), False, {}, ExecutionContext()
    ).table
    if not fit_to_canvas.get_modelled_mask()[0]:
        raise Error(f"{label}: the object was not found; add the image to the set, and build again")
    return Photo.from_table_row(fit_to_canvas, 0, pixels, pixels.dtype)


def _smooth_displacements(shape_space: ShapeSpace, displacements: Array) -> Array:
    """Return `displacements` averaged over each vertex's triangles, which suppresses noise."""
    triangles = shape_space.mesh.triangles
    sums = np.zeros_like(displacements)
    np.add.at(sums, triangles, displacements[triangles].mean(axis=1, keepdims=True))
    return np.asarray(sums / np.bincount(triangles.ravel()))


def _render_weight_mask(
    shape_space: ShapeSpace, photo: Photo, target: Array, weights: Array
) -> Array:
    """(H, W, 1): the vertices' weights at each pixel, with a soft edge."""
    lattice = create_lattice(shape_space.mesh, target, photo.size)
    plane = np.nan_to_num(interpolate_on_lattice(shape_space.mesh, target, weights, lattice)[0])
    radius = (
        FEATHER_WIDTH
        * shape_space.radius
        * abs(shape_space.estimate_pose(target).factor)
        / lattice.step
    )
    radius = max(1, round(radius))
    # Dilation moves the feathered edge outside the mesh, so the whole object has full weight.
    plane = apply_tent_filter(maximum_filter(plane, 4 * radius + 1), radius)
    return upsample_plane(plane, lattice.step, photo.size)[..., None]


def _shift_colours(
    photo: Photo, linear_rgb: Array, start: Array, end: Array, amounts: Array
) -> Array:
    """Shift linear RGB along end - start. Values darker than `start` shift in proportion."""
    difference = amounts * (end - start)
    if photo.dtype in FULL_SCALE:  # or pupils would turn grey, and shadows go below black
        difference = difference * np.minimum(
            (linear_rgb + MIN_LINEAR_VALUE) / (start + MIN_LINEAR_VALUE), 1
        )
    if photo.channels == 1:
        difference = difference.mean(axis=2, keepdims=True)
    return np.asarray(linear_rgb + difference)


def _deform_photo(
    shape_space: ShapeSpace, photo: Photo, displacements: Array, weights: Array
) -> tuple[Array, Array]:
    """Return the displaced shape, and the photograph's linear RGB warped to it."""
    target = photo.shape
    if displacements.any():
        target = target + shape_space.estimate_pose(target).factor * weights * displacements
        # The visible content stays inside the image, although the object may grow.
        visible = target[(measure_distance_outside(photo.shape, photo.size) == 0) & (weights > 0.5)]
        compressed = compress_into_image(
            target, visible, photo.size, np.array([complex(*photo.size) / 2])
        )
        target = shape_space.remove_folds(target + weights * (compressed - target))
    return target, photo.warp_linear_rgb(
        shape_space.warp(photo, target, photo.size, SimilarityTransform()), photo.size
    )


def caricature_image(
    run: Run,
    key: Key,
    shape: float = DEFAULT_SHAPE_FACTOR,
    colour: float = 1.0,
    *,
    group: Group = None,
    table: PathArgument | None = None,
    images: Input | None = None,
) -> Array:
    """Exaggerate a photograph's difference from the average. Pose and background are unchanged.

    If the average is symmetric, only the symmetric component is exaggerated.

    Parameters
    ----------
    run : Run
    key : int or str
        The image's index or name.
    shape, colour : float
        The factors on the difference from the average: 1 is the photograph, and 0 the average.
    group, table : optional
        Whose average, as for `members`. By default, that of the whole run.
    images : path, paths or arrays, optional
        The run's images, if they have moved or were arrays.

    Returns
    -------
    An array of the photograph's shape and type.

    Examples
    --------
    >>> autoaam.render.caricature_image(run, 0, shape=2, images=examples.images).shape
    (64, 64)
    """
    check_ranges(shape=shape, colour=colour)
    rows, shape_space = members(run, group, table), ShapeSpace(run.model)
    photo = _load_run_photo(run, key, images)
    mean_shape = shape_space.compute_mean_shape(run, rows)
    deviations = _smooth_displacements(
        shape_space, shape_space.remove_pose(photo.shape) - mean_shape
    )
    symmetry = SymmetryAxis(
        run.model, shape_space, mean_shape, run.appearance_params[rows].mean(axis=0)
    )
    if symmetry.is_symmetric:  # then asymmetry is mostly out-of-plane rotation
        deviations = symmetry.symmetrise_displacements(deviations)
    target, linear_rgb = _deform_photo(
        shape_space, photo, (shape - 1) * deviations, shape_space.weights
    )
    if colour != 1:
        mean = compute_linear_mean(load_photos(run, rows, images), shape_space, target, photo.size)
        start, end = (mean, linear_rgb) if colour > 1 else (linear_rgb, mean)
        amounts = abs(colour - 1) * _render_weight_mask(
            shape_space, photo, target, shape_space.weights
        )
        linear_rgb = _shift_colours(photo, linear_rgb, start, end, amounts)
    return photo.encode_pixels(linear_rgb)


def transform_image(
    run: Run,
    image: Key | PathArgument | ArrayLike,
    start: Group,
    end: Group,
    shape: float = 1.0,
    colour: float = 1.0,
    *,
    table: PathArgument | None = None,
    images: Input | None = None,
) -> Array:
    """A photograph, moved along the difference between the averages of two groups.

    Parameters
    ----------
    run : Run
    image : int, str, path or (H, W[, 3]) array
        An index or name in the run; or any other image of the object, which the model is fitted to.
    start, end, table
        The two groups, as for `members`.
    shape, colour : float
        The fractions of the difference to add. A negative value subtracts it.
    images : path, paths or arrays, optional
        The run's images, if they have moved or were arrays.

    Returns
    -------
    An array of the photograph's shape and type.

    Examples
    --------
    >>> groups = range(6), range(6, 12)
    >>> autoaam.render.transform_image(run, 0, *groups, colour=0, images=examples.images).shape
    (64, 64)
    """
    check_ranges(shape=shape, colour=colour)
    groups = [members(run, group, table) for group in (start, end)]
    shape_space = ShapeSpace(run.model)
    photo, unit_weights = _load_or_fit_photo(run, image, images), np.ones_like(shape_space.weights)
    before, after = (shape_space.compute_mean_shape(run, rows) for rows in groups)
    target, linear_rgb = _deform_photo(shape_space, photo, shape * (after - before), unit_weights)
    if colour:
        before, after = (
            compute_linear_mean(
                load_photos(run, group_rows, images), shape_space, target, photo.size
            )
            for group_rows in groups
        )
        if colour < 0:
            before, after = after, before
        amounts = abs(colour) * _render_weight_mask(shape_space, photo, target, unit_weights)
        linear_rgb = _shift_colours(photo, linear_rgb, before, after, amounts)
    return photo.encode_pixels(linear_rgb)
