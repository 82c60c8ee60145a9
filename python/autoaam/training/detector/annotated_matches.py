"""The initial matches of annotated images, and their handedness."""

from dataclasses import replace

import numpy as np

from ..._core import Match
from ...detection.part_model import LOCAL_SEARCH
from ...detection.pose_prior import PoseConstraints
from ...execution.decisions import record_decision
from ...geometry import warps
from ...geometry.outline import MIN_REFLECTION_POINTS, MeanMarks
from .group_matching import MatchedGroup, MatchingProblem

MIN_REFLECTION_GAIN = 1.5  # of the score above chance; a symmetric object has about 1


def _match_annotations(problem: MatchingProblem, row: int, mirrored: bool) -> Match:
    """Return the parts where a smooth warp onto the annotations of `row` puts them."""
    annotated, parts = problem.marks[row], problem.initial_parts.points
    is_valid = np.isfinite(annotated[:, 0])
    parts = warps.reflect_points(parts) if mirrored else parts
    points = warps.warp_points(parts, parts[: len(annotated)][is_valid], annotated[is_valid])
    points[: len(annotated)][is_valid] = annotated[is_valid]
    return problem.describe_at(row, points, mirrored)


def _correct_handedness(group: MatchedGroup) -> MatchedGroup:
    """Let the image decide the handedness where the annotations are too few to show it."""
    problem = group.problem
    rows = [
        row
        for row in group.movable_rows
        if np.isfinite(problem.marks[row][:, 0]).sum() < MIN_REFLECTION_POINTS
    ]
    if not rows or len(group.matches) < 2 or group.pose_constraints.mirrored is False:
        return group
    parts = group.parts

    def select_match(row: int) -> Match:
        current, filters = group.matches[row], parts.compute_filters([row])[0]
        other = _match_annotations(problem, row, not current.pose.mirrored)
        image, annotated, chance = problem.images[row], problem.marks[row], problem.config.chance
        current_score, other_score = (
            parts.match(
                image, match.points, match.pose.mirrored, LOCAL_SEARCH, filters, annotated
            ).score
            for match in (current, other)
        )
        min_score = chance + max(MIN_REFLECTION_GAIN * (current_score - chance), chance)
        return other if other_score > min_score else current

    selected = problem.map_rows(select_match, rows)
    if not (count := sum(selected[row] is not group.matches[row] for row in rows)):
        return group
    record_decision(f"Reflected, since their marks are too few to tell: {count} of the images")
    return replace(group, matches={**group.matches, **selected})


def initialise_from_annotations(
    problem: MatchingProblem, mean: MeanMarks, pose_constraints: PoseConstraints
) -> MatchedGroup:
    rows = zip(problem.marks, mean.has_pose, mean.mirrored.tolist(), strict=True)
    matches = {
        row: _match_annotations(problem, row, mirrored)
        for row, has_pose, mirrored in rows
        if has_pose
    }
    # An image with none of the mean shape's points is matched like an unannotated one.
    annotations = {
        row: points for row, points in problem.marks.items() if np.isfinite(points).any()
    }
    group = MatchedGroup(replace(problem, marks=annotations), matches, pose_constraints)
    return _correct_handedness(group)
