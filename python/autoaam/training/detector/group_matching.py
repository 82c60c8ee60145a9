"""The steps of estimating a deformable part model jointly with its matches in a group."""

import cmath
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import batched, chain

import numpy as np

from ..._core import Match, Pyramid, SimilarityTransform
from ...config import MatchingConfig
from ...datatypes.arrays import Array
from ...detection import pose_prior
from ...detection.part_model import (
    NO_SEARCH,
    Detector,
    Parts,
    SearchTemplate,
    compute_objective,
    compute_score_margin,
    select_best_match,
)
from ...detection.pose_prior import PoseConstraints, PosePrior
from ...execution.context import ExecutionContext, map_in_threads
from ...execution.decisions import record_decision
from ...geometry import meshes, warps
from ...geometry.warps import map_pixels_to_cells
from .lda_filters import Matches, train_parts, train_search_template

Candidates = Mapping[int, list[Match]]  # by row
MAX_BATCH_SIZE = 8  # images


def compute_template_weights(
    scores: Mapping[int, float],
    annotated: Container[int],
    config: MatchingConfig,
    uses_all_images: bool = False,
) -> dict[int, float]:
    """Return each row's weight in a template: annotated rows first, then by falling score."""
    annotated_rows = [row for row in scores if row in annotated]
    annotated_rows = annotated_rows[:: 1 + len(annotated_rows) // config.max_marked_count]
    rows = sorted((row for row in scores if row not in annotated), key=lambda row: -scores[row])
    best = rows if uses_all_images else rows[: max(round(config.inlier_fraction * len(rows)), 3)]
    weight = min(config.marked_fraction / max(len(annotated_rows), 1), config.max_image_weight)
    remainder = 1 - weight * len(annotated_rows)
    return dict.fromkeys(annotated_rows, weight) | {row: remainder / len(best) for row in best}


@dataclass(frozen=True)
class MatchingProblem:
    """The inputs that are constant while a group is matched."""

    images: Sequence[Pyramid]
    expected: Sequence[SimilarityTransform]
    marks: Mapping[int, Array]  # by row: the positions of the first parts, or NaN
    initial_parts: Parts
    config: MatchingConfig
    context: ExecutionContext

    def map_batches[Value](
        self, action: Callable[[list[int]], Iterable[Value]], rows: Iterable[int]
    ) -> dict[int, Value]:
        """Return the results by row. Batches amortise Python's overhead, and ignore threads."""
        rows = list(rows)
        size = 1 if self.initial_parts.extractor.extra else min(MAX_BATCH_SIZE, 1 + len(rows) // 8)
        results = map_in_threads(
            lambda batch: [*action([*batch])],
            batched(rows, size, strict=False),
            self.context.threads,
        )
        return dict(zip(rows, chain.from_iterable(results), strict=True))

    def map_rows[Value](
        self, action: Callable[[int], Value], rows: Iterable[int]
    ) -> dict[int, Value]:
        return self.map_batches(partial(map, action), rows)

    def describe_at(self, row: int, points: Array, mirrored: bool = False) -> Match:
        return self.initial_parts.match(self.images[row], points, mirrored, NO_SEARCH)


@dataclass(frozen=True)
class MatchedGroup:
    """A group's matches, which determine the template and the pose prior. It is immutable."""

    problem: MatchingProblem
    matches: Matches
    pose_constraints: PoseConstraints
    uses_all_images: bool = False  # for the template; otherwise the best-scoring ones
    # By row: the match's objective minus that of the best distant candidate.
    score_margins: Mapping[int, float] = field(default_factory=dict)
    search: SearchTemplate | None = None  # the last search template that was used

    @property
    def unannotated_rows(self) -> list[int]:
        return [row for row in self.matches if row not in self.problem.marks]

    @property
    def movable_rows(self) -> list[int]:
        """Of two images one is fixed, since mutual matching would exchange their errors."""
        rows = list(self.matches)
        return rows if len(rows) != 2 else (self.unannotated_rows or rows)[-1:]

    @property
    def score(self) -> float:
        """The median match score, or 0.5 before any image is matched."""
        scores = [match.score for match in self.matches.values() if match.score]
        return float(np.median(scores)) if scores else 0.5

    @cached_property
    def template_weights(self) -> dict[int, float]:
        scores = {row: match.score for row, match in self.matches.items()}
        problem = self.problem
        return compute_template_weights(scores, problem.marks, problem.config, self.uses_all_images)

    @cached_property
    def parts(self) -> Parts:
        problem = self.problem
        parts = train_parts(
            problem.initial_parts, self.matches, self.template_weights, problem.config
        )
        # The match of an asymmetric part is biased. The annotated images measure the offset.
        rows = [row for row in self.template_weights if row in problem.marks]
        residuals = [
            map_pixels_to_cells(constrained.points, constrained.pose)
            - map_pixels_to_cells(free.points, constrained.pose)
            for row, free in problem.map_batches(
                partial(self._refine_rows, parts, {}), rows
            ).items()
            for constrained in [self.matches[row]]
        ]
        return replace(parts, bias=np.mean(residuals, axis=0)) if residuals else parts

    def estimate_prior(self, outlier_density: float | None = None, score: float = 0) -> PosePrior:
        matched_poses = [match.pose for match in self.matches.values()]
        expected = [self.problem.expected[row] for row in self.matches]
        config, window = self.problem.config, self.problem.images[0].window
        free_range = max(window[2:]) / abs(self.problem.expected[0].factor) - config.cells
        return pose_prior.estimate_pose_prior(
            matched_poses,
            expected,
            score or self.score,
            self.pose_constraints,
            config,
            outlier_density,
            max(free_range, 0),
        )

    def train_detector(self, outlier_density: float | None = None) -> Detector:
        problem = self.problem
        rows = list(self.template_weights)[: problem.config.search_images]
        examples = [(problem.images[row], self.matches[row]) for row in rows]
        search = train_search_template(
            self.parts, examples, self.pose_constraints, problem.config, problem.context
        )
        return Detector(self.parts, search, self.estimate_prior(outlier_density))

    def detect_left_out(self, search: SearchTemplate, row: int) -> Match:
        """Return the match of `row` with it excluded from the template, shape modes and prior."""
        others = replace(self, matches={r: match for r, match in self.matches.items() if r != row})
        detector = Detector(others.parts, search, others.estimate_prior())
        return detector.find(self.problem.images[row], self.problem.expected[row])[0]

    def compute_objective(self, noise: float) -> float:
        """Return the mean of the match scores minus their pose costs."""
        prior = replace(self.estimate_prior(), noise=noise)
        expected = self.problem.expected
        return float(
            np.mean(
                [compute_objective(match, prior, expected[r]) for r, match in self.matches.items()]
            )
        )

    def compute_template_score(self) -> float:
        """Return the mean leave-one-out response of the parts to the mean template.

        The matches' own scores use nearest exemplars, which favour a wrong mixture of poses.
        """
        descriptors = np.array([match.descriptors for match in self.matches.values()])
        responses = np.einsum(
            "npd,npd->np", descriptors, self.parts.compute_filters([*self.matches])
        )
        return float((responses * self.parts.weights).mean())

    def update_matches(self, rounds: int = 1) -> MatchedGroup:
        """Match each image to the leave-one-out template until it converges."""
        group, rows = self, self.movable_rows
        for _ in range(rounds):
            updated = self.problem.map_batches(
                partial(group._refine_rows, group.parts, self.problem.marks), rows
            )
            rows = [
                row
                for row, match in updated.items()
                if np.linalg.norm(match.points - group.matches[row].points, axis=1).mean()
                > self.problem.config.convergence_threshold * abs(match.pose.factor)
            ]
            group = replace(group, matches={**group.matches, **updated})
        return group

    def _refine_rows(
        self, parts: Parts, annotations: Mapping[int, Array], rows: list[int]
    ) -> list[Match]:
        images = [self.problem.images[row] for row in rows]
        return parts.update_matches(images, [self.matches[row] for row in rows], rows, annotations)

    def find_candidates(
        self,
        detector: Detector,
        rows: Iterable[int],
        both_reflections: bool = False,
        hints: Matches | None = None,
    ) -> dict[int, list[Match]]:
        """Return each row's matches from a search, and from its hint or current match."""
        problem, hints = self.problem, hints or self.matches

        def search_image(row: int, filters: Array) -> list[Match]:
            image, previous = problem.images[row], hints.get(row)
            matches = detector.find_candidates(
                image, problem.expected[row], filters, both_reflections
            )
            return (
                matches
                if previous is None
                else detector.refine_matches(image, [*matches, previous], filters)
            )

        # Nearest exemplars are not used: images with the same error would confirm each other.
        return problem.map_batches(
            lambda batch: map(
                search_image, batch, detector.parts.compute_filters(batch), strict=True
            ),
            rows,
        )

    def search_images(self, rows: Sequence[int], hints: Matches | None = None) -> MatchedGroup:
        if not rows:
            return self
        detector = self.train_detector()
        selected = self.select_candidates(
            self.find_candidates(detector, rows, hints=hints), detector.poses
        )
        return replace(selected, search=detector.search)

    def select_candidates(self, candidates: Candidates, prior: PosePrior) -> MatchedGroup:
        """Select each image's most probable candidate, jointly with the pose prior."""
        result = self._alternate_with_prior(candidates, prior)
        if result.has_rotations:
            # A rotation prior that is estimated from the matches reinforces their errors, so a
            # uniform prior is evaluated too.
            alternative = self._alternate_with_prior(candidates, prior.with_uniform_rotations())
            result = max(
                result, alternative, key=lambda group: group.compute_objective(prior.noise)
            )
            if result is alternative:
                record_decision("A uniform rotation prior scores better than the estimated one")
        prior, expected = result.estimate_prior(), self.problem.expected
        score_margins = {
            row: compute_score_margin(result.matches[row], matches, prior, expected[row])
            for row, matches in candidates.items()
        }
        return replace(result, score_margins={**self.score_margins, **score_margins})

    def _alternate_with_prior(self, candidates: Candidates, prior: PosePrior) -> MatchedGroup:
        expected = self.problem.expected
        for _ in range(3):
            best = {
                row: select_best_match(matches, prior, expected[row])
                for row, matches in candidates.items()
            }
            result = replace(self, matches={**self.matches, **best})
            prior = result.estimate_prior()
        return result

    @property
    def max_rotation(self) -> float:
        """The largest rotation from the reference orientation, in radians."""
        return max(abs(cmath.phase(match.pose.factor)) for match in self.matches.values())

    @property
    def has_rotations(self) -> bool:
        return self.max_rotation >= self.problem.config.upright

    @property
    def is_upright(self) -> bool:
        """Whether no object is rotated or reflected."""
        return not self.has_rotations and not any(m.pose.mirrored for m in self.matches.values())

    def shift_parts_to_mean(self) -> MatchedGroup:
        """Move the parts over the object so that the mean shape and median pose are the grid's.

        This fixes the gauge, which drifts without annotations. The more frequent handedness becomes
        the unmirrored one.
        """
        problem, grid = self.problem, self.problem.initial_parts.points
        matches = dict(sorted(self.matches.items()))
        is_mirrored = np.array([match.pose.mirrored for match in matches.values()])
        should_reflect = is_mirrored.mean() > 0.5 or (is_mirrored.mean() == 0.5 and is_mirrored[0])
        mean_shape = np.mean(
            [map_pixels_to_cells(match.points, match.pose) for match in matches.values()],
            axis=0,
        )
        unmirrored_rows = [
            row for row, match in matches.items() if match.pose.mirrored == should_reflect
        ]
        factors, centres = pose_prior.compute_relative_poses(
            [matches[row].pose for row in unmirrored_rows],
            [problem.expected[row] for row in unmirrored_rows],
        )
        factor = np.median(np.abs(factors)) * pose_prior.find_modal_rotation(
            factors, problem.config
        )
        mean_shape = warps.reflect_points(mean_shape) if should_reflect else mean_shape
        centre = pose_prior.compute_complex_median(centres / factors) * factor
        mean = meshes.as_points(factor * meshes.as_complex(mean_shape) + centre)
        is_mirrored ^= should_reflect
        signs = np.where(is_mirrored[:, None, None], [-1, 1], 1)
        positions = np.array([match.points for match in matches.values()])
        new_positions = dict(
            zip(matches, signs * warps.warp_points(grid, mean, signs * positions), strict=True)
        )
        is_mirrored_by_row = dict(zip(matches, is_mirrored.tolist(), strict=True))
        moved = problem.map_rows(
            lambda row: problem.describe_at(row, new_positions[row], is_mirrored_by_row[row]),
            matches,
        )
        return replace(self, matches=moved, uses_all_images=True, search=None)
