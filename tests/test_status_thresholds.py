"""Estimating a set's status thresholds from the scores of its sample."""

import numpy as np
import pytest

from autoaam._core import MatchScores, MeshFit
from autoaam.config import SetConfig
from autoaam.workflows.mesh_model import MeshModel


@pytest.fixture(scope="module")
def mesh_model(directory_run):
    return MeshModel(directory_run.model)


def classify_sample(mesh_model, sample, left_out_quality, other_class_count=0):
    """Return the statuses of `sample`: pairs of a quality and a relative part score.

    The last `other_class_count` pairs are of a second class of object.
    """
    typical_score = mesh_model.model.core.detector.typical_score
    scores = [
        MatchScores(quality=quality, part_score=ratio * typical_score, is_searched=True)
        for quality, ratio in sample
    ]
    is_member = np.arange(len(sample)) < len(sample) - other_class_count
    thresholds = mesh_model.estimate_set_thresholds(
        scores, left_out_quality, is_member, ~is_member, SetConfig()
    )
    calibrated = mesh_model.with_thresholds(thresholds)
    return [calibrated.classify_status(MeshFit(scores=values)).name for values in scores]


@pytest.mark.parametrize(
    ("quality", "part_score_ratio", "expected"),
    [(0.7, 1, "ok"), (0.6, 1, "doubtful"), (0.2, 0.3, "outlier"), (0.2, 1, "doubtful")],
    ids=["typical", "weak", "unrelated", "atypical texture"],
)
def test_status_is_relative_to_the_typical_scores(mesh_model, quality, part_score_ratio, expected):
    sample = [(0.9, 1)] * 9 + [(quality, part_score_ratio)]
    assert classify_sample(mesh_model, sample, 0.9) == ["ok"] * 9 + [expected]


def test_set_with_a_low_left_out_quality_is_doubtful_and_has_no_outliers(mesh_model):
    sample = [(0.6, 1)] * 9 + [(0.1, 0.3)]
    assert classify_sample(mesh_model, sample, 0.6) == ["ok"] * 9 + ["outlier"]
    assert classify_sample(mesh_model, sample, 0.3) == ["doubtful"] * 10


def test_outlier_threshold_separates_a_second_class(mesh_model):
    sample = [(0.9, 1)] * 8 + [(0.7, 0.9)] * 3
    assert classify_sample(mesh_model, sample, 0.9) == ["ok"] * 11
    assert classify_sample(mesh_model, sample, 0.9, 3) == ["ok"] * 8 + ["outlier"] * 3
