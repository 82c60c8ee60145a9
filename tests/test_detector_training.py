"""The steps that train a set's detector: template weights, filters, pose prior and decisions."""

from dataclasses import replace

import numpy as np
import pytest
from helpers import compute_transfer_errors, create_pyramid
from scipy import ndimage

import autoaam
from autoaam._core import SimilarityTransform
from autoaam.config import MatchingConfig
from autoaam.detection.pose_prior import (
    PoseConstraints,
    estimate_pose_prior,
    find_modal_rotation,
)
from autoaam.execution.context import ExecutionContext
from autoaam.execution.decisions import collect_decisions
from autoaam.features.descriptors import train_extractor
from autoaam.geometry import meshes
from autoaam.training.detector import clustering, symmetry
from autoaam.training.detector.group_matching import (
    MatchedGroup,
    MatchingProblem,
    compute_template_weights,
)
from autoaam.training.detector.lda_filters import initialise_parts, train_search_template

CONFIG = MatchingConfig()
IDENTITY = SimilarityTransform(1, 0)
CELL_SIZE, CENTRE = 3, 47.5 + 47.5j  # of the part grid in a 96-pixel image
PARTS = np.add.outer(1j * np.arange(-8, 9, 2), np.arange(-8, 9, 2)).ravel()  # in cells
FISH_POINTS = np.array([-30, -15 - 6j, -15 + 6j, 0, 15 - 5j, 15 + 5j, 30])


def create_texture(random, size=96):
    noise = ndimage.gaussian_filter(random.standard_normal((size, size)), 2.5)
    return 128 + 40 * noise / noise.std()


def create_copies(texture, count, random):
    return [texture + random.normal(0, 4, texture.shape) for _ in range(count)]


def create_group(images, annotated_rows=()):
    """Return a group whose parts lie on the same grid in all of the 96-pixel `images`."""
    pyramids, pose = list(map(create_pyramid, images)), SimilarityTransform(CELL_SIZE, CENTRE)
    extractor = train_extractor([(pyramid, pose) for pyramid in pyramids], 27, None, CONFIG)
    points = meshes.as_points(CENTRE + CELL_SIZE * PARTS)
    problem = MatchingProblem(
        pyramids,
        [pose] * len(images),
        dict.fromkeys(annotated_rows, points),
        initialise_parts(extractor, meshes.as_points(PARTS), CONFIG),
        CONFIG,
        ExecutionContext(1),
    )
    matches = {row: problem.describe_at(row, points) for row in range(len(images))}
    return MatchedGroup(problem, matches, PoseConstraints(), uses_all_images=True)


def estimate_prior(poses, score=0.6, **constraints):
    expected = [IDENTITY] * len(poses)
    return estimate_pose_prior(poses, expected, score, PoseConstraints(**constraints), CONFIG)


def get_cost(prior, factor=1, centre=0, mirrored=False):
    return prior.core.compute_cost(SimilarityTransform(factor, centre, mirrored), IDENTITY)


def test_template_weights_select_the_better_half_of_unannotated_images():
    scores = dict(enumerate([0.1, 0.8, 0.3, 0.7, 0.2, 0.9, 0.4, 0.6]))
    weights = compute_template_weights(scores, (), CONFIG)
    assert list(weights.items()) == [(5, 0.25), (1, 0.25), (3, 0.25), (7, 0.25)]
    assert compute_template_weights(scores, (), CONFIG, True) == dict.fromkeys(scores, 0.125)


@pytest.mark.parametrize(("annotated_count", "expected_weight"), [(1, 0.15), (10, 0.05)])
def test_annotated_images_have_a_bounded_weight_at_any_score(annotated_count, expected_weight):
    annotated = range(annotated_count)
    weights = compute_template_weights({row: row / 20 for row in range(20)}, annotated, CONFIG)
    assert [weights[row] for row in annotated] == pytest.approx([expected_weight] * len(annotated))
    assert sum(weights.values()) == pytest.approx(1)


def test_part_weights_fall_where_the_images_disagree(random):
    images = create_copies(create_texture(random), 8, random)
    for image in images:
        image[:, 48:] = create_texture(random)[:, 48:]
    weights = create_group(images).parts.weights
    assert weights[PARTS.real <= -4].min() > 3 * weights[PARTS.real >= 4].max()
    assert weights.mean() == pytest.approx(1)


def test_filters_of_an_image_exclude_its_descriptors(random):
    group = create_group([create_texture(random) for _ in range(4)])
    descriptors = group.matches[0].descriptors
    included_response = (descriptors * group.parts.filters).sum(axis=1).mean()
    left_out_response = (descriptors * group.parts.compute_filters([0])[0]).sum(axis=1).mean()
    assert included_response > 0.3
    assert abs(left_out_response) < 0.08


def test_trained_detector_finds_a_rotated_and_shifted_image(random):
    texture = create_texture(random)
    group = create_group(create_copies(texture, 4, random))
    detector = replace(group, pose_constraints=PoseConstraints(any_rotation=True)).train_detector()
    image = np.roll(np.rot90(texture, -1), 6, axis=1)
    match, score_margin = detector.find(create_pyramid(image), group.problem.expected[0])
    expected = CENTRE + 6 + 1j * CELL_SIZE * PARTS
    assert np.abs(meshes.as_complex(match.points) - expected).mean() < CELL_SIZE / 3
    assert score_margin > CONFIG.min_pose_margin


@pytest.mark.parametrize(
    ("any_rotation", "mirrored", "expected_counts"),
    [(None, None, (12, 12)), (None, False, (12, 0)), (False, None, (3, 3))],
)
def test_search_template_has_only_the_allowed_poses(
    random, any_rotation, mirrored, expected_counts
):
    group = create_group(create_copies(create_texture(random), 2, random))
    examples = [(group.problem.images[0], group.matches[0])]
    constraints = PoseConstraints(any_rotation, mirrored)
    search = train_search_template(group.parts, examples, constraints, CONFIG, ExecutionContext(1))
    assert ((~search.mirrored).sum(), search.mirrored.sum()) == expected_counts
    assert len(search.filters) == sum(expected_counts) * len(search.points)


def test_pose_prior_has_the_median_position_and_size_despite_an_outlier(random):
    offsets = 0.1 * random.standard_normal(20)
    poses = [SimilarityTransform(1.5 + offset / 10, 4 - 2j + offset) for offset in offsets]
    prior = estimate_prior([*poses, SimilarityTransform(0.5, 90 + 90j)])
    assert prior.centre == pytest.approx(4 - 2j, abs=0.05)
    assert prior.size == pytest.approx(1.5, abs=0.01)
    assert prior.spread < 2
    typical_cost = get_cost(prior, 1.5, 4 - 2j)
    assert get_cost(prior, 1.5, 14 - 2j) > typical_cost < get_cost(prior, 1, 4 - 2j)


def test_pose_prior_prefers_the_observed_rotations_and_reflection():
    prior = estimate_prior([SimilarityTransform(1j, 0)] * 12)
    assert get_cost(prior, 1j) + 0.05 < get_cost(prior, -1j) < np.inf
    assert get_cost(prior, 1j) + 0.05 < get_cost(prior, 1j, mirrored=True) < np.inf
    uniform = prior.with_uniform_rotations()
    assert get_cost(uniform, 1j) == pytest.approx(get_cost(uniform, -1j))


def test_pose_constraints_give_excluded_poses_an_infinite_cost():
    prior = estimate_prior([IDENTITY] * 5, any_rotation=False, mirrored=False)
    for constrained in prior, prior.with_uniform_rotations():
        assert np.isfinite(get_cost(constrained, np.exp(0.3j)))
        assert get_cost(constrained, -1) == get_cost(constrained, mirrored=True) == np.inf


def test_pose_prior_has_more_weight_at_low_scores():
    weak, strong = (estimate_prior([IDENTITY] * 5, score) for score in (0.3, 0.8))
    assert get_cost(weak, centre=10) - get_cost(weak) > 2 * (
        get_cost(strong, centre=10) - get_cost(strong)
    )


def test_modal_rotation_ignores_a_minority_and_wraps_around():
    angles = np.array([3.04, np.pi, -3.04, 1.0, 1.1])
    assert find_modal_rotation(2 * np.exp(1j * angles), CONFIG) == pytest.approx(-1, abs=0.01)


@pytest.mark.parametrize(
    ("other_count", "annotated_rows", "expected_count"),
    [(4, (), 8), (4, (0,), 8), (4, (11,), 12), (2, (), 10), (0, (), 8)],
)
def test_second_cluster_is_removed_unless_small_or_annotated(
    random, other_count, annotated_rows, expected_count
):
    images = create_copies(create_texture(random), 8, random)
    images += create_copies(create_texture(random), other_count, random)
    result = clustering.select_main_cluster(create_group(images, annotated_rows))
    assert list(result.matches) == list(range(expected_count))


def test_similar_clusters_are_one_class(random):
    common = create_texture(random)
    first, second = (0.8 * common + 0.2 * create_texture(random) for _ in range(2))
    group = create_group(create_copies(first, 8, random) + create_copies(second, 4, random))
    assert len(clustering.select_main_cluster(group).matches) == 12


@pytest.mark.parametrize(
    ("scores", "expected"), [((0.7, 0.7), 1), ((0.7, 0.2), 0), ((0.45, 0.7), 0.5)]
)
def test_mirror_similarity_is_the_score_ratio_above_chance(scores, expected):
    similarity = symmetry.measure_mirror_similarity(np.tile(scores, (8, 1)), chance=0.2)
    assert similarity == pytest.approx(expected)


@pytest.mark.parametrize(
    ("count", "upright_count", "other_rotation", "expected"),
    [
        (16, 16, 3.1, True),
        (16, 14, 3.1, True),
        (16, 8, 3.1, False),
        (16, 16, 0.1, False),
        (7, 7, 3.1, False),
    ],
)
def test_slender_rule_needs_upright_best_matches_and_inverted_others(
    count, upright_count, other_rotation, expected
):
    scores, rotations = np.tile([0.7, 0.68], (count, 1)), np.tile([0.1, other_rotation], (count, 1))
    rotations[upright_count:] = rotations[upright_count:, ::-1]
    for values in scores, rotations:  # the better match of every second image is the reflected one
        values[::2] = values[::2, ::-1]
    assert symmetry.is_upright_with_reflections(scores, rotations, CONFIG.upright) is expected


@pytest.mark.parametrize(
    ("symmetric_axis", "expected_constraints", "expected_decision"),
    [
        (None, PoseConstraints(), "allowed"),
        (1, PoseConstraints(mirrored=False), "disabled"),
        (0, PoseConstraints(any_rotation=False), "allowed, and half turns not"),
    ],
)
def test_reflections_follow_the_symmetry_of_the_object(
    random, symmetric_axis, expected_constraints, expected_decision
):
    texture = create_texture(random)
    if symmetric_axis is not None:
        texture = 0.55 * texture + 0.45 * np.flip(texture, symmetric_axis)
    group = create_group(create_copies(texture, 8, random))
    detector = group.train_detector(CONFIG.initial_density)
    candidates = group.find_candidates(detector, range(8), both_reflections=True)
    with collect_decisions() as decisions:
        assert symmetry.constrain_reflections(group, detector, candidates) == expected_constraints
    assert decisions[0].startswith(f"Reflections: {expected_decision} (")


def render_fish(random, count, mirrored_rows):
    """Return slender objects that are nearly symmetric about their long axis, and their points."""

    def create_pattern():
        return create_texture(random, 128) - 128

    pixels, common = np.add.outer(1j * np.arange(64), np.arange(112)), create_pattern()
    images, points = [], []
    for row in range(count):
        factor = np.exp(random.uniform(-0.08, 0.08) + 1j * random.uniform(-0.1, 0.1))
        centre = 55.5 + 31.5j + complex(*random.uniform(-3, 3, 2))
        local = (pixels - centre) / factor
        pattern = 0.65 * common + 0.35 * common[::-1] + 0.15 * create_pattern()
        texture = ndimage.map_coordinates(pattern, [local.imag + 63.5, local.real + 63.5], order=1)
        half_height = (13 - local.real / 8) * np.sqrt((1 - (local.real / 44) ** 2).clip(0))
        image = 40 + (half_height - np.abs(local.imag)).clip(0, 1) * (110 + 1.4 * texture)
        positions = centre + factor * FISH_POINTS
        if row in mirrored_rows:
            image, positions = image[:, ::-1], 111 - positions.conj()
        images.append(image.clip(0, 255).round().astype(np.uint8))
        points.append(positions)
    return np.array(images), meshes.as_points(np.array(points))


def test_slender_objects_that_face_both_ways_are_matched_by_reflection(random):
    images, points = render_fish(random, 12, range(1, 12, 2))
    run = autoaam.build(images, threads=1)
    assert any("half turns not" in decision for decision in run.decisions)
    assert run.status == ["ok", "mirrored"] * 6
    assert compute_transfer_errors(run, points).max() < 1
