"""A part that is displaced in only a few of the marked images."""

import numpy as np
import pytest
from moving_parts import BODY_POINTS, DISC, render_scene

import autoaam
from autoaam.landmarks import training
from autoaam.landmarks.augmentation import choose_augmentation

TYPICAL_POSITION, NEAR_POSITION, FAR_POSITION = (88, 66), (68, 80), (18, 86)


def render_poses(count, rare_rows, rare_position, seed=0):
    random = np.random.default_rng(seed)
    discs = np.array(
        [rare_position if row in rare_rows else TYPICAL_POSITION for row in range(count)]
    )
    images = [render_scene((0, 0), disc, random) for disc in discs]
    return images, np.concatenate([np.tile(BODY_POINTS, (count, 1, 1)), discs[:, None]], axis=1)


@pytest.mark.parametrize(
    ("rare_rows", "position"), [((), None), ((1,), NEAR_POSITION), ((1,), FAR_POSITION)]
)
def test_one_rare_pose_among_many_marks_needs_a_network(short_training, rare_rows, position):
    images, points = render_poses(22, rare_rows, position)  # the even rows are cross-validated
    run = autoaam.build(images, marks=dict(enumerate(points)))
    assert run.model.has_network == bool(rare_rows)


def test_saved_model_locates_a_part_in_its_rare_pose():
    images, points = render_poses(16, (1, 7), FAR_POSITION)
    run = autoaam.build(images, marks=dict(enumerate(points)), training_steps=240)
    images, expected = render_poses(4, (2,), FAR_POSITION, seed=1)
    actual = autoaam.apply(run.model, images).transfer()
    assert np.linalg.norm(actual - expected, axis=2)[:, DISC].max() < 3


def test_patch_of_a_rarely_displaced_point_is_exchanged(short_training, monkeypatch):
    augmentations = []

    def record_augmentation(*arguments):
        augmentations.append(choose_augmentation(*arguments))
        return augmentations[-1]

    monkeypatch.setattr(training, "choose_augmentation", record_augmentation)
    images, points = render_poses(12, (1,), NEAR_POSITION)
    autoaam.build(images, marks=dict(enumerate(points)))
    assert np.flatnonzero(augmentations[0].patch_displacements).tolist() == [DISC]
