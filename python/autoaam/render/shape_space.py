"""Decomposing a mesh into a pose and a normalised shape, with weights on the object."""

import numpy as np

from ..datatypes.arrays import Array
from ..geometry import meshes
from ..model import Model
from ..run import Run
from .compositing import Photo
from .object_weights import compute_object_weights
from .warps import SimilarityTransform, Size, Warp, clamp_warp_to_image, create_warp

MAX_STRETCH_FRACTION = 0.08  # of a photograph, that is stretched at a textured edge
MAX_POSES = 200  # evenly sampled, from which the typical pose is selected


def fit_to_canvas(image: Size, canvas: Size) -> SimilarityTransform:
    """Return the largest similarity transform that centres `image` within `canvas`."""
    scale = min(canvas[0] / image[0], canvas[1] / image[1])
    inner, outer = (complex(width - 1, height - 1) / 2 for width, height in (image, canvas))
    return SimilarityTransform(scale, outer - scale * inner)


class ShapeSpace:
    """Shapes are x + iy. A normalised shape is similarity-aligned to the base shape."""

    def __init__(self, model: Model) -> None:
        self.mesh = model.mesh
        self.weights = compute_object_weights(model)
        self._fractions = self.weights / self.weights.sum()
        vertices = meshes.as_complex(self.mesh.vertices)
        self.base = vertices - vertices @ self._fractions
        self.radius = float(np.sqrt(np.abs(self.base) ** 2 @ self._fractions))  # RMS, of the object

    def estimate_pose(self, shape: Array) -> SimilarityTransform:
        """Return the transform from the normalised shape to `shape`, by weighted least squares."""
        weighted = self._fractions * self.base.conj()
        factor = shape @ weighted / (self.base @ weighted).real
        return SimilarityTransform(complex(factor), complex(shape @ self._fractions))

    def remove_pose(self, shape: Array) -> Array:
        return self.estimate_pose(shape).inverse()(shape)

    def compute_mean_shape(self, run: Run, rows: Array) -> Array:
        shapes = (meshes.as_complex(run.table.shapes[row].astype(float)) for row in rows)
        return np.asarray(sum(map(self.remove_pose, shapes)) / len(rows))

    def estimate_typical_pose(self, run: Run) -> tuple[SimilarityTransform, Size]:
        """Return a robust mean pose and the median image size, for all of a run's groups."""
        rows = np.flatnonzero(run.table.get_modelled_mask())
        width, height = np.median(run.table.sizes[rows], axis=0).astype(int).tolist()
        poses = np.array(
            [
                fit_to_canvas(run.table.sizes[row], (width, height)).compose(
                    self.estimate_pose(meshes.as_complex(run.table.shapes[row]))
                )
                for row in rows[:: -(-len(rows) // MAX_POSES)]
            ]
        )
        # The mean of the closest half: that of all is undefined if the rotations are uniform.
        scaled = poses * [self.radius, 1]
        distances = np.linalg.norm(scaled - scaled[:, None], axis=2)
        nearest = np.argsort(distances[np.median(distances, axis=1).argmin()])[
            : len(poses) // 2 + 1
        ]
        factor, shift = poses[nearest].mean(axis=0)
        factor = np.abs(poses[nearest, 0]).mean() * np.exp(1j * np.angle(factor))
        return SimilarityTransform(complex(factor), complex(shift)), (width, height)

    def warp(
        self,
        photo: Photo,
        target: Array,
        size: Size,
        background: SimilarityTransform | None = None,
        *,
        exact: bool = False,
    ) -> Warp:
        """Return the warp of `photo` to `target`. By default, the background follows the pose.

        Outside the photograph, a uniform edge is replicated. A textured one would leave streaks,
        so there the object is stretched too, unless `exact` is true.
        """
        if background is None:
            background = self.estimate_pose(photo.shape).compose(
                self.estimate_pose(target).inverse()
            )
        warp = create_warp(self.mesh, target, photo.shape, background, size)
        fixed = photo.shape[self.weights > 0.9 * self.weights.max()]
        if not exact:
            band = np.where(
                photo.textured_edges, MAX_STRETCH_FRACTION * np.array(photo.size), -np.inf
            )
            fixed = meshes.as_complex(meshes.as_points(fixed).clip(band[0], photo.size - band[1]))
        return clamp_warp_to_image(warp, size, photo.size, fixed)

    def remove_folds(self, shape: Array) -> Array:
        return meshes.as_complex(self.mesh.unfold(meshes.as_points(shape)))
