"""Calibrating one stage's fusion, uncertainty and visibility on held-out annotations."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from .._core import (
    Calibration,
    Detection,
    Landmarks,
    ObjectFrame,
    estimate_landmarks,
    fuse_detection,
)
from ..datatypes.arrays import Array
from .examples import Example, compute_distances, compute_point_medians

OUTLIER_RATIO = 5  # times a point's median error
BASE_OUTLIER_RATE, BASE_OUTLIER_COUNT = 0.03, 4  # a beta prior on each point's outlier rate
UNSCORED_OUTLIER_RATE = 0.5
PRIOR_SCALES, MODE_DEVIATIONS = (1, 2, 4, 8), (0.3, 0.6, 1.2, 2.4)
# The relative gain in held-out error that one image must show for each doubling of either.
SELECTION_MARGIN = 0.12
LOST_ERROR, PRECISE_ERROR = 0.15, 0.03  # an image's median error, in object sizes
FEW_EXAMPLES = 10
RELOCATION_SUPPORT = 0.45  # of the most that the visible points can give
COVERAGE = 0.92  # on the held-out images, which chose the weights; new ones have about 0.9
DEFAULT_RADIUS_RATIO = 1.75  # of the radius to the uncalibrated error estimate
MAX_COUNTED_ERROR = 0.5  # object sizes; a lost point is no worse for being further away
MIN_VISIBILITY_GAIN = 4


@dataclass(frozen=True)
class Evaluation:
    calibration: Calibration
    predictions: list[Array]  # for each held-out example
    error: float  # their mean, in object sizes


def measure_errors(
    frame: ObjectFrame, examples: Sequence[Example], predictions: Sequence[Array]
) -> Array:
    """Return (examples, points) distances in object sizes, with NaN where not annotated."""
    sizes = [abs(frame.estimate_pose(e.pose_points, e.image_diagonal).factor) for e in examples]
    return np.asarray(compute_distances(examples, predictions) / np.array(sizes)[:, None])


def compute_mean_error(errors: Array) -> float:
    return float(np.nanmean(errors.clip(max=MAX_COUNTED_ERROR)))


def initialize_calibration(
    frame: ObjectFrame, prior_errors: Array, examples: Sequence[Example]
) -> Calibration:
    """Return a stage's calibration before training, from its prior's (images, points) errors."""
    # A prior that is worse than an exemplar's is lost, which the search handles.
    medians = np.minimum(compute_point_medians(prior_errors), 2 * np.array(frame.exemplar_errors))
    outlier_counts = (prior_errors > OUTLIER_RATIO * medians).sum(axis=0)
    counts = np.isfinite(prior_errors).sum(axis=0) + BASE_OUTLIER_COUNT
    outlier_rates = (outlier_counts + BASE_OUTLIER_RATE * BASE_OUTLIER_COUNT) / counts
    # No other image can predict a point that one image has, so its measured error is meaningless.
    is_unscored = np.sum([example.is_annotated for example in examples], axis=0) < 2
    medians[is_unscored], outlier_rates[is_unscored] = medians.max(), UNSCORED_OUTLIER_RATE
    is_ever_hidden = np.any([example.is_hidden for example in examples], axis=0)
    image_errors = np.nanmedian(prior_errors, axis=1)
    is_lost = image_errors > max(LOST_ERROR, np.median(frame.exemplar_errors))
    visible_fraction = 1 - np.mean([example.is_hidden for example in examples])
    # With few examples, the network is no better than a precise mesh.
    is_weak = np.median(image_errors) < PRECISE_ERROR and len(examples) < FEW_EXAMPLES
    return Calibration(
        mode_deviation=1.2 if is_weak else 0.3,
        prior_reliability=1 - is_lost.mean(),
        min_relocation_support=RELOCATION_SUPPORT * visible_fraction,
        prior_errors=medians,
        outlier_rates=outlier_rates,
        error_floors=DEFAULT_RADIUS_RATIO * medians,
        visibility_gains=MIN_VISIBILITY_GAIN * is_ever_hidden,
        error_gain=DEFAULT_RADIUS_RATIO,
        typical_support=0.5,
    )


def calibrate_stage(
    frame: ObjectFrame,
    cell_size: float,
    initial: Calibration,
    held_out: Sequence[Example],
    detections: Sequence[Detection],
) -> Evaluation:
    """Choose the weights of prior and network by held-out error, then calibrate the radii."""

    def predict_landmarks(calibration: Calibration) -> list[Landmarks]:
        return [
            estimate_landmarks(fuse_detection(detection, frame, calibration, cell_size))
            for detection in detections
        ]

    def evaluate_calibration(prior_scale: float, mode_deviation: float) -> Evaluation:
        calibration = initial.copy()
        calibration.prior_scale, calibration.mode_deviation = prior_scale, mode_deviation
        predictions = [landmarks.points for landmarks in predict_landmarks(calibration)]
        error = compute_mean_error(measure_errors(frame, held_out, predictions))
        return Evaluation(calibration, predictions, error)

    def compute_cost(evaluation: Evaluation) -> float:
        chosen = evaluation.calibration
        steps = abs(np.log2(chosen.prior_scale / initial.prior_scale))
        steps += abs(np.log2(chosen.mode_deviation / initial.mode_deviation))
        return float(evaluation.error * (1 + steps * SELECTION_MARGIN / len(held_out)))

    best = min(
        (evaluate_calibration(*values) for values in product(PRIOR_SCALES, MODE_DEVIATIONS)),
        key=compute_cost,
    )
    calibration, errors = best.calibration, measure_errors(frame, held_out, best.predictions)

    floors = np.sqrt(compute_point_medians(errors) * calibration.prior_errors)
    floors = np.minimum(floors, 1.5 * compute_point_medians(errors))
    calibration.error_floors, calibration.error_gain = floors, 1
    radii = np.array([landmarks.uncertainty for landmarks in predict_landmarks(calibration)])
    ratios = compute_distances(held_out, best.predictions) / radii
    weight = len(held_out) / (len(held_out) + 2)
    gain = np.nanquantile(ratios, COVERAGE) ** weight * DEFAULT_RADIUS_RATIO ** (1 - weight)
    calibration.error_floors, calibration.error_gain = gain * floors, gain

    # The gain lifts all but the weakest twentieth of the visible points over a visibility of 0.5.
    presence = np.array([detection.presence for detection in detections])
    is_sampled = np.isfinite(errors) & (np.array(calibration.visibility_gains) > 0)
    if is_sampled.any():
        weak = np.quantile(presence[is_sampled], 0.05).clip(0.01, 1 / (1 + MIN_VISIBILITY_GAIN))
        calibration.visibility_gains = (
            (1 / weak - 1) / MIN_VISIBILITY_GAIN * np.array(initial.visibility_gains)
        )
    return best
