"""Morphs between two photographs."""

from collections.abc import Iterator

import numpy as np

from ..datatypes.arrays import Array
from ..io.arguments import Input
from ..run import Key, Run
from .compositing import check_aligned, check_ranges, load_photos
from .shape_space import ShapeSpace, fit_to_canvas


def morph_images(
    run: Run,
    first: Key,
    second: Key,
    steps: int = 25,
    *,
    shape: float = 1.0,
    colour: float = 1.0,
    images: Input | None = None,
) -> Iterator[Array]:
    """Images that go from one photograph to another, blended in linear RGB.

    If only one of the two shows a mirrored specimen, the second is mirrored to match.

    Parameters
    ----------
    run : Run
    first, second : int or str
        Indices or names.
    steps : int
        How many images, with both ends.
    shape, colour : float
        The fractions of the difference to cover. With ``colour=0`` only the shape changes.
    images : path, paths or arrays, optional
        The run's images, if they have moved or were arrays.

    Yields
    ------
    (H, W) or (H, W, 3) array of the images' type, as wide and as high as the larger of the two.

    Examples
    --------
    >>> start, middle, end = autoaam.render.morph_images(run, 0, 1, 3, images=examples.images)
    >>> np.array_equal(end, examples.images[1])
    True
    """
    check_ranges(shape=shape)
    check_ranges(0, 1, colour=colour)
    check_ranges(1, 100_000, steps=steps)
    rows = [check_aligned(run, run.index_of(key)) for key in (first, second)]
    photos = {photo.index: photo for photo in load_photos(run, rows, images)}
    first_photo, second_photo = (photos[row] for row in rows)
    size = (
        max(first_photo.size[0], second_photo.size[0]),
        max(first_photo.size[1], second_photo.size[1]),
    )
    shape_space = ShapeSpace(run.model)
    endpoints = [
        fit_to_canvas(photo.size, size)(photo.shape) for photo in (first_photo, second_photo)
    ]
    (start, end) = map(shape_space.estimate_pose, endpoints)
    (target_shape, last_shape) = map(shape_space.remove_pose, endpoints)

    def draw_frame(blend_weight: float) -> Array:
        shape_weight, colour_weight = blend_weight * shape, blend_weight * colour
        # Pose and shape are interpolated separately, or a 180-degree rotation would collapse.
        factor = start.factor * (end.factor / start.factor) ** shape_weight
        target = factor * (target_shape + shape_weight * (last_shape - target_shape))
        target += start.shift + shape_weight * (end.shift - start.shift)
        linear_rgb = np.zeros(
            (size[1], size[0], max(first_photo.channels, second_photo.channels)), np.float32
        )
        for photo, weight in ((first_photo, 1 - colour_weight), (second_photo, colour_weight)):
            if weight:
                photo.warp_linear_rgb(
                    shape_space.warp(photo, target, size), size, weight, linear_rgb
                )
        return first_photo.encode_pixels(linear_rgb)

    return map(draw_frame, np.linspace(0, 1, steps).tolist())
