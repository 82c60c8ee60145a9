"""Congealing: aligning every image to the group's mean texture, from coarse to fine.

The group is a bounded sample. Its estimates are stored as stages, which align any other image.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ... import _core
from ..._core import Features, Pyramid
from ...alignment.constraints import make_annotation_springs
from ...alignment.level import (
    Aligned,
    Level,
    LevelAligner,
    compute_mean_texture,
    normalise_textures,
)
from ...alignment.stage import Stage, map_blocks, select_channels
from ...config import MethodConfig, StageConfig
from ...datatypes.arrays import Array, sample_evenly
from ...execution.context import ExecutionContext
from ...execution.decisions import select_candidate
from ...features.descriptors import normalize_rows
from ...geometry import meshes, points, smoothness
from ...geometry.meshes import Mesh
from ...geometry.region import Region
from .textures import GroupTextures, accumulate_textures


def compute_typical_quality(quality: Array) -> float:
    """Return the quality of a well aligned image, robust to failures in half of the images."""
    return max(float(np.quantile(quality, 0.75)), 1e-6)


@dataclass(frozen=True)
class Group:
    """Images that are aligned jointly. It is immutable: each step returns a new group."""

    images: Sequence[Pyramid]
    mesh: Mesh
    aligned: Aligned
    region: Region
    features: Features
    marks: points.Marks
    config: MethodConfig
    is_centred: bool  # whether the base shape is the mean shape, and not one frame's
    stages: tuple[Stage, ...] = ()
    textures: GroupTextures | None = None  # those that the last stage was estimated from

    def refine_stages(
        self, steps: Sequence[StageConfig], title: str, context: ExecutionContext
    ) -> Group:
        group = self
        for index, step in enumerate(steps):
            context.progress(title, index / len(steps))
            # The last stage is unconstrained, so that annotation noise does not affect other
            # images. Inference replaces its last round.
            is_last = index + 1 == len(steps)
            group = group.add_stage(
                step, context, constrain_to_annotations=not is_last, skip_last_round=is_last
            )
        return group

    def add_stage(
        self,
        step: StageConfig,
        context: ExecutionContext,
        *,
        constrain_to_annotations: bool,
        skip_last_round: bool = False,
    ) -> Group:
        config, (level, entry, group) = self.config.refining, self._resample_for_step(step)
        group = group._update_textures(partial(group._warp_block, level), step, context)
        error = group.aligned.error[group.find_inliers()].mean()
        history, stiffness = [-np.inf], self._compute_stiffness(step, level.frame_mesh, error)
        last_round = step.rounds + step.extra_rounds - 1
        for round_index in range(last_round + 1):
            aligned, is_inlier, textures = group.aligned, group.find_inliers(), group.textures
            assert textures is not None
            modes = self._estimate_shape_modes(level, aligned.shapes[is_inlier], context)
            exemplars = textures.exemplars, textures.exemplar_rows
            stage = Stage(
                step,
                level,
                entry,
                textures.mean,
                stiffness,
                modes,
                *exemplars,
                self.config,
                textures.left_out_means,
            )
            springs = {}
            if constrain_to_annotations:
                springs = make_annotation_springs(
                    level, aligned.shapes, aligned.quality, self.marks, config
                )
            if round_index == last_round:
                if not skip_last_round:
                    group = group._align_to_stage(stage, springs, context)
                break
            group = group._update_textures(
                group._make_block_aligner(stage, springs, keep_textures=True), step, context
            )
            history.append(group.aligned.quality[is_inlier].mean())
            if (
                round_index + 1 >= step.rounds
                and history[-1] - history[-2] < config.convergence_threshold
            ):
                group = replace(group, textures=textures)
                break
        return replace(group, stages=(*self.stages, stage))

    def measure_residual(self, step: StageConfig, context: ExecutionContext) -> tuple[Group, float]:
        """Return the group with its mean residual at `step`, and the median correlation."""
        level, _, sample = self.select_sample()._resample_for_step(step)
        warped = sample._warp_block(level, slice(None), context)[sample.find_inliers()]
        mean = compute_mean_texture(
            warped.textures, warped.robust_weights, np.ones(len(warped.shapes))
        )
        residual = np.einsum("nchw,nhw->", (warped.textures - mean) ** 2, warped.robust_weights)
        # A leave-one-out mean makes the correlation independent of the group size.
        rows = normalise_textures(warped.textures, level.mask)
        correlation = np.einsum("ij,ij->i", rows, normalize_rows(rows.sum(axis=0) - rows))
        error = np.full(len(self.images), residual / (warped.robust_weights.sum() + 1))
        group = replace(self, aligned=replace(self.aligned, error=error))
        return group, float(np.median(correlation))

    def select_sample(self) -> Group:
        """Return an unannotated subset that is large enough for measurements."""
        rows = slice(None, None, -(-len(self.images) // self.config.refining.residual_sample_size))
        return replace(self, images=self.images[rows], aligned=self.aligned[rows], marks={})

    def select_stiffness(self, context: ExecutionContext) -> Group:
        """Use a much stiffer last stage if its residual is as low: the deformation was noise."""
        config, stage = self.config.refining, self.stages[-1]
        step = stage.step.scale_stiffness(config.stiffness_factor)
        stiff = replace(stage, step=step, stiffness=config.stiffness_factor * stage.stiffness)
        rows = np.flatnonzero(self.find_inliers())[: config.residual_sample_size // 2]
        errors = {
            name: self._make_block_aligner(candidate, {}, keep_textures=False)(
                rows, context
            ).error.mean()
            for name, candidate in (("rigid", stiff), ("deformable", stage))
        }
        # The same images are aligned from the same meshes, so the margin can be small.
        if select_candidate("Last stage", errors, config.deformation_margin) == "deformable":
            return self
        return replace(self, stages=(*self.stages[:-1], stiff))

    def _resample_for_step(self, step: StageConfig) -> tuple[Level, _core.Anchors, Group]:
        """Return the level of `step`, its vertices on this mesh, and the group on its mesh."""
        scale = step.resolution / self.region.side
        level = Level(self.region.grid(step.cell / scale), scale, self.features)
        base = self.mesh.vertices
        if self.is_centred:
            inlier_shapes = self.aligned.shapes[self.find_inliers()]
            base = self.mesh.unfold(meshes.remove_pose(base, inlier_shapes).mean(axis=0))
        entry = self.mesh.locate(level.mesh.vertices, base)
        aligned = replace(
            self.aligned.drop_textures(), shapes=level.transfer_shapes(entry, self.aligned.shapes)
        )
        images = select_channels(step, self.images)
        return level, entry, replace(self, images=images, mesh=level.mesh, aligned=aligned)

    def _warp_block(self, level: Level, block: slice, context: ExecutionContext) -> Aligned:
        block_result = self.aligned[block]
        block_result.textures, block_result.robust_weights = level.warp(
            self.images[block], block_result.shapes, context.threads
        )
        return block_result

    def _make_block_aligner(
        self,
        stage: Stage,
        springs: Mapping[int, list[_core.PointConstraint]],
        *,
        keep_textures: bool,
    ) -> Callable[[slice | Array, ExecutionContext], Aligned]:
        """Return a function that aligns some rows to `stage`."""
        options, textures = stage.make_options(stage.step.iterations), self.textures
        aligner = LevelAligner(stage.level, stage.make_prior(), options)
        assert textures is not None

        def align_block(block: slice | Array, context: ExecutionContext) -> Aligned:
            rows = np.arange(len(self.images))[block]
            means = None if textures.left_out_means is None else textures.left_out_means[rows]
            thumbnails = (
                textures.thumbnails[rows] if len(textures.thumbnails) else textures.thumbnails
            )
            images, starts = [self.images[row] for row in rows], self.aligned.shapes[rows]
            constraints = {index: springs[row] for index, row in enumerate(rows) if row in springs}
            targets = stage.compute_targets(thumbnails, rows, means)
            return aligner.align(
                images, starts, targets, context, textures=keep_textures, marks=constraints
            )

        return align_block

    def _align_to_stage(
        self,
        stage: Stage,
        springs: Mapping[int, list[_core.PointConstraint]],
        context: ExecutionContext,
    ) -> Group:
        action = self._make_block_aligner(stage, springs, keep_textures=False)
        parts = map_blocks(action, len(self.images), stage.step, context)
        return replace(self, aligned=Aligned.concatenate_rows(list(parts)))

    def _update_textures(
        self,
        action: Callable[[slice, ExecutionContext], Aligned],
        step: StageConfig,
        context: ExecutionContext,
    ) -> Group:
        is_inlier = self.find_inliers()
        is_small = 2 < is_inlier.sum() < self.config.refining.small_group
        aligned, textures = accumulate_textures(
            action, is_inlier, self._select_exemplar_rows(step, is_inlier), step, is_small, context
        )
        return replace(self, aligned=aligned, textures=textures)

    def find_inliers(self) -> Array:
        """Return which images are aligned well enough to estimate the template from."""
        quality = self.aligned.quality
        min_quality = self.config.refining.min_inlier_quality * compute_typical_quality(quality)
        is_inlier = quality >= min(min_quality, np.sort(quality)[-2:][0])
        is_inlier[list(self.marks)] |= len(self.marks) > 1
        return np.asarray(is_inlier)

    def _compute_stiffness(
        self, step: StageConfig, mesh: Mesh, error: float
    ) -> smoothness.SparseMatrix:
        # A lower residual raises the weight of the data term against the prior.
        config = self.config.refining
        factor = np.sqrt((error + config.error_floor) / config.reference_error)
        cost = step.membrane * smoothness.make_membrane_energy(
            mesh
        ) + step.bending * smoothness.make_bending_energy(mesh)
        return float(factor) * cost

    def _estimate_shape_modes(
        self, level: Level, shapes: Array, context: ExecutionContext
    ) -> _core.Pca:
        """Return the main modes of the pose-normalised `shapes`, in frame pixels."""
        count = min(self.config.refining.freed_modes, len(shapes) // 4)
        options = _core.PcaOptions(max_modes=count, threads=context.threads)
        return _core.Pca().updated(meshes.remove_pose(level.frame_mesh.vertices, shapes), options)

    def _select_exemplar_rows(self, step: StageConfig, is_inlier: Array) -> Array:
        """Return the annotated rows, and others that are spread over the range of quality."""
        annotated_rows = np.array(list(self.marks), int)[: step.exemplars]
        others = np.setdiff1d(np.flatnonzero(is_inlier), annotated_rows)
        others = others[np.argsort(-self.aligned.quality[others], kind="stable")]
        rows = np.append(
            annotated_rows, others[sample_evenly(len(others), step.exemplars - len(annotated_rows))]
        )
        return np.sort(rows) if len(rows) > 3 else rows[:0]
