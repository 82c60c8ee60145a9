"""A deformable part model, and a detector that finds it anywhere in an image."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .. import _core
from .._core import Match, Pyramid, SimilarityTransform, is_distinct_match
from ..datatypes.arrays import Array
from ..features.descriptors import CachedValue, DescriptorExtractor, normalize_rows
from ..geometry.warps import map_cells_to_pixels
from .pose_prior import PosePrior

WIDE_SEARCH = _core.MatchOptions()
LOCAL_SEARCH = _core.MatchOptions(windows=WIDE_SEARCH.windows[1:])
NO_SEARCH = _core.MatchOptions(windows=[])


def compute_exemplar_weights(similarity: Array, prior_weights: Array, gain: float) -> Array:
    """Return normalised softmax weights of the standardised `similarity`, a row for each image."""
    used = prior_weights > 0
    spread = similarity.std(axis=-1, keepdims=True, where=used) + 1e-9
    best = similarity.max(axis=-1, keepdims=True, where=used, initial=-np.inf)
    weights = prior_weights * np.exp(gain * np.minimum(similarity - best, 0) / spread)
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True), np.float32)


@dataclass(frozen=True)
class Parts(CachedValue):
    """The arrays of the core's PartTemplate, and the exemplars that it was trained on."""

    extractor: DescriptorExtractor
    points: Array  # (parts, 2), in cells
    weights: Array
    modes: Array
    bias: Array
    exemplars: Array  # (exemplars, parts, depth): descriptors times the LDA metric
    exemplar_weights: Array  # of each exemplar in the mean
    rows: Array  # of each exemplar in the group
    similarity_gain: float

    @cached_property
    def core(self) -> _core.PartTemplate:
        return _core.PartTemplate(self.points, self.weights, self.filters, self.modes, self.bias)

    @cached_property
    def filters(self) -> Array:
        return np.asarray(self.compute_filters([-1])[0])

    def compute_filters(self, rows: Sequence[int], matches: Sequence[Match] = ()) -> Array:
        """Return each row's leave-one-out filters, half from the exemplars nearest `matches`."""
        weights = self.exemplar_weights * ((self.rows != np.c_[rows]) | (len(self.rows) == 1))
        weights = weights / weights.sum(axis=1, keepdims=True)
        flat = self.exemplars.reshape(len(self.rows), -1)
        if matches and (has_enough := np.count_nonzero(weights, axis=1, keepdims=True) > 2).any():
            weighted = np.array([match.descriptors for match in matches]) * self.weights[:, None]
            similarity = weighted.reshape(len(matches), -1) @ flat.T
            weights = weights + has_enough * compute_exemplar_weights(
                similarity, weights, self.similarity_gain
            )
        return normalize_rows(
            (weights.astype(np.float32) @ flat).reshape(len(rows), len(self.points), -1)
        )

    def match(
        self,
        image: Pyramid,
        start: Array,
        mirrored: bool,
        options: _core.MatchOptions,
        filters: Array | None = None,
        annotations: Array | None = None,
    ) -> Match:
        part_filters = self.filters if filters is None else filters
        return _core.match_parts(
            self.extractor.core,
            self.core,
            image,
            start,
            mirrored,
            options,
            annotations,
            part_filters,
        )

    def update_matches(
        self,
        images: Sequence[Pyramid],
        previous: Sequence[Match],
        rows: Sequence[int],
        annotations: Mapping[int, Array] | None = None,
    ) -> list[Match]:
        """`rows` are the images' rows in the group, or -1, and index `annotations`."""
        jobs = zip(images, previous, rows, self.compute_filters(rows, previous), strict=True)
        return [
            self.match(
                image,
                match.points,
                match.pose.mirrored,
                LOCAL_SEARCH,
                filters,
                (annotations or {}).get(row),
            )
            for image, match, row, filters in jobs
        ]


@dataclass(frozen=True)
class SearchTemplate(CachedValue):
    """The arrays of the core's SearchTemplate."""

    points: Array
    factors: Array  # of each rotation, as complex numbers
    mirrored: Array
    filters: Array

    @cached_property
    def core(self) -> _core.SearchTemplate:
        pairs = zip(self.factors.tolist(), self.mirrored.tolist(), strict=True)
        rotations = [SimilarityTransform(factor, 0, mirrored) for factor, mirrored in pairs]
        return _core.SearchTemplate(self.points, rotations, self.filters)


@dataclass(frozen=True)
class Detector:
    """Hough voting for candidate poses, then a deformable part match from each."""

    parts: Parts
    search: SearchTemplate
    poses: PosePrior

    def find_candidates(
        self,
        image: Pyramid,
        expected: SimilarityTransform,
        filters: Array | None = None,
        both_reflections: bool = False,
    ) -> list[Match]:
        parts, options = self.parts, _core.SearchOptions(both_reflections=both_reflections)
        poses = _core.search_poses(
            parts.extractor.core, self.search.core, self.poses.core, image, expected, options
        )
        return [
            parts.match(
                image, map_cells_to_pixels(parts.points, pose), pose.mirrored, WIDE_SEARCH, filters
            )
            for pose in poses
        ]

    def refine_matches(
        self, image: Pyramid, matches: list[Match], filters: Array | None
    ) -> list[Match]:
        """Rematch on each match's own grid, since first scores are too low to compare."""
        return [
            self.parts.match(image, match.points, match.pose.mirrored, LOCAL_SEARCH, filters)
            for match in matches
        ]

    def find(self, image: Pyramid, expected: SimilarityTransform) -> tuple[Match, float]:
        """Return the match in an image outside the group, and its score margin."""
        candidates = self.refine_matches(image, self.find_candidates(image, expected), None)
        best = select_best_match(candidates, self.poses, expected)
        score_margin = compute_score_margin(best, candidates, self.poses, expected)
        return self.parts.update_matches([image], [best], [-1])[0], score_margin


def compute_objective(match: Match, prior: PosePrior, expected: SimilarityTransform) -> float:
    return match.score - prior.core.compute_cost(match.pose, expected)


def select_best_match(
    matches: list[Match], prior: PosePrior, expected: SimilarityTransform
) -> Match:
    return max(matches, key=lambda match: compute_objective(match, prior, expected))


def compute_score_margin(
    best: Match, matches: list[Match], prior: PosePrior, expected: SimilarityTransform
) -> float:
    """Return the objective of `best` minus that of the best distinct match."""
    objectives = [
        compute_objective(other, prior, expected)
        for other in matches
        if is_distinct_match(best, other)
    ]
    return max(compute_objective(best, prior, expected) - max(objectives, default=-np.inf), 0)
