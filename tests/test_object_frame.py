"""What the landmark network's training infers from the annotated shapes."""

import numpy as np
import pytest
from helpers import create_pyramid
from scipy.ndimage import gaussian_filter

from autoaam import _core
from autoaam.config import LandmarkConfig
from autoaam.geometry.meshes import as_complex, as_points
from autoaam.landmarks.calibration import initialize_calibration
from autoaam.landmarks.examples import Example
from autoaam.landmarks.object_frame import align_shapes, estimate_frame, should_normalize_pose
from autoaam.landmarks.symmetry import find_bilateral_symmetry, match_side_views

CONFIG = LandmarkConfig()
TOP_VIEW = np.array([-30j, -12 - 15j, 12 - 15j, 30j])  # snout, two ears, tail
SIDE_VIEW = np.array([30, 20 - 8j, 20 - 8j, -15j, -30, -20 + 12j, -20 + 12j, 10 + 12j])


def make_example(shape, prior_offset=0):
    points = as_points(shape + 50 + 50j)
    complete = np.nan_to_num(points, nan=50)
    return Example(
        "", (100, 100), points, np.isnan(points[:, 0]), complete, complete + prior_offset
    )


@pytest.mark.parametrize("is_mirrored", [False, True])
def test_fit_pose_recovers_a_similarity_from_incomplete_points(is_mirrored):
    factor = 2 * np.exp(0.7j)
    shape = 5 + 9j + factor * (-SIDE_VIEW.conj() if is_mirrored else SIDE_VIEW)
    shape[2] = np.nan
    pose = _core.fit_pose(as_points(SIDE_VIEW), as_points(shape))
    assert pose.mirrored == is_mirrored
    assert (pose.factor, pose.centre) == pytest.approx((factor, 5 + 9j))


@pytest.mark.parametrize(
    ("angles", "prior_offset", "expected"),
    [
        ([0, 0.1, -0.1, 0.05], 0.5, True),
        ([0, 0.1, -0.1, 0.05], 20, False),
        ([0, 2, 3, 5], 20, True),
    ],
)
def test_pose_is_normalized_for_a_reliable_mesh_or_a_rotating_object(
    angles, prior_offset, expected
):
    examples = [make_example(TOP_VIEW * np.exp(1j * angle), prior_offset) for angle in angles]
    assert should_normalize_pose(examples, align_shapes(examples, 0), CONFIG) == expected


def test_articulated_object_stays_in_the_image_frame(random):
    links = 15 * np.exp(1j * random.uniform(-2, 2, (12, 4)))
    examples = [make_example(shape, 20) for shape in np.cumsum(links, axis=1)]
    assert not should_normalize_pose(examples, align_shapes(examples, 0), CONFIG)


def test_single_point_takes_the_given_object_size():
    examples = [make_example(np.array([offset + 0j])) for offset in range(3)]
    frame = estimate_frame(examples, align_shapes(examples, 40), False, CONFIG)
    pose = frame.estimate_pose(examples[0].points, examples[0].image_diagonal)
    assert (pose.factor, pose.centre) == pytest.approx((40, 50 + 50j))


def test_side_views_exchange_the_points_that_opposite_sides_show():
    right_side, left_side = SIDE_VIEW.copy(), -SIDE_VIEW.conj()
    right_side[[1, 5]], left_side[[2, 6]] = np.nan, np.nan
    examples = [make_example(shape) for shape in (right_side, left_side, right_side)]
    reflection = match_side_views(examples, align_shapes(examples, 0))
    assert reflection.indices == [0, 2, 1, 3, 4, 6, 5, 7]


@pytest.mark.parametrize("is_symmetric", [True, False])
def test_bilateral_symmetry_needs_a_symmetric_appearance(random, is_symmetric):
    texture = gaussian_filter(random.normal(size=(101, 101)), 3)
    image = create_pyramid(texture + is_symmetric * texture[:, ::-1])
    examples = [make_example(TOP_VIEW)] * 3
    reference = align_shapes(examples, 0).reference
    reflection = find_bilateral_symmetry(examples, [image] * 3, reference, CONFIG)
    assert (reflection is not None) == is_symmetric
    if is_symmetric:
        assert reflection.indices == [0, 2, 1, 3]
        shape = as_complex(reference)
        mirrored = -(reflection.normal**2) * shape.conj()
        np.testing.assert_allclose(mirrored, shape[reflection.indices], atol=0.01)


def test_point_of_one_example_gets_the_widest_prior():
    shapes = np.array([TOP_VIEW + 3 * index * np.array([0, 1, -1, 1j]) for index in range(4)])
    shapes[1:, 0] = np.nan
    examples = [make_example(shape) for shape in shapes]
    frame = estimate_frame(examples, align_shapes(examples, 0), True, CONFIG)
    errors = np.where(np.isnan(shapes), np.nan, [0.001, 0.01, 0.01, 0.03])
    calibration = initialize_calibration(frame, errors, examples)
    assert calibration.prior_errors[0] == max(calibration.prior_errors)
    assert calibration.outlier_rates[0] > 10 * max(calibration.outlier_rates[1:])
