"""Training one stage's network: early stopping on held-out examples, then annealing on all."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .. import _core
from .._core import Augmentation, Calibration, LandmarkStage, Network, ObjectFrame, Pyramid
from ..config import LandmarkConfig
from ..datatypes.arrays import Array
from ..execution.context import ExecutionContext, map_in_threads
from .calibration import Evaluation, calibrate_stage, compute_mean_error, measure_errors
from .examples import Example
from .images import ExampleImages

AVERAGE_DECAY = 0.98
MIN_SUPPORT = 1e-6
FALSE_SUPPORT_MARGIN = 1.2

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class StageTrainer:
    examples: Sequence[Example]
    held_out: Sequence[Example]  # a part of `examples`, with this stage's priors
    images: ExampleImages
    frame: ObjectFrame
    cell_size: float
    augmentation: Augmentation
    label: str  # for progress and checkpoints
    config: LandmarkConfig
    context: ExecutionContext

    @cached_property
    def _training_examples(self) -> list[_core.TrainingExample]:
        return self.images.load_training_examples(self.examples, self.frame, self.cell_size)

    @cached_property
    def _held_out_images(self) -> list[Pyramid]:
        return self.images.load_pyramids(self.held_out, self.frame, self.cell_size)

    def _list_sample_indices(self, excluded: Sequence[Example]) -> list[int]:
        """Return the indices to draw from. Annotated frames outweigh their tracked neighbours."""
        names = {example.name for example in excluded}
        derived_count = sum(example.parent_name is not None for example in self.examples)
        repeat_count = max(round(derived_count / (len(self.examples) - derived_count)), 1)
        return [
            index
            for index, example in enumerate(self.examples)
            if (example.parent_name or example.name) not in names
            for _ in range(1 if example.parent_name else repeat_count)
        ]

    def run_steps(
        self, network: Network, steps: range, excluded: Sequence[Example], final_rate: float
    ) -> Network:
        """Train for `steps`. The learning rate falls linearly to `final_rate` times its start.

        The result is a checkpoint, from which an interrupted build continues identically.
        """
        key = f"{self.label} {steps.start}-{steps.stop}"
        seed = int(self.context.random.integers(2**62))
        if saved := self.context.checkpoints.load_arrays(key):
            return Network(network.point_count, network.token_depth, saved["weights"])
        config, augmentation = self.config, self.augmentation
        trainer = _core.NetworkTrainer(network, self._training_examples, augmentation, seed)
        indices = self._list_sample_indices(excluded)
        crop_cells = augmentation.columns * augmentation.rows
        batch_size = 2 * int(np.clip(round(config.batch_cells / crop_cells / 2), 2, 4))
        for step in range(len(steps)):
            self.context.progress(f"{self.label} (to step {steps.stop})", step / len(steps))
            rate = config.learning_rate * min((step + 1) / config.warmup_steps, 1)
            rate *= 1 + (final_rate - 1) * step / len(steps)
            trainer.run_step(indices, batch_size, rate, AVERAGE_DECAY, self.context.threads)
        network = trainer.get_network()
        self.context.checkpoints.save_arrays(key, {"weights": network.weights})
        return network

    def evaluate(self, network: Network, initial: Calibration, may_search: bool) -> Evaluation:
        """Calibrate `network` on the held-out examples, as the inference routine would see them."""

        def detect_landmarks(typical_support: float, priors: list[Array]) -> list[_core.Detection]:
            calibration.typical_support = typical_support
            stage = LandmarkStage(network, self.cell_size, calibration)
            locator = _core.LandmarkLocator(_core.LandmarkModel(self.frame, [stage]))
            return list(
                map_in_threads(
                    lambda pair: locator.detect(0, *pair, self.images.token_source),
                    zip(self._held_out_images, priors, strict=True),
                    self.context.threads,
                )
            )

        def calibrate_detections(detections: list[_core.Detection]) -> Evaluation:
            return calibrate_stage(
                self.frame, self.cell_size, calibration, self.held_out, detections
            )

        # With a reliable prior and a negligible typical support, the locator never searches.
        calibration, priors = initial.copy(), [example.get_prior() for example in self.held_out]
        calibration.prior_reliability = 1
        if not may_search:
            return calibrate_detections(detect_landmarks(MIN_SUPPORT, priors))
        at_annotations = detect_landmarks(
            MIN_SUPPORT, [example.complete_points for example in self.held_out]
        )
        support = max(np.median([detection.support for detection in at_annotations]), 0.01)
        calibration.prior_reliability = initial.prior_reliability
        detections = detect_landmarks(support, priors)
        evaluation = calibrate_detections(detections)

        # A search that moved away from a better prior is a false positive at that support.
        errors, prior_errors = (
            np.nanmean(measure_errors(self.frame, self.held_out, points), axis=1)
            for points in (evaluation.predictions, priors)
        )
        false_supports = [
            detection.support
            for detection, is_worse in zip(detections, errors > 2 * prior_errors, strict=True)
            if detection.is_relocated and is_worse
        ]
        if not false_supports:
            return evaluation
        required = FALSE_SUPPORT_MARGIN * max(false_supports)
        required /= max(calibration.prior_reliability, 0.5) ** 2
        calibration.min_relocation_support = max(calibration.min_relocation_support, required)
        return calibrate_detections(detect_landmarks(support, priors))

    def _list_checkpoints(self, step_count: int | None) -> list[int]:
        config = self.config
        if step_count is not None:
            return [round(step_count / (1 + config.annealing_fraction))]
        limit = np.clip(config.steps_per_example * len(self.examples), *config.step_range)
        doubling_count = round(np.log2(limit / config.first_checkpoint))
        return [config.first_checkpoint << power for power in range(doubling_count + 1)]

    def train(
        self, network: Network, initial: Calibration, step_count: int | None, *, may_search: bool
    ) -> tuple[LandmarkStage, list[Array]] | None:
        """Return the stage and its held-out predictions, or None if they are worse than the priors.

        With `step_count`, exactly that many steps are run, and the stage is always returned.
        """
        config, held_out, step = self.config, self.held_out, 0
        evaluation = Evaluation(initial, [], np.inf)
        if held_out:
            priors = [example.get_prior() for example in held_out]
            prior_error = compute_mean_error(measure_errors(self.frame, held_out, priors))
            for checkpoint in self._list_checkpoints(step_count):
                network = self.run_steps(network, range(step, checkpoint), held_out, 1)
                previous_error, step = evaluation.error, checkpoint
                evaluation = self.evaluate(network, initial, may_search)
                message = "%s, step %d: held-out error %.4f object sizes, and %.4f without it"
                logger.info(message, self.label, step, evaluation.error, prior_error)
                if evaluation.error > previous_error * (
                    1 + config.noise_margin / 8 / len(held_out)
                ):
                    break
            # Few held-out images give a noisy estimate, and the final network trains on them too.
            limit = prior_error * (1 + config.noise_margin / len(held_out))
            if step_count is None and evaluation.error > limit:
                return None
        if step_count is None:
            step_count = round(step * (1 + config.annealing_fraction))
        network = self.run_steps(network, range(step, step_count), (), 0)
        stage = LandmarkStage(network, self.cell_size, evaluation.calibration)
        return stage, evaluation.predictions
