"""A smooth outline for a model whose mesh is made of whole grid cells."""

import numpy as np
from PIL import Image, ImageDraw

from ..datatypes.arrays import Array
from ..geometry import meshes
from ..geometry.meshes import Mesh

SMOOTHING_ITERATIONS = 4
SUBDIVISION_COUNT = 3
MIN_TURNING_ANGLE = 1e-3  # radians


def _find_boundary_loops(mesh: Mesh) -> list[list[int]]:
    """Return the vertex indices along each boundary loop, in the triangles' orientation."""
    edges = set(map(tuple, mesh.triangles[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2).tolist()))
    successors: dict[int, list[int]] = {}
    for start, end in sorted(edges):
        if (end, start) not in edges:
            successors.setdefault(start, []).append(end)
    loops = []
    for first, remaining in successors.items():
        while remaining:
            loop = [first]
            while (vertex := successors[loop[-1]].pop()) != first:
                loop.append(vertex)
            loops.append(loop)
    return loops


def _smooth_loop(polygon: Array, orientation: float) -> Array:
    """Return the complex `polygon`, low-pass filtered, inset, and rounded by Chaikin's scheme."""
    corners = polygon
    for _ in range(SMOOTHING_ITERATIONS):
        polygon = (np.roll(polygon, 1) + 2 * polygon + np.roll(polygon, -1)) / 4
    normals = orientation * 1j * np.exp(1j * np.angle(np.roll(polygon, -1) - np.roll(polygon, 1)))
    # The inset clears the inner corners of a staircase, and is zero along a straight side.
    depths = ((corners - polygon) * normals.conj()).real.clip(0)
    polygon = polygon + normals * np.max([np.roll(depths, step) for step in range(-2, 3)], axis=0)
    for _ in range(SUBDIVISION_COUNT):
        steps = np.roll(polygon, -1) - polygon
        polygon = (polygon[:, None] + steps[:, None] * [0.25, 0.75]).ravel()
    return np.asarray(polygon)


class SmoothOutline:
    """The outline of a mesh. That of a convex mesh, such as a rectangle, is the mesh's own."""

    def __init__(self, mesh: Mesh) -> None:
        vertices = meshes.as_complex(mesh.vertices)
        first, second, third = vertices[mesh.triangles[0]]
        orientation = float(np.sign(((second - first).conj() * (third - first)).imag))
        loops, is_convex = [], True
        for loop in _find_boundary_loops(mesh):
            edges = np.roll(vertices[loop], -1) - vertices[loop]
            turning_angles = orientation * np.angle(edges * np.roll(edges, 1).conj())
            is_convex &= bool(turning_angles.min() > -MIN_TURNING_ANGLE)
            if turning_angles.sum() > 0:  # it is not a hole
                loops.append(meshes.as_points(_smooth_loop(vertices[loop], orientation)))
        self._loops = [] if is_convex else [mesh.locate(points) for points in loops]

    def compute_loops(self, shape: Array) -> list[Array]:
        """Return the (points, 2) polygons of the outline on `shape`; none for a convex mesh."""
        return [anchors.place(shape[None])[0] for anchors in self._loops]

    def clip(self, is_covered: Array, shape: Array) -> Array:
        """Return the (H, W) mask `is_covered` of the mesh `shape`, within the outline."""
        if not self._loops:
            return is_covered
        mask = Image.new("1", (is_covered.shape[1], is_covered.shape[0]))
        for loop in self.compute_loops(shape):
            ImageDraw.Draw(mask).polygon(loop.ravel().tolist(), 1)
        return np.asarray(is_covered & np.asarray(mask))
