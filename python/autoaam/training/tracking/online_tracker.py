"""Tracking an object with adaptive templates, with loss detection and re-detection."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from statistics import median

import numpy as np

from ... import _core
from ..._core import Pyramid, SimilarityTransform
from ...config import SequenceConfig
from ...datatypes.arrays import Array, Box
from ...detection.part_model import WIDE_SEARCH
from ...geometry import meshes
from ...geometry.region import Region
from ...geometry.warps import map_cells_to_pixels
from ..detector.model_detector import TrainedDetector
from .tracker_levels import LevelAlignment, TrackerLevel, make_scoring_level

PyramidLoader = Callable[[Box | None], Pyramid]  # returns a frame's pyramid around a box, or whole


@dataclass(frozen=True)
class PyramidAlignment:
    """A frame's alignment at each level, and at the scoring level."""

    levels: list[LevelAlignment]
    scored: LevelAlignment

    @property
    def shape(self) -> Array:
        return self.levels[-1].shape

    @property
    def quality(self) -> float:
        return self.scored.quality


class OnlineTracker:
    """Call `track` on frames in order. `shape` is the mesh in the last frame with the object.

    `get_detector` is first called when a search is needed.
    """

    def __init__(
        self,
        levels: list[TrackerLevel],
        first: Pyramid,
        region: Region,
        get_detector: Callable[[], TrainedDetector],
        config: SequenceConfig,
    ) -> None:
        self.mesh, self.scale = levels[-1].level.mesh, levels[-1].level.scale
        self.shape = self.mesh.vertices
        self._get_detector, self._config = get_detector, config
        self._levels, self._scoring_level = levels, make_scoring_level(first, region, self._config)
        # Each level starts from the one before it, and the coarsest from the last frame's finest.
        self._entries = [
            levels[i - 1].level.mesh.locate(level.level.mesh.vertices)
            for i, level in enumerate(levels)
        ]
        self._scoring_anchors = self.mesh.locate(self._scoring_level.level.mesh.vertices)
        self._recent_qualities = deque(
            [self._config.first_quality], maxlen=self._config.history_length
        )
        self._typical_fine_quality = self._config.first_quality  # at the finest level
        self._lost_count = 0
        self._after_cut = False

    def track(
        self, load_pyramid: PyramidLoader, *, jump: bool, cut: bool
    ) -> tuple[LevelAlignment, bool]:
        """Return the next frame's alignment, and whether the object was found.

        `jump` forces a search. After a `cut` the quality must also be near its earlier value, or a
        similar object would be accepted.
        """
        config, typical_quality = self._config, median(self._recent_qualities)
        image = load_pyramid(meshes.compute_bounds(self.shape))
        best = self._align_levels(image, self.shape)
        if jump or best.quality < config.search_threshold * typical_quality:
            is_search_due = (
                self._lost_count < config.prompt_searches
                or self._lost_count % config.search_period == 0
            )
            image = (
                load_pyramid(None)
                if jump or (best.quality < config.lost * typical_quality and is_search_due)
                else image
            )
            for start in self._search_frame(image) if jump or is_search_due else ():
                other = self._align_levels(image, start)
                best = other if other.quality > best.quality + config.search_gain else best

        is_found = best.quality >= config.lost * typical_quality
        if cut or self._after_cut:
            fine_quality = best.levels[-1].quality
            is_found = (
                best.quality >= config.same_object_ratio * typical_quality
                and fine_quality >= config.same_object_ratio * self._typical_fine_quality
            )
        self._after_cut = (cut or self._after_cut) and not is_found
        self._lost_count += 1
        if is_found:
            self._update_templates(best)
        return best.levels[-1], is_found

    def reset_to_shape(self, load_pyramid: PyramidLoader, shape: Array) -> LevelAlignment:
        """Continue from a known `shape`. The templates are reset if they no longer match."""
        image = load_pyramid(meshes.compute_bounds(shape))
        best = self._align_levels(image, shape)
        is_poor = best.quality < self._config.search_threshold * median(self._recent_qualities)
        if is_poor or not self.is_within_tolerance(
            best.shape, shape, self._config.template_reset_ratio
        ):
            for level in *self._levels, self._scoring_level:
                level.reset_to_shape(
                    image, self.mesh.locate(level.level.mesh.vertices).place(shape[None])
                )
            best = self._align_levels(image, shape)
        self._update_templates(best)
        return best.levels[-1]

    def is_contradicted(self, load_pyramid: PyramidLoader, shape: Array) -> bool:
        """Whether the frame just tracked matched well, and would count as lost at `shape`."""
        config, quality = self._config, self._recent_qualities[-1]
        if quality < config.same_object_ratio * max(*self._recent_qualities, config.first_quality):
            return False
        image = load_pyramid(meshes.compute_bounds(shape))
        return self._align_levels(image, shape).quality < config.lost * quality

    def is_within_tolerance(self, first: Array, second: Array, tolerance_factor: float = 1) -> bool:
        """Whether two point sets agree within the tracker's tolerance at the current size."""
        size = np.sqrt(np.abs(meshes.areas(self.mesh, self.shape)).sum())
        return bool(
            np.linalg.norm(first - second, axis=1).mean()
            < tolerance_factor * self._config.restart_distance * size
        )

    def _update_templates(self, alignment: PyramidAlignment) -> None:
        self.shape, self._lost_count, self._after_cut = alignment.shape, 0, False
        self._typical_fine_quality += self._config.rate * (
            alignment.levels[-1].quality - self._typical_fine_quality
        )
        self._recent_qualities.append(max(alignment.quality, self._config.min_reference_quality))
        scored = alignment.scored
        self._scoring_level.template.update_texture(
            scored.texture, scored.visible * self._scoring_level.level.mask
        )
        for level, result in zip(self._levels, alignment.levels, strict=True):
            level.template.update_texture(result.texture, result.robust_weights)

    def _align_levels(self, image: Pyramid, start: Array) -> PyramidAlignment:
        results, shape = [], start
        for level, entry in zip(self._levels, self._entries, strict=True):
            results.append(level.align(image, entry.place(shape[None])[0]))
            shape = results[-1].shape
        return PyramidAlignment(
            results, self._scoring_level.align(image, self._scoring_anchors.place(shape[None])[0])
        )

    def _search_frame(self, image: Pyramid) -> list[Array]:
        """Return the best meshes anywhere in `image`, preferring the last scale and rotation."""
        trained = self._get_detector()
        detector, rest = trained.finder, trained.rest
        parts, base = detector.parts, self.mesh.vertices
        factor = complex(meshes.estimate_pose_factors(base, self.shape))
        if self._lost_count // self._config.search_period % 2:
            factor /= abs(factor)  # the mesh may have shrunk onto a detail before it was lost
        last_pose = SimilarityTransform(rest.factor * factor, complex(*self.shape.mean(axis=0)))
        prior = replace(detector.poses, spread=self._config.position_prior_cells).core
        options = _core.SearchOptions(size_range=self._config.size_range)
        poses = _core.search_poses(
            parts.extractor.core, detector.search.core, prior, image, last_pose, options
        )
        matches = [
            parts.match(image, map_cells_to_pixels(parts.points, pose), False, WIDE_SEARCH)
            for pose in poses
        ]
        at_rest = map_cells_to_pixels(parts.points, rest)
        return [meshes.apply_fitted_similarity(base, at_rest, match.points) for match in matches]
