"""Self-training: a stage's most certain predictions on unannotated images become examples."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from .._core import LandmarkLocator, LandmarkModel, LandmarkStage, estimate_landmarks
from ..datatypes.arrays import Array
from ..imaging.source import Raster
from .examples import Example
from .stage_training import StageTrainer

MAX_RADIUS_RATIO = 2  # of a labelled point's uncertainty to its image's median


def _predict_examples(
    trainer: StageTrainer, stage: LandmarkStage, examples: Sequence[Example]
) -> tuple[Array, Array, Array, Array]:
    """Return the points, their uncertainty in object sizes, their visibility, and the supports."""
    locator = LandmarkLocator(LandmarkModel(trainer.frame, [stage]))

    def predict_image(example: Example, raster: Raster) -> tuple[Array, Array, Array, float]:
        step = locator.get_finest_step(example.mesh_points, example.image_diagonal)
        pyramid = raster.pyramid(trainer.images.channels, finest_step=step)
        posterior = locator.locate(pyramid, example.mesh_points, None, None)
        landmarks = estimate_landmarks(posterior)
        radii = np.array(landmarks.uncertainty) / posterior.object_size
        return landmarks.points, radii, np.array(landmarks.visibility), posterior.support

    predictions = trainer.images.convert(examples, predict_image)
    points, radii, visibility, supports = map(np.array, zip(*predictions, strict=True))
    return points, radii, visibility, supports


def run_self_training(
    trainer: StageTrainer, stage: LandmarkStage, unannotated: Sequence[Example], step_count: int
) -> LandmarkStage:
    """Return `stage` after `step_count` more steps, half of whose crops have predicted labels."""
    points, radii, visibility, supports = _predict_examples(trainer, stage, unannotated)
    weights = visibility + 1e-6
    scores = np.average(radii, axis=1, weights=weights) / (supports + 1e-6)
    is_certain = radii < MAX_RADIUS_RATIO * np.median(radii, axis=1, keepdims=True)
    labels = np.where((is_certain & (visibility > 0.5))[..., None], points, np.nan)
    labelled = [
        replace(example, points=labels[row], mesh_points=points[row])
        for row, example in enumerate(unannotated)
        if scores[row] <= np.quantile(scores, trainer.config.self_training_fraction)
    ]
    trainer = replace(trainer, examples=[*trainer.examples, *labelled], label="Self-training")
    network = trainer.run_steps(stage.network, range(step_count), (), 0)

    # Its own labels make a network more confident, which is no evidence that it is more accurate.
    trained = LandmarkStage(network, stage.cell_size, stage.calibration)
    later_radii = _predict_examples(trainer, trained, unannotated)[1]
    gain = max(np.average(radii, weights=weights) / np.average(later_radii, weights=weights), 1)
    calibration = stage.calibration.copy()
    calibration.error_gain *= gain
    calibration.error_floors = gain * np.array(calibration.error_floors)
    return LandmarkStage(network, stage.cell_size, calibration)
