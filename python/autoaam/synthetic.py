"""Generated data with known correspondences, for the demo, tests and benchmarks."""

from dataclasses import dataclass

import numpy as np
lazy from scipy.ndimage import gaussian_filter, map_coordinates

from .datatypes.arrays import Array
from .geometry import meshes

__all__ = ["Examples", "blobs", "squares"]


@dataclass(frozen=True)
class Examples:
    """Generated images, with their true points.

    Attributes
    ----------
    images : (count, H, W) or (count, H, W, 3) uint8 array
    points : (count, points, 2) array
        As (x, y), in pixels.

    Examples
    --------
    >>> examples.images.shape, examples.points.shape
    ((12, 64, 64), (12, 25, 2))
    """

    images: Array
    points: Array


def squares(count: int = 100, size: int = 100, seed: int = 0) -> Examples:
    """Figure 1 of Baker, Matthews and Schneider: four squares that make a larger one.

    Each image has its own position (within 8% of the image), rotation (15 degrees), scale (15%)
    and four intensities. The points are the nine corners.

    Parameters
    ----------
    count : int
        How many images.
    size : int
        Their width and height, in pixels.
    seed : int

    Examples
    --------
    >>> autoaam.synthetic.squares(5, 40).points.shape
    (5, 9, 2)
    """
    random = np.random.default_rng(seed)
    centre = (size - 1) / 2 + random.uniform(-0.08, 0.08, (2, count)) * size
    centres = centre[0] + 1j * centre[1]
    turns = np.exp(1j * np.radians(random.uniform(-15, 15, count)))
    sides = 0.24 * size * random.uniform(0.85, 1.15, count)
    shades = random.uniform(60, 255, (count, 2, 2))

    pixels = np.add.outer(1j * np.arange(size), np.arange(size))
    images = np.empty((count, size, size), np.uint8)
    for i in range(count):
        local = (pixels - centres[i]) / turns[i]
        # The fraction of a pixel in each row, and in each column, of squares.
        edges = sides[i] * np.array([-1, 0, 1])[:, None, None]
        rows, columns = (
            -np.diff(np.clip(axis - edges + 0.5, 0, 1), axis=0) for axis in (local.imag, local.real)
        )
        images[i] = np.einsum("rc,ryx,cyx->yx", shades[i], rows, columns).round()
    corners = np.add.outer(1j * np.arange(-1, 2), np.arange(-1, 2)).ravel()
    return Examples(images, meshes.as_points(np.outer(sides * turns, corners) + centres[:, None]))


def blobs(
    count: int = 30, size: int = 128, seed: int = 0, *, sequence: bool = False, colour: bool = False
) -> Examples:
    """A textured disc that moves and bends in front of a plain background.

    The points are a 5x5 grid.

    Parameters
    ----------
    count : int
        How many images.
    size : int
        Their width and height, in pixels.
    seed : int
        Sets both the texture and the motion.
    sequence : bool
        Make the motion smooth, with the first frame at rest.
    colour : bool
        RGB in place of grey.

    Examples
    --------
    >>> autoaam.synthetic.blobs(3, 48, colour=True).images.shape
    (3, 48, 48, 3)
    """
    random = np.random.default_rng(seed)
    noise = random.standard_normal((3 if colour else 1, 256, 256))
    noise[1:] = noise[:1] + 0.5 * noise[1:]
    texture = sum(sigma * gaussian_filter(noise, (0, sigma, sigma)) for sigma in (3, 9))
    texture = np.asarray(140 + 40 * texture / np.std(texture))
    if sequence:
        amounts = np.sin(np.outer(np.arange(count), random.uniform(0.08, 0.25, 7)))
    else:
        amounts = random.uniform(-1, 1, (count, 7))

    def to_rest(z: Array, a: Array) -> Array:
        """From the image to the disc, both from -1 to 1."""
        z = (z - 0.12 * (a[0] + 1j * a[1])) * np.exp(0.08 * a[2] + 0.15j * a[3])
        bend = (
            a[4] * np.sin(3 * z.imag) + 1j * a[5] * np.sin(3 * z.real) + a[6] * np.cos(3 * z.real)
        )
        return np.asarray(z + 0.04 * bend)

    axis = np.linspace(-1, 1, size)
    grid = np.add.outer(1j * np.linspace(-0.4, 0.4, 5), np.linspace(-0.4, 0.4, 5)).ravel()
    images, points = [], []
    for a in amounts:
        rest = to_rest(np.add.outer(1j * axis, axis), a)
        at = 127.5 * (1 + np.array([rest.imag, rest.real]))
        inside = np.clip((0.72 - np.abs(rest)) * size / 2, 0, 1)
        planes = [40 + inside * (map_coordinates(plane, at, order=1) - 40) for plane in texture]
        images.append(np.dstack(planes).clip(0, 255).round().astype(np.uint8))
        estimate = grid
        for _ in range(40):  # the warp is near the identity, so this finds its inverse
            estimate = estimate + grid - to_rest(estimate, a)
        points.append((meshes.as_points(estimate) + 1) * (size - 1) / 2)
    pixels = np.array(images)
    return Examples(pixels if colour else pixels[..., 0], np.array(points))
