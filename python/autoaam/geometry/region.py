"""The part of an image that the model covers."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .._core import Error
from ..datatypes.arrays import Array, Box
from . import meshes, outline
from .meshes import Mesh
from .morphometry import compute_polygon_areas

MARGIN = 0.03  # of each side, excluded when no region is given
MIN_REGION_SIZE = 8  # pixels along a side


@dataclass(frozen=True)
class Region:
    box: Box
    image_size: tuple[int, int]  # width and height of the image that the box is in
    mask: Array | None = None
    outline: Array | None = None  # a convex polygon instead of a mask; it may leave the image

    @classmethod
    def from_selection(
        cls,
        image_size: tuple[int, int],
        roi: ArrayLike | None = None,
        mask: ArrayLike | None = None,
    ) -> Region:
        """The region from a box (x, y, width, height), a mask, or neither."""
        width, height = image_size
        if roi is not None and mask is not None:
            raise Error("give a region as roi or as mask, not both")
        if mask is not None:
            mask = np.asarray(mask) != 0
            box = _compute_mask_box(mask, image_size)
        elif roi is not None:
            box = _clip_box(roi, image_size)
        else:
            x, y = MARGIN * width, MARGIN * height
            box = x, y, width - 1 - 2 * x, height - 1 - 2 * y
        if min(box[2:]) < MIN_REGION_SIZE:
            raise Error(
                f"the region is {box[2]:.0f}x{box[3]:.0f} pixels inside the {width}x{height} "
                f"image, but each side needs at least {MIN_REGION_SIZE}"
            )
        return cls(box, image_size, mask)

    @classmethod
    def within(cls, polygon: Array, image_size: tuple[int, int]) -> Region:
        return cls(meshes.compute_bounds(polygon), image_size, outline=polygon)

    @property
    def area(self) -> float:
        if self.outline is not None:
            return float(compute_polygon_areas(self.outline[None])[0])
        return self.side**2 if self.mask is None else float(self.mask.sum())

    def contains_points(self, points: Array, radius: float) -> Array:
        """Return which `points` of the box are in the region, or within `radius` of a mask."""
        if self.outline is not None:
            return outline.is_inside_hull(self.outline, points)
        if self.mask is None:
            return np.ones(len(points), bool)
        low, high = ((points + sign * radius).clip(0).astype(int) for sign in (-1, 1))
        corners = np.hstack([low, high + 1]).tolist()
        return np.array(
            [self.mask[top:bottom, left:right].any() for left, top, right, bottom in corners]
        )

    @property
    def side(self) -> float:
        """The side of a square of the box's area."""
        return float(np.sqrt(self.box[2] * self.box[3]))

    @property
    def centre(self) -> complex:
        x, y, width, height = self.box
        return complex(x + width / 2, y + height / 2)

    def grid(self, cell: float) -> Mesh:
        return self.trim_mesh(meshes.grid(self.box, cell))

    def trim_mesh(self, mesh: Mesh) -> Mesh:
        """The triangles of a mesh that touch the region."""
        if self.outline is not None:
            inside = outline.is_inside_hull(self.outline, mesh.vertices)[mesh.triangles].any(axis=1)
            return meshes.select_triangles(mesh.vertices, mesh.triangles[inside])
        if self.mask is None:
            return mesh
        triangle, counts, _ = meshes.sum_spans(mesh, mesh.vertices, self.mask)
        touched = np.unique(triangle[counts > 0])
        return meshes.select_triangles(mesh.vertices, mesh.triangles[touched])

    def get_expected_pose(self, image_size: tuple[int, int], box: Box | None = None) -> Array:
        """Return the region's expected pose in an image: (a, b) of the complex map z -> a z + b.

        The region maps to `box` if that is given, and else to the same relative position.
        """
        x, y, width, height = self.box
        if box is None:
            x_scale, y_scale = np.divide(image_size, self.image_size)
            box = (
                (x + 0.5) * x_scale - 0.5,
                (y + 0.5) * y_scale - 0.5,
                width * x_scale,
                height * y_scale,
            )
        scale = np.sqrt(box[2] * box[3]) / self.side
        centre = complex(box[0] + box[2] / 2, box[1] + box[3] / 2)
        return np.array([scale, centre - scale * self.centre])


def _compute_mask_box(mask: Array, image_size: tuple[int, int]) -> Box:
    if mask.shape != image_size[::-1]:
        raise Error(f"the mask has shape {mask.shape}, but the image has {image_size[::-1]}")
    if not mask.any():
        raise Error("the mask is empty: it needs non-zero pixels where the object is")
    xs, ys = np.flatnonzero(mask.any(axis=0)), np.flatnonzero(mask.any(axis=1))
    return xs[0] - 0.5, ys[0] - 0.5, xs[-1] - xs[0] + 1.0, ys[-1] - ys[0] + 1.0


def _clip_box(roi: ArrayLike, image_size: tuple[int, int]) -> Box:
    values = np.asarray(roi, float)
    if values.shape != (4,) or not np.isfinite(values).all() or values[2:].min() <= 0:
        raise Error(f"the region must be x, y, width, height with a positive size, not {roi!r}")
    low = np.maximum(values[:2], 0)
    size = np.minimum(values[:2] + values[2:], image_size) - low
    if np.maximum(size, 0).prod() < 0.5 * values[2:].prod():
        raise Error(
            f"the region {','.join(f'{value:g}' for value in values)} lies wholly or mostly "
            f"outside the {image_size[0]}x{image_size[1]} image"
        )
    return low[0], low[1], size[0], size[1]
