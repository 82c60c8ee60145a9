"""One resolution of congealing: its estimates from a group, and their export to the core."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .. import _core
from .._core import Pyramid
from ..config import MethodConfig, StageConfig
from ..datatypes.arrays import Array
from ..detection.part_model import compute_exemplar_weights
from ..execution.context import ExecutionContext, map_in_threads
from ..features.descriptors import normalize_rows
from ..geometry import smoothness
from ..geometry.meshes import Mesh
from .level import Level

MAX_BLOCK_SIZE = 16  # images whose textures one thread holds
MIN_SPLIT_PIXELS = 150_000  # in all frames together; below it, blocks cost more than they save
THUMBNAIL_SIZE = 48  # the most samples across a texture for finding nearest exemplars


def map_blocks[Value](
    action: Callable[[slice, ExecutionContext], Value],
    count: int,
    step: StageConfig,
    context: ExecutionContext,
) -> Iterator[Value]:
    """Map `action` over slices that do not depend on the threads, in a multiple of four."""
    is_small = count * step.resolution**2 < MIN_SPLIT_PIXELS
    size = count if is_small else -(-count // (4 * -(-count // (4 * MAX_BLOCK_SIZE))))
    blocks = [slice(first, first + size) for first in range(0, count, size)]
    block_context = ExecutionContext(-(-context.threads // len(blocks)), context.random)
    return map_in_threads(
        lambda block: action(block, block_context), blocks, min(context.threads, len(blocks))
    )


def subsample_textures(step: StageConfig, textures: Array) -> Array:
    stride = int(np.ceil(step.resolution / THUMBNAIL_SIZE))
    return np.ascontiguousarray(textures[..., ::stride, ::stride])


def select_channels(step: StageConfig, images: Sequence[Pyramid]) -> Sequence[Pyramid]:
    return images if step.colour else [image.with_channels(1) for image in images]


@dataclass(frozen=True)
class Stage:
    step: StageConfig
    level: Level
    entry: _core.Anchors  # this level's vertices, anchored to the previous mesh
    target: Array
    stiffness: smoothness.SparseMatrix
    shape_pca: _core.Pca
    exemplars: Array  # textures of some of the group's images
    exemplar_rows: Array
    config: MethodConfig
    left_out_means: Array | None  # in a small group, `target` without each image

    def make_prior(self) -> _core.Smoothness:
        """Baker's eq. 16, with a Gaussian prior on the freed modes."""
        return smoothness.make_prior(
            self.level.frame_mesh,
            self.stiffness,
            self.shape_pca.basis,
            self.step.mode_cost / (self.shape_pca.variances + 1e-6),
            rest=self.shape_pca.mean.reshape(-1, 2),
        )

    def make_options(self, iterations: int) -> _core.AlignOptions:
        width, blur, floor = self.config.refining.robust
        return _core.AlignOptions(
            features=self.level.features,
            max_iterations=iterations,
            image_gradient=self.step.image_gradient,
            robust=_core.Robust(width=width, blur=blur, floor=floor),
        )

    def find_exemplar(self, row: int) -> int:
        """Return the index among the exemplars of the group's `row`, or -1."""
        return int(next(iter(np.flatnonzero(self.exemplar_rows == row)), -1))

    def compute_targets(self, thumbnails: Array, rows: Array, means: Array | None = None) -> Array:
        """Return each image's target: half the mean, and half its nearest other exemplars.

        `rows` are the images' rows in the group. `means` replaces the group's mean for each image.
        """
        mean = self.target if means is None else means
        if not len(self.exemplars):
            return mean
        similarity = thumbnails.reshape(len(thumbnails), -1) @ self._exemplar_thumbnails.T
        others = self.exemplar_rows != rows[:, None]
        weights = compute_exemplar_weights(similarity, others, self.config.matching.similarity_gain)
        targets = np.tensordot(weights / 2, self.exemplars, 1)
        targets += mean / 2
        return np.asarray(targets)

    @cached_property
    def _exemplar_thumbnails(self) -> Array:
        mask, thumbnails = (
            subsample_textures(self.step, self.level.mask),
            subsample_textures(self.step, self.exemplars),
        )
        means = np.einsum("echw,hw->ec", thumbnails, mask / mask.sum())[..., None, None]
        return normalize_rows(((thumbnails - means) * mask).reshape(len(means), -1))


def _transfer_through(shape: Array, stages: Sequence[Stage]) -> Array:
    for stage in stages:
        shape = stage.level.transfer_shapes(stage.entry, shape[None])[0]
    return shape


def locate_last_mesh(initial_mesh: Mesh, stages: Sequence[Stage]) -> Array:
    """Return the vertices of the last stage's mesh on the base shape of `initial_mesh`."""
    return _transfer_through(initial_mesh.vertices, stages)


def export_stages(stages: Sequence[Stage], channels: int) -> list[_core.Stage]:
    """Return the core's stages. The first starts from the last one's mesh, which is the model's."""
    exported = []
    for index, stage in enumerate(stages):
        level, previous = stage.level, stages[index - 1].level.mesh
        anchors = stage.entry
        if index == 0:
            vertices = level.mesh.vertices
            anchors = previous.locate(vertices, _transfer_through(vertices, stages[1:]))
        exported.append(
            _core.Stage(
                level.mesh,
                level.scale,
                anchors.place(previous.vertices[None])[0],
                channels if stage.step.colour else 1,
                stage.make_prior(),
                stage.make_options(stage.step.inference_iterations),
                _core.quantize_blocks(np.concatenate([stage.target[None], stage.exemplars])),
                stage.config.matching.similarity_gain,
            )
        )
    return exported
