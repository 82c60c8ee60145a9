"""Generated images with a part that moves against its surroundings, which no mesh can follow."""

import numpy as np
from scipy.ndimage import gaussian_filter

WIDTH, HEIGHT = 112, 96
BODY_POINTS = np.array([(22, 18), (90, 18), (56, 32), (22, 46), (90, 46)], float)
DISC = len(BODY_POINTS)  # the index of the moving point
TEXTURE = gaussian_filter(np.random.default_rng(9).normal(size=(HEIGHT + 16, WIDTH + 16)), 2)


def render_scene(shift, disc_position, random):
    """Return a textured body at an integer `shift`, with a disc unless its position is NaN."""
    rows, columns = np.mgrid[:HEIGHT, :WIDTH]
    x, y = columns - shift[0], rows - shift[1]
    is_body, texture = (abs(x - 56) < 40) & (abs(y - 32) < 20), TEXTURE[y + 8, x + 8]
    image = np.where(is_body, 120 + 350 * texture, 40 + 100 * texture)  # which anchors a mesh
    opacity = np.nan_to_num(5.5 - np.hypot(columns - disc_position[0], rows - disc_position[1]))
    image = image + opacity.clip(0, 1) * (240 - image) + random.normal(0, 2, image.shape)
    return image.clip(0, 255).astype(np.uint8)


def render_set(count, seed=0):
    """Return images and (count, 6, 2) points. The disc is hidden, and NaN, in every fifth."""
    random = np.random.default_rng(seed)
    shifts = random.integers(-5, 6, (count, 2))
    discs = random.uniform((20, 66), (92, 84), (count, 2))
    discs[4::5] = np.nan
    images = [render_scene(*values, random) for values in zip(shifts, discs, strict=True)]
    return images, np.concatenate([BODY_POINTS + shifts[:, None], discs[:, None]], axis=1)


def render_clip(count):
    """Return frames and (count, 6, 2) points, with the disc swinging below a static body."""
    random, phases = np.random.default_rng(1), 0.2 * np.arange(count)
    discs = np.column_stack([56 + 30 * np.sin(phases), 75 + 5 * np.cos(phases)])
    images = [render_scene((0, 0), disc, random) for disc in discs]
    return images, np.concatenate([np.tile(BODY_POINTS, (count, 1, 1)), discs[:, None]], axis=1)
