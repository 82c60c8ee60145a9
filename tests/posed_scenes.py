"""Runs with exact meshes that cover only the object, at any pose on a textured background."""

import numpy as np
from scipy.ndimage import gaussian_filter, map_coordinates

from autoaam import Model, Run
from autoaam.datatypes.table import Table
from autoaam.geometry import meshes

GRID = np.add.outer(1j * np.linspace(-1, 1, 7), np.linspace(-1, 1, 7)).ravel()
# Red dots, at vertices of the mesh, that are symmetric about x = 0.
DOTS = np.array([-2 - 1j, 2 - 1j, -1 + 2j, 1 + 2j, 0]) / 3


def deform_points(points, width, skew):
    """Apply a symmetric deformation of amplitude `width`, and an asymmetric one of `skew`."""
    return points + width * points.real * points.imag + skew * points.imag**2


def render_scene(
    width=0.0, skew=0.0, *, centre=80 + 70j, factor=36, size=(160, 140), blue=90, seed=None
):
    """Return an image, its mesh and its dot positions. A `seed` adds noise."""
    pixels = np.add.outer(1j * np.arange(size[1]), np.arange(size[0]))
    rest = local = (pixels - centre) / factor
    for _ in range(25):
        rest = rest + (local - deform_points(rest, width, skew)) * (np.abs(local) < 2)
        rest = rest.real.clip(-9, 9) + 1j * rest.imag.clip(-9, 9)
    inside = np.clip((1 - np.abs(rest)) * 20, 0, 1) * (np.abs(local) < 2)
    noise = np.zeros(pixels.shape)
    if seed is not None:
        noise = gaussian_filter(np.random.default_rng(seed).standard_normal(pixels.shape), 0.6)
    red = 200 * np.exp(-((np.abs(rest[..., None] - DOTS) / 0.08) ** 2)).sum(axis=2)
    image = np.dstack(
        [20 + inside * red, 150 + 30 * noise - 60 * inside, 30 + inside * (blue - 30)]
    )
    shape, dots = (centre + factor * deform_points(points, width, skew) for points in (GRID, DOTS))
    return image.round().astype(np.uint8), shape, dots


def create_run(scenes, flipped=(), names=None):
    """Return a run and its images, of which the indices in `flipped` are mirrored."""
    images, shapes, _ = zip(*scenes, strict=True)
    points, count = meshes.as_points(np.array(shapes)), len(images)
    model = Model.from_landmarks(images, points, diagonal=100, levels=1)
    table = Table(
        index=np.arange(count),
        names=np.array(names or [str(i) for i in range(count)]),
        sizes=np.array([image.shape[1::-1] for image in images]),
        times=np.full(count, np.nan),
        flipped=np.isin(np.arange(count), flipped),
        shapes=points.astype(np.float32),
        confidence=np.ones(count),
        status=np.zeros(count, np.uint8),
        appearance_params=np.zeros((count, model.appearance_modes), np.float32),
        rms_error=np.zeros(count),
    )
    input_images = [image[:, ::-1] if i in flipped else image for i, image in enumerate(images)]
    return Run(model.with_points(np.empty((0, 2))), table, False, {}), input_images


def locate_dots(image, expected):
    """Return the centroids of the red dots near `expected`."""
    steps = np.add.outer(1j * np.arange(-6, 7), np.arange(-6, 7)).ravel()
    centres = np.array(expected)
    for _ in range(4):
        at = centres[:, None] + steps
        red = map_coordinates(image[..., 0].astype(float), [at.imag, at.real], order=1)
        weights = np.maximum(red - 60, 0)
        assert weights.any(axis=1).all()
        centres = (weights * at).sum(axis=1) / weights.sum(axis=1)
    return centres


def compute_shape_error(points, expected):
    """Return the maximum residual in pixels after a least-squares similarity transform."""
    fitted = np.polyval(np.polyfit(expected, points, 1), expected)
    return np.abs(fitted - points).max()
