"""Training the cascade: each stage's resolution follows from the held-out error before it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil

import numpy as np

from .._core import HEATMAP_STRIDE, LandmarkModel, LandmarkStage, Network, ObjectFrame
from ..config import LandmarkConfig
from ..datatypes.arrays import Array
from ..execution.context import ExecutionContext
from ..execution.decisions import record_decision
from ..features.dinov2 import TOKEN_DEPTH
from .augmentation import choose_augmentation
from .calibration import initialize_calibration, measure_errors
from .examples import ASSUMED_PRIOR_ERROR, Example, compute_point_medians
from .images import ExampleImages, TokenSource
from .object_frame import PoseStatistics, align_shapes, estimate_frame, should_normalize_pose
from .self_training import run_self_training
from .stage_training import StageTrainer
from .symmetry import PATCH_SIZE, Reflection, find_bilateral_symmetry, match_side_views

MIN_RESOLUTION = 64  # a smaller object is enlarged to this
MAX_SYMMETRY_EXAMPLES = 20


def is_solved_by_mesh(distances: Array, sizes: Array, config: LandmarkConfig) -> bool:
    """Whether the mesh's (examples, points) leave-one-out `distances` leave nothing to learn."""
    limits = np.maximum(config.solved_error * sizes, config.solved_pixel_error)
    ratios = np.ma.masked_invalid(distances / limits[:, None])
    return bool(
        ratios.mean() < 1
        and ratios.mean(axis=0).max() < config.solved_point_ratio
        and ratios.max() < config.solved_max_ratio
    )


@dataclass(frozen=True)
class Cascade:
    model: LandmarkModel
    held_out: list[Example]  # whose priors are the cascade's predictions before it trained on them


@dataclass(frozen=True)
class CascadeTrainer:
    examples: Sequence[Example]  # annotated images first, then any tracked neighbours
    unannotated: Sequence[Example]
    images: ExampleImages
    statistics: PoseStatistics
    frame: ObjectFrame
    reflection: Reflection | None
    is_sequence: bool
    config: LandmarkConfig
    context: ExecutionContext

    @classmethod
    def prepare(
        cls,
        examples: Sequence[Example],
        unannotated: Sequence[Example],
        images: ExampleImages,
        frame: ObjectFrame | None,
        mesh_size: float,
        is_sequence: bool,
        config: LandmarkConfig,
        context: ExecutionContext,
    ) -> CascadeTrainer:
        """Estimate the symmetry, and the `frame` unless it is given. `mesh_size` is in pixels."""
        annotated = [example for example in examples if example.parent_name is None]
        statistics = align_shapes(annotated, mesh_size)
        reflection = match_side_views(annotated, statistics)
        if frame is None:
            # In a frame that undoes reflections, the left and right sides would look the same.
            has_sides = reflection is not None and reflection.indices != sorted(reflection.indices)
            normalizes_pose = not has_sides and should_normalize_pose(annotated, statistics, config)
            frame = estimate_frame(annotated, statistics, normalizes_pose, config)
        if reflection is None:
            sample = annotated[:MAX_SYMMETRY_EXAMPLES]
            pyramids = images.load_pyramids(sample, frame, HEATMAP_STRIDE / PATCH_SIZE)
            reflection = find_bilateral_symmetry(sample, pyramids, frame.reference, config)
            frame.symmetric_indices = [] if reflection is None else reflection.indices
        elif frame.normalizes_pose:
            reflection = None  # the frame removes it
        record_decision(
            f"Object frame: normalizes_pose={frame.normalizes_pose}, "
            f"reflected crops={reflection is not None}, {len(frame.search_poses)} search poses"
        )
        return cls(
            examples,
            unannotated,
            images,
            statistics,
            frame,
            reflection,
            is_sequence,
            config,
            context,
        )

    @cached_property
    def _scored(self) -> list[Example]:
        return [example for example in self.examples if example.prior is not None]

    def _select_held_out(self) -> list[Example]:
        config, scored = self.config, self._scored
        count = min(ceil(config.held_out_fraction * len(scored)), config.max_held_out_count)
        if len(scored) < config.min_example_count:
            count = 0
        return [scored[(2 * index + 1) * len(scored) // (2 * count)] for index in range(count)]

    def _measure_prior_errors(self, examples: Sequence[Example]) -> Array:
        if not examples:
            return np.full((1, len(self.frame.reference)), ASSUMED_PRIOR_ERROR)
        return measure_errors(self.frame, examples, [example.get_prior() for example in examples])

    def _choose_cell_size(self, prior_errors: Array) -> float:
        config = self.config
        limit = config.max_sequence_resolution if self.is_sequence else config.max_resolution
        limit = min(limit, config.max_upsampling * np.median(self.statistics.sizes))
        # The upper quartile of the images counts, since a fine network cannot recover far misses.
        image_error = np.quantile(np.nanmedian(prior_errors, axis=1), 0.75) + 1e-9
        resolution = min(max(config.prior_error_pixels / image_error, config.min_resolution), limit)
        return float(HEATMAP_STRIDE / max(resolution, MIN_RESOLUTION))

    def _make_stage_trainer(
        self, label: str, cell_size: float, point_errors: Array, held_out: Sequence[Example]
    ) -> StageTrainer:
        example = self.examples[0]
        pose = self.frame.estimate_pose(example.pose_points, example.image_diagonal)
        image_cells = np.divide(example.image_size, cell_size * abs(pose.factor))
        augmentation = choose_augmentation(
            self.frame,
            self.statistics,
            self.reflection,
            cell_size,
            point_errors,
            self._measure_prior_errors(self._scored),
            image_cells,
            self.images.token_source is not None,
            self.config,
        )
        record_decision(f"{label}: {HEATMAP_STRIDE / cell_size:.0f} pixels across the object")
        return StageTrainer(
            self.examples,
            held_out,
            self.images,
            self.frame,
            cell_size,
            augmentation,
            label,
            self.config,
            self.context,
        )

    def _train_stage(
        self,
        label: str,
        network: Network,
        prior_errors: Array,
        held_out: Sequence[Example],
        step_count: int | None,
        *,
        is_first: bool,
    ) -> tuple[LandmarkStage, list[Example]] | None:
        """Return a stage, and `held_out` with its predictions as the priors."""
        config, prior_error = self.config, float(np.nanmean(prior_errors))
        cell_size = self._choose_cell_size(prior_errors)
        trainer = self._make_stage_trainer(
            label, cell_size, compute_point_medians(prior_errors), held_out
        )
        # A precise prior leaves errors at the annotations' scatter, which self-training repeats.
        self_training_steps = 0
        if is_first and self.unannotated and prior_error > config.self_training_error:
            self_training_steps = config.self_training_steps
            if step_count is not None:
                self_training_steps = min(self_training_steps, step_count // 4)
                step_count -= self_training_steps
        initial = initialize_calibration(self.frame, prior_errors, self.examples)
        result = trainer.train(network, initial, step_count, may_search=is_first)
        if result is None:
            return None
        stage, predictions = result
        if self_training_steps:
            stage = run_self_training(trainer, stage, self.unannotated, self_training_steps)
        pairs = zip(held_out, predictions, strict=True)
        return stage, [replace(example, prior=points) for example, points in pairs]

    def train(self, step_count: int | None) -> Cascade | None:
        """Return one or two stages, or None if the mesh alone has the lower held-out error."""
        config, errors = self.config, self._measure_prior_errors(self._scored)
        network = Network.initialize(len(self.frame.reference), 0, 0)
        label, held_out = "Training the network", self._select_held_out()
        first = self._train_stage(label, network, errors, held_out, step_count, is_first=True)
        if first is None:
            return None
        (stage, held_out), label = first, "Training the fine network"
        stages, errors = [stage], self._measure_prior_errors(held_out)
        zoom = stage.cell_size / self._choose_cell_size(errors)
        if len(held_out) >= config.min_example_count and zoom >= config.min_stage_zoom:
            fine = self._train_stage(
                label, stage.network, errors, held_out, step_count, is_first=False
            )
            if fine is not None:
                stages, held_out = [stage, fine[0]], fine[1]
        return Cascade(LandmarkModel(self.frame, stages), held_out)

    def train_with_tokens(
        self, cascade: Cascade | None, token_source: TokenSource, step_count: int | None
    ) -> Cascade | None:
        """Return a stage that also reads tokens, and refines `cascade` or else the mesh."""
        held_out = self._select_held_out() if cascade is None else cascade.held_out
        errors = self._measure_prior_errors(self._scored if cascade is None else held_out)
        if step_count is None and np.nanmean(errors) < self.config.self_training_error:
            return None  # tokens are too coarse to improve on that
        trainer = replace(self, images=replace(self.images, token_source=token_source))
        network = Network.initialize(len(self.frame.reference), TOKEN_DEPTH, 0)
        label = "Training the network on tokens"
        result = trainer._train_stage(label, network, errors, held_out, step_count, is_first=False)
        return result and Cascade(LandmarkModel(self.frame, [result[0]]), result[1])

    def adapt_model(self, model: LandmarkModel, token_source: TokenSource | None) -> LandmarkModel:
        """Return `model` after a short training on the examples. Its calibration is kept."""
        cascade_trainer = replace(self, images=replace(self.images, token_source=token_source))
        steps, stages = range(self.config.fine_tuning_steps), []
        for index, stage in enumerate(model.stages):
            label, errors = (
                f"Fine-tuning network {index + 1}",
                np.array(stage.calibration.prior_errors),
            )
            trainer = cascade_trainer._make_stage_trainer(label, stage.cell_size, errors, ())
            network = trainer.run_steps(stage.network, steps, (), 0)
            stages.append(LandmarkStage(network, stage.cell_size, stage.calibration))
        return LandmarkModel(model.frame, stages)
