"""Marked images whose points are in another order, or have another shape than the others."""

import numpy as np
import pytest
from helpers import compute_distances

import autoaam
from autoaam.geometry.shape_outliers import find_misnumbered_images, find_shape_outliers

POINTS = [0, 1, 4, 7, 10, 13, 19, 21, 22]


@pytest.fixture(scope="module")
def examples():
    return autoaam.synthetic.blobs(10, 64)


def create_marks(examples, wrong_points):
    marks = {str(row): points[POINTS] for row, points in enumerate(examples.points[:5])}
    return marks | {"2": wrong_points}


@pytest.mark.parametrize("transform", [np.eye(2), [[0, 2], [-2, 0]], [[-1, 0], [0, 1]]])
def test_rotated_or_mirrored_marks_are_no_outliers(examples, transform):
    marks = create_marks(examples, examples.points[2, POINTS] @ transform)
    assert find_shape_outliers(marks) == find_misnumbered_images(marks) == []


def test_unusual_pose_is_an_outlier_but_not_misnumbered(examples):
    points = examples.points[2, POINTS]
    points[:3] += (40, -30)
    assert find_shape_outliers(create_marks(examples, points)) == ["2"]
    assert find_misnumbered_images(create_marks(examples, points)) == []


@pytest.mark.parametrize("is_permutation", [True, False])
def test_one_wrong_image_among_five_does_not_affect_the_others(examples, random, is_permutation):
    truth = examples.points[:, POINTS]
    wrong = np.roll(truth[2], 2, axis=0) if is_permutation else random.uniform(5, 60, (9, 2))
    marks = create_marks(examples, wrong)
    run = autoaam.build(examples.images, marks=marks, training_steps=0)
    assert compute_distances(run.transfer()[5:], truth[5:]).max() < 0.5
    np.testing.assert_array_equal(run.transfer()[2], wrong)
    assert any("of 2 are in another point order" in note for note in run.notes) == is_permutation
    assert "marks of 2 disagree" in run.disputed_marks(marks)[0]

    corrected = run.updated({2: truth[2]}, images=examples.images)
    assert corrected.notes == corrected.disputed_marks(corrected.marks) == []
    assert compute_distances(corrected.transfer(), truth).max() < 0.5


def test_marks_with_a_common_offset_are_reported(examples):
    marks = create_marks(examples, examples.points[2, POINTS] + (7, 0))
    run = autoaam.build(examples.images, marks=marks, training_steps=0)
    assert "marks of 2 disagree" in run.disputed_marks(marks)[0]
