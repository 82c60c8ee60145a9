"""Baker, Matthews and Schneider's construction of an AAM as image coding, as the paper gives it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .. import _core
from .._core import Features, Pca, Pyramid
from ..aam import shape_model
from ..aam.appearance import encode_appearance, estimate_appearance_basis
from ..aam.model_config import ModelConfig
from ..alignment.level import Aligned, Level, LevelAligner
from ..datatypes.arrays import Array
from ..execution.context import ExecutionContext
from ..geometry import meshes, smoothness
from ..geometry.meshes import Mesh
from ..geometry.region import Region

MESH_CELL_COUNT = 12  # along a side of the region
MIN_RESOLUTION = 24  # frame pixels across the region
MAX_ROUNDS = 10  # at each level
MIN_RELATIVE_GAIN = 0.01  # a level ends when a round lowers the coding error by a smaller fraction
DEFAULT_MODES = 4


@dataclass(frozen=True)
class LevelModel:
    """The model at one level of the pyramid."""

    level: Level
    shape: Pca
    appearance: _core.Appearance
    stiffness: float
    has_pose: bool

    def align_free_meshes(
        self, images: Sequence[Pyramid], starts: Array, context: ExecutionContext
    ) -> Aligned:
        """Eq. 14 with the prior of eq. 16, which leaves the current shape modes free."""
        level, pca = self.level, self.appearance.pca
        mesh = level.frame_mesh
        mean = pca.mean.reshape(-1, *level.mask.shape)
        # In the units of the data term, so that the images' brightness range does not matter.
        contrast = len(mean) * mean[:, level.mask > 0].var() + pca.total_variance / level.mask.sum()
        matrix = (
            self.stiffness
            * contrast
            * (smoothness.make_membrane_energy(mesh) + 4 * smoothness.make_bending_energy(mesh))
        )
        prior = smoothness.make_prior(mesh, matrix, self.shape.basis)
        options = _core.AlignOptions(damping=1e-4 * contrast, joint=True, remove_pose=self.has_pose)
        aligned = LevelAligner(level, prior, options, pca.basis).align(
            images, starts, mean, context
        )
        aligned.roughness /= 10 * contrast  # to about the units of the default method's features
        return aligned

    def fit_shape_params(
        self,
        images: Sequence[Pyramid],
        starts: Array,
        size: tuple[int, int],
        context: ExecutionContext,
    ) -> Array:
        """Return the meshes of eq. 15's parameters, by project-out inverse composition."""
        model = shape_model.assemble_model(
            self.level.mesh, size, self.shape, self.appearance, [], self.has_pose, True
        )
        options = _core.FitOptions(
            algorithm=_core.Algorithm.project_out, max_iterations=5, shape_prior=0
        )
        fits = _core.Fitter(model.core, options).fit_pyramids(
            list(images), list(starts), context.threads
        )
        return np.array([fit.shape for fit in fits])


@dataclass(frozen=True)
class BakerAligner:
    """Aligns further images through the pyramid that `train_baker_model` estimated."""

    levels: list[LevelModel]
    errors: list[float]  # the RMS coding error after each round

    def align(self, images: Sequence[Pyramid], shapes: Array, context: ExecutionContext) -> Aligned:
        for level_model in self.levels:
            aligned = level_model.align_free_meshes(images, shapes, context)
            shapes = aligned.shapes
        return aligned


def make_regular_mesh(region: Region) -> Mesh:
    return region.grid(region.side / min(MESH_CELL_COUNT, region.side / 4))


def train_baker_model(
    images: Sequence[Pyramid],
    expected_poses: Array,
    region: Region,
    resolution: float,
    model_config: ModelConfig,
    context: ExecutionContext,
) -> tuple[BakerAligner, Aligned]:
    """Minimise eq. 12 by its four alternating updates, coarse to fine, with falling stiffness."""
    mesh = make_regular_mesh(region)
    base = mesh.vertices
    shapes = meshes.apply_poses(base, expected_poses)
    shape = shape_model.estimate_shape_basis(
        mesh, base[None], model_config, context.threads
    )  # no modes yet
    modes = (
        DEFAULT_MODES if model_config.appearance_modes is None else model_config.appearance_modes
    )
    sizes = [resolution / 2**i for i in range(8) if i == 0 or resolution / 2**i >= MIN_RESOLUTION][
        ::-1
    ]
    # Progressive complexity: a near-similarity warp to the mean, then softer meshes with modes.
    schedule = [
        (sizes[0], 100.0, 0),
        *((size, 10.0, 0) for size in sizes[:-1]),
        (sizes[-1], 3.0, modes),
    ]

    aligner = BakerAligner([], [])
    for index, (size, stiffness, count) in enumerate(schedule):
        context.progress("Coding", index / len(schedule))
        level = Level(mesh, size / region.side, Features.intensity)
        previous_error = np.inf
        for _ in range(MAX_ROUNDS):
            # The appearance basis; the aligner finds the appearance parameters (eq. 13) as it goes.
            appearance = estimate_appearance_basis(level, images, shapes, count, context.threads)
            level_model = LevelModel(level, shape, appearance, stiffness, model_config.has_pose)
            free = level_model.align_free_meshes(images, shapes, context)
            change = np.log(meshes.estimate_pose_factors(base, free.shapes) / expected_poses[:, 0])
            # A mesh can diverge on a textureless image.
            has_diverged = (_core.compute_pose_cost(change.real, change.imag) > 0.3) | (
                free.visible < 0.5
            )
            free.shapes[has_diverged] = meshes.apply_poses(base, expected_poses[has_diverged])
            # The shape basis, with the mean warp held at the identity to stop any drift.
            centre = meshes.compute_mean_shape(base, meshes.undo_poses(free.shapes, expected_poses))
            shapes = level.transfer_shapes(mesh.locate(base, mesh.unfold(centre)), free.shapes)
            shape = shape_model.estimate_shape_basis(mesh, shapes, model_config, context.threads)
            appearance = estimate_appearance_basis(level, images, shapes, count, context.threads)
            level_model = LevelModel(level, shape, appearance, stiffness, model_config.has_pose)
            shapes = level_model.fit_shape_params(images, shapes, region.image_size, context)

            _, errors = encode_appearance(
                appearance.pca, *level.warp(images, shapes, context.threads)
            )
            aligner.errors.append(float(np.sqrt(np.mean(errors**2))))
            if aligner.errors[-1] >= (1 - MIN_RELATIVE_GAIN) * previous_error:
                break
            previous_error = aligner.errors[-1]
        aligner.levels.append(level_model)
    return aligner, level_model.align_free_meshes(images, shapes, context)
