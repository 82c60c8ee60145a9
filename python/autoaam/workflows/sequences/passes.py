"""Tracking forwards through a sequence, and backwards from the frames where the mesh is known."""

import logging
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from threading import Lock
from typing import NamedTuple

import numpy as np

from ..._core import STEP_MARGIN
from ...datatypes.arrays import Array
from ...datatypes.status import Status
from ...execution.context import ExecutionContext
from ...geometry import meshes, points, warps
from ...geometry.outline import MIN_REFLECTION_POINTS
from ...imaging.source import SourceImage
from ...preprocessing.scene_cuts import CutDetector
from ...training.detector.model_detector import (
    Example,
    TrainedDetector,
    make_mesh_region,
    train_detector,
)
from ...training.tracking.online_tracker import OnlineTracker, PyramidLoader
from ...training.tracking.tracker_levels import (
    LevelAlignment,
    TrackingOptions,
    make_default_levels,
    make_paper_levels,
)
from ..items import ItemLoader
from ..request import Request

logger = logging.getLogger(__name__)


class TrackRow(NamedTuple):
    """One frame of a Track."""

    shape: Array
    scores: Array
    status: int
    frame_index: int


def _warp_shape(shape: Array, source: Array, target: Array) -> Array:
    """Return `shape` under the simplest warp that maps `source` to `target`."""
    if len(source) < 2 or not np.ptp(source, axis=0).any():
        return np.asarray(shape + target.mean(axis=0) - source.mean(axis=0))
    if len(source) < MIN_REFLECTION_POINTS:  # too few to constrain a non-rigid warp
        return meshes.apply_fitted_similarity(shape, source, target)
    return warps.warp_points(shape, source, target)


@dataclass
class TrackerState:
    """The state that forward tracking passes from one frame to the next."""

    tracker: OnlineTracker
    cuts: CutDetector
    is_found: bool = True  # in the last frame
    has_started: bool = False


class TrackingPasses:
    """`first` is the reference frame, in which the region is defined."""

    def __init__(self, first: SourceImage, preprocessor: ItemLoader, request: Request) -> None:
        self.preprocessor, self.request = preprocessor, request
        self._first = preprocessor.pyramid(first.raster, None)
        self._detector: TrainedDetector | None = None
        self._detector_lock = Lock()
        self.initial_state = self.create_state()  # for the first frames
        self.mesh, self._scale = self.initial_state.tracker.mesh, self.initial_state.tracker.scale
        # For each frame where the tracker was reinitialised: the previous known index, and its own.
        self.reinitialisations: list[tuple[int, int]] = []
        self.notes: list[str] = []  # messages for the user
        self._last_known = -1
        self._last_contradicted: int | None = None
        self._base_points: Array | None = None
        self._update_base_points(first.name, self.mesh.vertices)

    def create_state(self) -> TrackerState:
        """Return a state that begins with a search."""
        return TrackerState(self._create_tracker(), CutDetector(self.request.config.sequences))

    def is_given(self, name: str) -> bool:
        """Whether a frame is the reference or annotated. Those must be tracked in order."""
        return name == self.preprocessor.layout.reference or name in self.request.marks

    def track_frame(self, state: TrackerState, frame: SourceImage) -> TrackRow:
        """Advance `state` to `frame`, and return the frame's row."""
        tracker, load_pyramid = state.tracker, self._make_pyramid_loader(frame)
        previous_shape, was_found = tracker.shape, state.is_found
        cut = state.cuts.is_cut(frame.raster) and not frame.starts_clip
        jump = cut or frame.starts_clip or not state.has_started
        known_shape: Array | None = self.mesh.vertices
        if frame.name != self.preprocessor.layout.reference:
            result, state.is_found = tracker.track(load_pyramid, jump=jump, cut=cut)
            known_shape = self._estimate_shape_from_annotations(tracker, frame.name, state.is_found)
            if known_shape is not None and state.is_found:
                self._check_annotations(tracker, frame, known_shape)
        if known_shape is not None:
            result, state.is_found = tracker.reset_to_shape(load_pyramid, known_shape), True
        if state.is_found and self.is_given(frame.name):
            if frame.index and not (
                was_found and tracker.is_within_tolerance(previous_shape, tracker.shape)
            ):
                self.reinitialisations.append((self._last_known, frame.index))
            self._last_known = frame.index
            self._update_base_points(frame.name, tracker.shape)
        if cut:
            logger.info("Frame %s is a scene cut", frame.name)
        elif state.is_found != was_found:
            logger.info("Frame %s %s the object", frame.name, "loses" if was_found else "regains")
        state.has_started = True
        status = (Status.cut if cut else Status.ok) if state.is_found else Status.lost
        return _make_row(frame, tracker, result, status)

    def track_backwards(
        self, frames: Iterator[SourceImage], rows: Mapping[int, TrackRow]
    ) -> Iterator[tuple[TrackRow, bool]]:
        """Yield each frame's row after the first, and whether it agrees with its row in `rows`."""
        tracker, first = self._create_tracker(), next(frames)
        tracker.reset_to_shape(
            self._make_pyramid_loader(first), rows[first.index].shape.astype(float)
        )
        cuts = CutDetector(self.request.config.sequences)
        cuts.is_cut(first.raster)
        for frame in frames:
            cut = cuts.is_cut(frame.raster)
            result, is_found = tracker.track(self._make_pyramid_loader(frame), jump=cut, cut=cut)
            row = _make_row(frame, tracker, result, Status.ok if is_found else Status.lost)
            yield row, tracker.is_within_tolerance(row.shape, rows[frame.index].shape)

    def _check_annotations(self, tracker: OnlineTracker, frame: SourceImage, shape: Array) -> None:
        """Add a note if the image contradicts `shape`, the mesh from a frame's annotations."""
        # Wrong annotations reset the templates, which then contradict the next correct ones.
        if self._last_known != self._last_contradicted and tracker.is_contradicted(
            self._make_pyramid_loader(frame), shape
        ):
            self._last_contradicted = frame.index
            self.notes.append(
                f"The marks of {frame.name} move the mesh from a good match to a poor one, also in "
                "the adjacent frames; check that they belong to this frame."
            )

    def _create_tracker(self) -> OnlineTracker:
        request, layout, first = self.request, self.preprocessor.layout, self._first
        if request.method.is_default:
            levels = make_default_levels(first, layout.region, request.config.sequences)
        else:
            incremental, options = request.method.incremental, request.tracking or TrackingOptions()
            levels = make_paper_levels(
                first, layout.region, layout.resolution, incremental, options
            )
        return OnlineTracker(
            levels, first, layout.region, self._get_detector, request.config.sequences
        )

    def _get_detector(self) -> TrainedDetector:
        with self._detector_lock:
            if self._detector is None:
                size, config = (
                    self.preprocessor.layout.region.image_size,
                    self.request.config.matching,
                )
                first = Example(self._first, self.mesh.vertices, size)
                pose_constraints = replace(self.request.pose_constraints, mirrored=False)
                self._detector = train_detector(
                    self.mesh,
                    make_mesh_region(self.mesh, size),
                    [first],
                    pose_constraints,
                    config,
                    ExecutionContext(1),
                )
            return self._detector

    def _make_pyramid_loader(self, frame: SourceImage) -> PyramidLoader:
        return partial(
            self.preprocessor.pyramid, frame.raster, finest_step=STEP_MARGIN / self._scale
        )

    def _update_base_points(self, name: str, shape: Array) -> None:
        """Take each point's position on the base shape from the first frame that has it."""
        if name in self.request.marks:
            votes = points.map_annotations_to_base(
                self.mesh, shape[None], {0: self.request.marks[name]}
            )[0]
            old = votes if self._base_points is None else self._base_points
            self._base_points = np.where(np.isnan(old), votes, old)

    def _estimate_shape_from_annotations(
        self, tracker: OnlineTracker, name: str, is_found: bool
    ) -> Array | None:
        """Return the mesh from a frame's annotations if the tracker disagrees, and else None."""
        annotations = self.request.marks.get(name)
        if annotations is None or np.isnan(annotations).all():
            return None
        base = np.full_like(annotations, np.nan) if self._base_points is None else self._base_points
        shared = np.isfinite(base + annotations).all(axis=1)
        if not shared.any():  # the annotations give only a rough position
            centroid = np.nanmean(annotations, axis=0, keepdims=True)
            if is_found and not self.mesh.locate(centroid, tracker.shape).offsets.any():
                return None
            return _warp_shape(tracker.shape, tracker.shape.mean(axis=0, keepdims=True), centroid)
        tracked = self.mesh.locate(base[shared]).place(tracker.shape[None])[0]
        if is_found and tracker.is_within_tolerance(tracked, annotations[shared]):
            return None
        if shared.sum() < 2:
            return _warp_shape(tracker.shape, tracked, annotations[shared])
        return self.mesh.unfold(_warp_shape(self.mesh.vertices, base[shared], annotations[shared]))


def _make_row(
    frame: SourceImage, tracker: OnlineTracker, result: LevelAlignment, status: Status
) -> TrackRow:
    scores = np.array([result.error, result.quality])
    return TrackRow(tracker.shape.astype(np.float32), scores, status, frame.index)
