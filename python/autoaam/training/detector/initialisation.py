"""Initialising a set: training its detector and matching it in every sampled image."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ..._core import Match, Pyramid, SimilarityTransform, is_distinct_match
from ...config import MatchingConfig
from ...datatypes.arrays import Array
from ...detection.part_model import Detector
from ...detection.pose_prior import PoseConstraints
from ...execution.context import ExecutionContext
from ...execution.decisions import record_decision
from ...features.descriptors import ExtraFeatures, train_extractor
from ...geometry import meshes
from ...geometry.outline import MeanMarks
from ...geometry.points import select_guiding_points
from ...geometry.region import Region
from ...geometry.shape_outliers import find_most_displaced_row
from ...geometry.warps import map_cells_to_pixels
from . import clustering
from .annotated_matches import initialise_from_annotations
from .group_matching import MatchedGroup, MatchingProblem
from .lda_filters import initialise_parts
from .symmetry import constrain_reflections

OUTLIER_SCORE_RATIO = 0.6  # of the annotated images' median score; one below is always left out


@dataclass(frozen=True)
class PartGrid:
    """The grid of descriptor cells on the region."""

    cell: float  # pixels of the region's image
    centre: complex

    @classmethod
    def from_region(cls, region: Region, config: MatchingConfig) -> PartGrid:
        min_cell = max(region.box[2:]) / (2.5 * config.cells)
        return cls(max(np.sqrt(region.area) / config.cells, min_cell), region.centre)

    def compute_transform(self, pose: Array) -> SimilarityTransform:
        """Return the grid's transform for a `pose` from `Region.expected_pose`."""
        return SimilarityTransform(pose[0] * self.cell, pose[0] * self.centre + pose[1])

    def cells(self, points: Array) -> Array:
        return meshes.as_points((meshes.as_complex(points) - self.centre) / self.cell)


@dataclass(frozen=True)
class Initialisation:
    """A group's matches by row, and the detector for other images."""

    detector: Detector
    matches: Mapping[int, Match]  # images outside the main cluster have none
    score_margins: Mapping[int, float]  # of the rows that were searched
    left_out_matches: Mapping[int, Match]  # of annotated images, without their annotations
    pose_constraints: PoseConstraints  # that the gradient features support


def create_part_layout(
    region: Region, grid: PartGrid, annotated_points: Array, config: MatchingConfig
) -> Array:
    """Return the parts in cells: `annotated_points`, then a regular grid away from those."""
    x, y, width, height = region.box
    inset = grid.cell / 2
    box = x + inset, y + inset, width - 2 * inset, height - 2 * inset
    regular = meshes.grid(box, config.part_spacing * grid.cell).vertices
    regular, annotated_points = (
        grid.cells(regular[region.contains_points(regular, grid.cell)]),
        grid.cells(annotated_points),
    )
    nearest = np.linalg.norm(regular[:, None] - annotated_points, axis=2).min(
        axis=1, initial=np.inf
    )
    return np.vstack([annotated_points, regular[nearest > config.part_spacing / 2]])


def _search_and_test_symmetry(
    group: MatchedGroup, rows: Sequence[int], outlier_density: float | None = None
) -> MatchedGroup:
    """Search `rows`, and disable reflections if the object is too symmetric."""
    detector, may_reflect = (
        group.train_detector(outlier_density),
        group.pose_constraints.mirrored is not False,
    )
    candidates = group.find_candidates(detector, rows, both_reflections=may_reflect)
    if may_reflect:
        group = replace(group, pose_constraints=constrain_reflections(group, detector, candidates))
    scores = [max(match.score for match in matches) for matches in candidates.values()]
    return group.select_candidates(
        candidates, group.estimate_prior(outlier_density, float(np.median(scores or 0)))
    )


def _initialise_from_images(
    problem: MatchingProblem, trial_rows: list[int], pose_constraints: PoseConstraints
) -> MatchedGroup:
    """Return the best initial template: the unaligned mean, or one of a few seed images."""
    config, parts = problem.config, problem.initial_parts.points
    unaligned = problem.map_rows(
        lambda row: problem.describe_at(row, map_cells_to_pixels(parts, problem.expected[row])),
        trial_rows,
    )

    def refine_group(group: MatchedGroup) -> MatchedGroup:
        return group.shift_parts_to_mean().update_matches(2)

    candidates = [
        refine_group(
            MatchedGroup(problem, unaligned, pose_constraints, uses_all_images=True).update_matches(
                2
            )
        )
    ]
    flat = np.array([match.descriptors.ravel() for match in unaligned.values()])
    similarity = flat @ flat.T - np.diag(np.full(len(flat), 1e6))
    # An image with a few close neighbours is a good seed; those neighbours are redundant.
    seed_scores = np.sort(similarity, axis=1)[:, 1:][:, -3:].mean(axis=1)
    for _ in range(min(config.seeds, len(trial_rows))):
        seed = int(seed_scores.argmax())
        seed_scores[np.argsort(-similarity[seed])[:2]] -= 1e6
        seed_scores[seed] = -np.inf
        seed_group = MatchedGroup(
            problem, {trial_rows[seed]: unaligned[trial_rows[seed]]}, pose_constraints
        )
        matched = _search_and_test_symmetry(
            seed_group,
            [row for row in trial_rows if row != trial_rows[seed]],
            config.initial_density,
        )
        candidates.append(refine_group(matched))
        if matched.is_upright:
            break
    scores = [round(candidate.compute_template_score(), 3) for candidate in candidates]
    record_decision(f"Initial template: the best of {scores} (the mean, then seed images)")
    best = candidates[np.argmax([config.seed_gain * scores[0], *scores[1:]])]
    return replace(best, pose_constraints=pose_constraints, uses_all_images=False)


def _search_uncertain_images(group: MatchedGroup, rows: Collection[int]) -> MatchedGroup:
    """Search the images with a low score or margin again, with the improved template."""
    config = replace(group.problem.config, noise=group.problem.config.converged_noise)
    group = replace(group, problem=replace(group.problem, config=config))
    for _ in range(config.searches):
        previous = group.matches
        min_score = config.search_threshold * np.quantile(
            [match.score for match in previous.values()], 0.75
        )
        uncertain_rows = [
            row
            for row in group.movable_rows
            if row in rows
            and row not in group.problem.marks
            and (
                previous[row].score < min_score
                or group.score_margins.get(row, 1) < config.min_pose_margin
            )
        ]
        if not uncertain_rows:
            break
        record_decision(
            f"Searched again for a low score or margin: {len(uncertain_rows)} of the images"
        )
        group = group.search_images(uncertain_rows)
        if not any(is_distinct_match(previous[row], group.matches[row]) for row in uncertain_rows):
            break
        group = group.update_matches()
    return group.update_matches(2)


def _extend_to_all_images(group: MatchedGroup) -> MatchedGroup:
    """Extend `group` from the trial images to all images of the main cluster."""
    problem, all_rows = group.problem, range(len(group.problem.images))
    problem.context.progress("Finding the object", 0.3)
    group = clustering.select_main_cluster(
        group.search_images([row for row in all_rows if row not in group.matches])
    )
    if not problem.marks:
        group = replace(group.shift_parts_to_mean().update_matches(), uses_all_images=False)
    problem.context.progress("Finding the object", 0.7)
    return _search_uncertain_images(group, all_rows)


def _refine_with_pretrained_features(
    gradient_group: MatchedGroup, problem: MatchingProblem
) -> MatchedGroup:
    """Match with a network's features. They are costly, so only uncertain images are searched."""
    config = problem.config
    certain = {
        row: match
        for row, match in gradient_group.matches.items()
        if row in problem.marks
        or (
            match.score >= config.confident_score
            and gradient_group.score_margins.get(row, 1) >= config.min_pose_margin
        )
    }
    pose_constraints = gradient_group.pose_constraints
    max_rotation = replace(gradient_group, matches=certain).max_rotation + config.upright / 3
    # Each rotation needs a forward pass.
    if pose_constraints.any_rotation is None and max_rotation < np.pi / 2:
        record_decision(
            f"The pretrained features search rotations up to {max_rotation:.2f} radians"
        )
        pose_constraints = replace(pose_constraints, any_rotation=False)
        problem = replace(
            problem, config=replace(config, upright=max(max_rotation, config.upright))
        )
    described = problem.map_rows(
        lambda r: problem.describe_at(r, certain[r].points, certain[r].pose.mirrored), certain
    )
    group = MatchedGroup(
        problem, described, pose_constraints, score_margins=gradient_group.score_margins
    ).update_matches()
    other_rows = [row for row in range(len(problem.images)) if row not in certain]
    return _search_uncertain_images(
        clustering.select_main_cluster(group.search_images(other_rows, gradient_group.matches)),
        other_rows,
    )


def _select_left_out_rows(
    group: MatchedGroup, annotated_rows: Sequence[int], atypical_row: int | None
) -> list[int]:
    """Return the rows to cross-validate: an even sample, `atypical_row`, and low scores."""
    scores = {row: group.matches[row].score for row in annotated_rows if row in group.matches}
    if len(scores) < 2:
        return []
    stride = -(-len(scores) // group.problem.config.left_out)
    min_score = OUTLIER_SCORE_RATIO * np.median(list(scores.values()))
    return [
        row
        for index, (row, score) in enumerate(scores.items())
        if not index % stride or score < min_score or row == atypical_row
    ]


def initialise_set(
    images: Sequence[Pyramid],
    expected_poses: Array,
    annotations: Mapping[int, Array],
    mean: MeanMarks | None,
    region: Region,
    pose_constraints: PoseConstraints,
    extra: ExtraFeatures | None,
    config: MatchingConfig,
    context: ExecutionContext,
) -> Initialisation:
    """`mean` is the mean shape of `annotations` on the region, or None if they give no pose."""
    grid = PartGrid.from_region(region, config)
    expected = [grid.compute_transform(pose) for pose in expected_poses]
    is_valid = select_guiding_points(mean.points, annotations) if mean else np.empty(0, bool)
    annotated_rows = list(annotations)
    # A sample could miss a rare pose, and with it the evidence that a network is needed.
    atypical_row = find_most_displaced_row(mean.points, annotations) if mean else None
    annotations = (
        {row: annotated[is_valid] for row, annotated in annotations.items()} if mean else {}
    )
    order = [
        row for row in context.random.permutation(len(images)).tolist() if row not in annotations
    ]
    trial_rows = sorted(order[: config.trial])
    parts = create_part_layout(
        region, grid, mean.points[is_valid] if mean else np.empty((0, 2)), config
    )

    def make_problem(extra: ExtraFeatures | None, matches: Mapping[int, Match]) -> MatchingProblem:
        views = [
            (images[row], matches[row].pose if row in matches else expected[row])
            for row in [*annotations][: config.trial] + trial_rows
        ]
        # The grid on a detected object is large enough to reuse its features for matching.
        grid_size = 2 * np.abs(parts).max() + 5 if matches else 1.3 * config.cells
        extractor = train_extractor(views, round(grid_size), extra, config)
        return MatchingProblem(
            images,
            expected,
            annotations,
            initialise_parts(extractor, parts, config),
            config,
            context,
        )

    context.progress("Finding the object", 0)
    problem = make_problem(None if mean else extra, {})
    group = (
        initialise_from_annotations(problem, mean, pose_constraints)
        if mean
        else _initialise_from_images(problem, trial_rows, pose_constraints)
    )
    group = _extend_to_all_images(_search_and_test_symmetry(group, trial_rows))
    pose_constraints = group.pose_constraints
    if mean and extra:
        problem = replace(make_problem(extra, group.matches), marks=group.problem.marks)
        group = _refine_with_pretrained_features(group, problem)
    detector = Detector(
        group.parts, group.search or group.train_detector().search, group.estimate_prior()
    )
    left_out_rows = _select_left_out_rows(group, annotated_rows, atypical_row)
    left_out_matches = group.problem.map_rows(
        partial(group.detect_left_out, detector.search), left_out_rows
    )
    return Initialisation(
        detector, group.matches, group.score_margins, left_out_matches, pose_constraints
    )
