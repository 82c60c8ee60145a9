"""Saragih and Goecke's automatic landmark selection."""

import numpy as np
from numpy.typing import ArrayLike
lazy from scipy.ndimage import distance_transform_edt, gaussian_filter
lazy from scipy.spatial import KDTree

from ... import _greedy
from ..._core import Error
from ...datatypes.arrays import Array, Box, as_image
from ...geometry import meshes
from ...geometry.meshes import Mesh
from ...geometry.region import Region

SPACING = 7.0  # pixels, as in their experiments


def cornerness(image: ArrayLike, sigma: float = 1.5) -> Array:
    """Saliency: the smaller eigenvalue of the structure tensor, summed over channels.

    Parameters
    ----------
    image : (H, W) or (H, W, 3) array
    sigma : float
        Of the Gaussian window, in pixels.

    Returns
    -------
    (H, W) array, in (image units / pixel) squared.

    Examples
    --------
    >>> autoaam.cornerness(examples.images[0]).shape
    (64, 64)
    """
    pixels = np.atleast_3d(as_image(image)).astype(np.float32)
    dy, dx = np.gradient(pixels, axis=(0, 1))
    xx, xy, yy = (
        gaussian_filter(product.sum(axis=2), sigma) for product in (dx * dx, dx * dy, dy * dy)
    )
    return np.asarray(np.maximum((xx + yy) / 2 - np.hypot((xx - yy) / 2, xy), 0), np.float32)


def select_landmarks(
    image: ArrayLike,
    *,
    roi: ArrayLike | None = None,
    mask: ArrayLike | None = None,
    spacing: float = SPACING,
    threshold: float = 0.002,
) -> Mesh:
    """A Delaunay mesh on an image's most salient points and the border of the region.

    Parameters
    ----------
    image : (H, W) or (H, W, 3) array
        For a set of images, their mean.
    roi : (x, y, width, height), optional
        The region, in pixels.
    mask : (H, W) array, optional
        The region, as its non-zero pixels.
    spacing : float
        The minimum distance between landmarks, in pixels.
    threshold : float
        The minimum cornerness of a landmark, as a fraction of the highest.

    Returns
    -------
    A mesh, with `vertices` (n, 2) and `triangles` (m, 3).

    Examples
    --------
    >>> autoaam.select_landmarks(examples.images[0], spacing=10).triangles.shape[1]
    3
    """
    if not spacing >= 1:
        raise Error(f"spacing is {spacing}, but must be at least 1")
    saliency = cornerness(image)
    height, width = saliency.shape
    region = Region.from_selection((width, height), roi, mask)
    x, y, box_width, box_height = region.box
    ys, xs = np.ogrid[:height, :width]
    allowed = (np.abs(xs - x - box_width / 2) <= box_width / 2 - spacing) & (
        np.abs(ys - y - box_height / 2) <= box_height / 2 - spacing
    )
    if region.mask is not None:
        allowed &= region.mask
    saliency *= allowed
    inner = _greedy.pick(saliency, spacing, threshold * saliency.max())
    points = np.vstack([inner, _list_border_points(region.box, 2 * spacing)])
    if region.mask is not None:
        points = np.vstack([points, _select_points_around_mask(region.mask, points, spacing)])
    return region.trim_mesh(meshes.select_triangles(points, meshes.triangulate_points(points)))


def _list_border_points(box: Box, spacing: float) -> Array:
    vertices = meshes.grid(box, spacing).vertices
    on_border = (vertices == vertices.min(axis=0)) | (vertices == vertices.max(axis=0))
    return np.asarray(vertices[on_border.any(axis=1)])


def _select_points_around_mask(mask: Array, existing_points: Array, spacing: float) -> Array:
    """Return points just outside `mask`, which keep the triangles that touch it small."""
    distance = distance_transform_edt(~mask)
    ring = ((distance > 0) & (np.abs(distance - spacing) < 1)).astype(np.float32)
    points = _greedy.pick(ring, spacing, 0)
    inside = ((points > existing_points.min(axis=0)) & (points < existing_points.max(axis=0))).all(
        axis=1
    )
    return np.asarray(points[inside & (KDTree(existing_points).query(points)[0] >= spacing)])
