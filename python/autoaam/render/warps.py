"""Smooth warps of a whole canvas, from a mesh that may cover only a part of it."""

from typing import NamedTuple

import numpy as np

from .._core import blur_by_tent
from ..datatypes.arrays import Array
from ..geometry import meshes
from ..geometry.meshes import Mesh

Size = tuple[int, int]  # width and height

NODES_PER_CELL = 5  # of the mesh, so that the lattice rounds its creases and loses little else
RADIUS = 0.25  # of the displacements into the background, relative to the mesh's size
MIN_AREA = 0.05  # of a lattice cell in the image, as a fraction of its area under the pose
STRETCH_BAND_RATIO = (
    3  # the band of background that is stretched, in widths of the gap that it fills
)


class SimilarityTransform(NamedTuple):
    """z -> factor z + shift, for points x + iy."""

    factor: complex = 1
    shift: complex = 0

    def __call__(self, points: Array) -> Array:
        return np.asarray(self.factor * points + self.shift)

    def inverse(self) -> SimilarityTransform:
        return SimilarityTransform(1 / self.factor, -self.shift / self.factor)

    def compose(self, first: SimilarityTransform) -> SimilarityTransform:
        return SimilarityTransform(
            self.factor * first.factor, self.factor * first.shift + self.shift
        )


class Warp(NamedTuple):
    """The image position of every `step`-th pixel of a canvas."""

    nodes: Array  # (rows, columns), as x + iy
    step: int

    @classmethod
    def identity(cls, size: Size, step: int) -> Warp:
        x, y = (step * np.arange((length - 1) // step + 2, dtype=np.float32) for length in size)
        return cls(x + np.complex64(1j) * y[:, None], step)

    def apply_transform(self, similarity: SimilarityTransform) -> Warp:
        return Warp(similarity(self.nodes), self.step)


def apply_tent_filter(values: Array, radius: int) -> Array:
    """Return `values` tent-filtered along the last two axes, in time independent of `radius`."""
    result = np.array(values, np.float32, order="C")
    blur_by_tent(result, values.shape[-1], values.shape[-2], radius)
    return result


def create_lattice(mesh: Mesh, shape: Array, size: Size) -> Warp:
    cell = np.sqrt(2 * np.abs(meshes.areas(mesh, meshes.as_points(shape))).mean())
    return Warp.identity(size, int(np.clip(cell / NODES_PER_CELL, 1, 2 + max(size) / 128)))


def interpolate_on_lattice(mesh: Mesh, shape: Array, values: Array, lattice: Warp) -> Array:
    """(2, rows, columns): complex values of the vertices at the nodes. NaN outside the mesh."""
    result = np.empty((*lattice.nodes.shape, 2), np.float32)
    vertices = shape / lattice.step
    mesh.flow(meshes.as_points(vertices), meshes.as_points(vertices + values), result)
    return np.ascontiguousarray(result.transpose(2, 0, 1))


def _fill_by_diffusion(displacements: Array, max_radius: float) -> Array:
    """Fill the NaN smoothly, fading to 0. Blurring from wide to narrow is a quick diffusion."""
    is_valid = ~np.isnan(displacements)
    filled = np.zeros_like(displacements)
    for radius in np.unique(np.geomspace(1, max(max_radius, 1), 6).astype(int))[::-1]:
        filled = apply_tent_filter(np.where(is_valid, displacements, filled), radius)
    return filled


def _remove_folds(displacements: Array, step: int) -> Array:
    """Smooth `displacements` where they fold. This terminates: a constant field has no fold."""
    radius = 1.0
    while True:
        dx, dy = np.diff(displacements, axis=2) / step, np.diff(displacements, axis=1) / step
        dx[0] += 1
        dy[1] += 1
        folded = np.zeros(displacements.shape[1:], np.float32)
        ends = slice(-1), slice(1, None)
        for row in ends:
            for column in ends:  # a bilinear cell folds first at one of its corners
                u, v = dx[:, row], dy[:, :, column]
                folded[row, column] += u[0] * v[1] - u[1] * v[0] < MIN_AREA
        if not folded.any():
            return displacements
        fraction = np.minimum(apply_tent_filter(folded, int(radius)) * (2 * radius + 1) ** 2, 1)
        displacements = displacements + fraction * (
            apply_tent_filter(displacements, int(radius)) - displacements
        )
        radius *= 1.2


def _compress_positions(positions: Array, gap: float, margin: float) -> Array:
    """Map `positions` from [-gap, inf) to [0, inf). Those above `margin` are unchanged."""
    knee = min(margin, STRETCH_BAND_RATIO * gap)
    if gap <= 0 or knee <= 0:
        return positions
    depth = np.maximum(knee - positions, 0)
    return np.asarray(positions + depth - depth / (1 + depth * (gap / knee / (knee + gap))))


def compress_into_image(points: Array, visible: Array, size: Size, fixed: Array) -> Array:
    """Compress `points` so that `visible` lie within `size`. The bounds of `fixed` do not move."""
    axes = []
    for get_axis, length in zip((np.real, np.imag), size, strict=True):
        last = length - 1
        low, high = get_axis(visible).min(initial=0), get_axis(visible).max(initial=last)
        compressed = _compress_positions(get_axis(points), -0.5 - low, get_axis(fixed).min())
        axes.append(
            last
            - _compress_positions(
                last - compressed, high - last - 0.5, last - get_axis(fixed).max()
            )
        )
    return np.asarray(axes[0] + 1j * axes[1])


def measure_distance_outside(points: Array, size: Size) -> Array:
    """Return each point's distance from an image of `size`, or 0 inside it."""
    x, y = points.real, points.imag
    return np.asarray(np.hypot(x - x.clip(0, size[0] - 1), y - y.clip(0, size[1] - 1)))


def clamp_warp_to_image(warp: Warp, canvas: Size, image: Size, fixed: Array) -> Warp:
    """Stretch the background where the image would end before the canvas does."""
    covering = warp.nodes.copy()  # the last nodes lie beyond the canvas, so clamp them to it
    for lines, length in zip((covering.T, covering), canvas, strict=True):
        lines[-1] = lines[-2] + (lines[-1] - lines[-2]) * ((length - 1) % warp.step / warp.step)
    return Warp(compress_into_image(warp.nodes, covering, image, fixed), warp.step)


def create_warp(
    mesh: Mesh, target: Array, source: Array, background: SimilarityTransform, size: Size
) -> Warp:
    """The warp that takes the shape `target` on a canvas to `source` in an image, without folds.

    Shapes are x + iy. Away from the mesh, the warp fades into `background`.
    """
    lattice = create_lattice(mesh, target, size)
    step, nodes = lattice.step, lattice.nodes
    radius = RADIUS * max(np.ptp(target.real), np.ptp(target.imag)) / step
    displacements = interpolate_on_lattice(
        mesh, target, background.inverse()(source) - target, lattice
    )
    x, y = _remove_folds(_fill_by_diffusion(displacements, radius), step)
    return Warp(nodes + x + 1j * y, step).apply_transform(background)
