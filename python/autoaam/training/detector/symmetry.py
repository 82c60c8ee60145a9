"""Deciding whether the images of a set show an object's handedness."""

import cmath
from dataclasses import replace

import numpy as np

from ...datatypes.arrays import Array
from ...detection.part_model import Detector
from ...detection.pose_prior import PoseConstraints
from ...execution.decisions import record_decision
from .group_matching import Candidates, MatchedGroup

MIN_SAMPLE_SIZE = 8  # images that are matched with and without reflection
MIN_UPRIGHT_FRACTION = 0.85  # for 16 images, a symmetric object reaches it once in 500 sets


def _get_best_matches(candidates: Candidates) -> tuple[Array, Array]:
    """Return the (images, 2) scores and absolute rotations, without and with reflection."""
    values = [
        max(
            (
                (match.score, abs(cmath.phase(match.pose.factor)))
                for match in matches
                if match.pose.mirrored == is_mirrored
            ),
            default=(0, 0),
        )
        for matches in candidates.values()
        for is_mirrored in (False, True)
    ]
    scores, rotations = np.array(values).T.reshape(2, -1, 2)
    return scores, rotations


def measure_mirror_similarity(scores: Array, chance: float) -> float:
    """Return the upper quartile of the worse reflection's score, relative to the better's.

    Both are measured above `chance`.
    """
    ratios = 1 - np.ptp(scores, axis=1) / np.maximum(scores.max(axis=1) - chance, chance)
    return float(np.quantile(ratios, 0.75))


def is_upright_with_reflections(scores: Array, rotations: Array, max_rotation: float) -> bool:
    """Whether the better reflection is upright nearly always, and the other one upside down.

    A slender fish is nearly symmetric about its horizontal axis, so a half turn matches one that
    faces the other way almost as well as a reflection does. The difference is small but consistent.
    """
    better, worse = np.take_along_axis(rotations, np.argsort(-scores, axis=1), axis=1).T
    return bool(
        len(scores) >= MIN_SAMPLE_SIZE
        and np.mean(better < max_rotation) >= MIN_UPRIGHT_FRACTION
        and np.median(worse) > np.pi - max_rotation
    )


def constrain_reflections(
    group: MatchedGroup, detector: Detector, candidates: Candidates
) -> PoseConstraints:
    """Return the group's constraints, without reflections if the object is too symmetric."""
    config, constraints = group.problem.config, group.pose_constraints
    annotated_rows = [row for row in group.matches if row in group.problem.marks]
    if any(group.matches[row].pose.mirrored for row in annotated_rows):
        return constraints
    # Where few images are unannotated, or none, annotated ones complete the sample.
    if len(annotated_rows) > 1 and len(candidates) < MIN_SAMPLE_SIZE:
        rows = annotated_rows[: MIN_SAMPLE_SIZE - len(candidates)]
        candidates = {**candidates, **group.find_candidates(detector, rows, both_reflections=True)}
    if not candidates:
        return constraints
    scores, rotations = _get_best_matches(candidates)
    # A failed match is equally poor in both reflections. Without annotations, though, the best
    # matches are those that the template was fitted to, and they exaggerate its asymmetry.
    best = scores.max(axis=1)
    is_counted = best >= (np.median(best) if annotated_rows else -np.inf)
    similarity = measure_mirror_similarity(scores[is_counted], config.chance)
    if similarity < ((3 + config.symmetric) / 4 if constraints.mirrored else config.symmetric):
        decision = "allowed"
    elif not constraints.any_rotation and is_upright_with_reflections(
        scores, rotations, config.upright
    ):
        decision, constraints = (
            "allowed, and half turns not",
            replace(constraints, any_rotation=False),
        )
    else:
        decision, constraints = "disabled", replace(constraints, mirrored=False)
    record_decision(f"Reflections: {decision} (mirror similarity {similarity:.2f})")
    return constraints
