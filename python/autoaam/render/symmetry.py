"""Symmetrising a mean shape without point correspondences.

The average is compared with its own mirror image: first for the axis, then for a small warp.
"""

import numpy as np
lazy from scipy.ndimage import map_coordinates
lazy from scipy.optimize import minimize

from ..aam.appearance import create_appearance_level
from ..datatypes.arrays import Array
from ..geometry import meshes
from ..model import Model
from .shape_space import ShapeSpace
from .warps import SimilarityTransform, apply_tent_filter

RADIUS = 40  # the object's RMS radius, in the pixels of the images that are compared
HALF_SIZE = 3 * RADIUS  # of those images
SIZE = 2 * HALF_SIZE + 1
CENTRE = HALF_SIZE * (1 + 1j)
ANGLE_COUNT = 45  # candidate angles of the axis
MAX_ASYMMETRY = 0.45  # of a symmetric object, as `_find_symmetry_axis` measures it
WINDOW_RADII = (10,) * 8 + (5,) * 8  # the radius over which each step of the warp is smooth


def _sample_plane(plane: Array, points: Array) -> Array:
    return np.asarray(map_coordinates(plane, [points.imag, points.real], order=1, mode="nearest"))


def _render_detail(model: Model, params: Array, shape: Array) -> Array:
    """Render the code, high-pass filtered to remove one-sided shading. 0 outside the mesh."""
    appearance = model.core.appearance
    pixels, is_covered = create_appearance_level(model.mesh, appearance).frame.draw(
        appearance.pca.decode(params), meshes.as_points(shape + CENTRE), SIZE, SIZE
    )
    sums = np.array([np.atleast_3d(pixels).mean(axis=2), is_covered], float)
    fine, coarse = (
        samples[0] / (samples[1] + 1e-9)
        for samples in (apply_tent_filter(sums, 1), apply_tent_filter(sums, 5))
    )
    detail = (fine - coarse) * is_covered
    return np.asarray(np.tanh(detail / (2 * detail[is_covered].std() + 1e-30)))


def _compute_axis_transform(axis: Array) -> SimilarityTransform:
    """Return the transform that maps `axis`, an angle and an offset, to x = 0."""
    return SimilarityTransform(np.exp(-1j * axis[0]), -axis[1])


def _find_symmetry_axis(detail: Array) -> tuple[SimilarityTransform, float]:
    """Return the best axis, and its asymmetry as a fraction of the median over the angles.

    So a round outline alone, which suits every axis, does not count.
    """
    xs, ys = np.arange(1, 2 * RADIUS, 3), np.arange(-2 * RADIUS, 2 * RADIUS, 3)
    half = (xs + 1j * ys[:, None]).ravel()
    weights = np.exp(-0.5 * np.abs(half / RADIUS) ** 2)

    def measure_asymmetry(axis: Array) -> float:
        inverse = _compute_axis_transform(axis).inverse()
        right, left = (
            _sample_plane(detail, inverse(positions) + CENTRE) for positions in (half, -half.conj())
        )
        return float(weights @ (right - left) ** 2 / (weights @ (right**2 + left**2) + 1e-30))

    rotation, shift = np.pi / ANGLE_COUNT, RADIUS / 16
    axes = np.reshape(
        np.meshgrid(rotation * np.arange(ANGLE_COUNT), shift * np.arange(-8, 9)), (2, -1)
    ).T
    scores = np.array([measure_asymmetry(axis) for axis in axes])
    start = axes[scores.argmin()]
    median_score = np.median(scores.reshape(-1, ANGLE_COUNT).min(axis=0))
    simplex = start + np.array([[0, 0], [rotation / 2, 0], [0, shift / 2]])
    best = minimize(
        measure_asymmetry, start, method="Nelder-Mead", options={"initial_simplex": simplex}
    )
    return _compute_axis_transform(best.x), best.fun / (min(median_score, 1) + 1e-12)


def _estimate_symmetrising_flow(detail: Array) -> Array:
    """Return the flow u for which detail(p + u) is symmetric. Each side takes half of it."""
    pixels = np.arange(SIZE) + 1j * np.arange(SIZE)[:, None]
    displacements = np.zeros_like(pixels)
    for radius in WINDOW_RADII:
        samples = _sample_plane(detail, pixels + displacements)
        is_valid = (samples != 0) & (samples[:, ::-1] != 0)
        y, x = np.gradient(samples + samples[:, ::-1]) * is_valid / 2
        half_difference = (samples[:, ::-1] - samples) / 2
        # Lucas and Kanade's normal equations, damped where the gradient is weak.
        xx, yy, xy, xe, ye = apply_tent_filter(
            np.array([x * x, y * y, x * y, x * half_difference, y * half_difference]), radius
        )
        xx, yy = (value + 0.3 * (xx + yy).mean() + 1e-12 for value in (xx, yy))
        step = apply_tent_filter(
            np.array([yy * xe - xy * ye, xx * ye - xy * xe]) / (xx * yy - xy**2), radius
        )
        displacements += step[0] + 1j * step[1]
    return np.asarray(displacements)


class SymmetryAxis:
    """The axis of symmetry of an appearance on a normalised shape."""

    def __init__(
        self, model: Model, shape_space: ShapeSpace, target_shape: Array, params: Array
    ) -> None:
        self._model, self._params, self._scale = model, params, RADIUS / shape_space.radius
        self.transform, asymmetry = _find_symmetry_axis(
            _render_detail(model, params, self._scale * target_shape)
        )
        self.is_symmetric = asymmetry < MAX_ASYMMETRY
        self._shape = self.transform(self._scale * target_shape)

    def compute_symmetric_shape(self) -> Array:
        """Return the shape on which the appearance is symmetric about x = 0."""
        displacements = _estimate_symmetrising_flow(
            _render_detail(self._model, self._params, self._shape)
        )
        symmetric = self._shape
        for _ in range(8):  # a fixed-point inversion, which converges for a small, smooth flow
            symmetric = self._shape - _sample_plane(displacements, symmetric + CENTRE)
        return np.asarray(symmetric / self._scale)

    def symmetrise_displacements(self, displacements: Array) -> Array:
        """Return the symmetric component of the vertex `displacements`."""
        symmetric, rotation = self.compute_symmetric_shape(), self.transform.factor
        counterparts = self._model.mesh.locate(
            meshes.as_points(-symmetric.conj()), meshes.as_points(symmetric)
        )
        original, displaced = meshes.as_complex(
            counterparts.place(
                meshes.as_points(np.array([symmetric, symmetric + rotation * displacements]))
            )
        )
        return np.asarray((displacements - (displaced - original).conj() / rotation) / 2)
