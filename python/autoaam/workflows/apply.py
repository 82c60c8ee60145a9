"""A run from a model that is already built."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import pairwise, takewhile
from typing import Any

import numpy as np

from .. import _core
from .._core import Error, Fit
from ..datatypes.arrays import Array, Box
from ..datatypes.status import Status
from ..datatypes.table import Table
from ..execution.context import ExecutionContext, map_in_threads
from ..execution.shards import Result, Round, choose_shard_size, map_shards, run_shards
from ..geometry.outline import is_same_mesh
from ..geometry.warps import reflect_points
from ..imaging import previews
from ..imaging.source import Source, SourceImage, read_reversed
from ..inference.fitter import Fitter, get_coded_shape
from ..inference.tracker import Tracker
from ..landmarks.images import TokenSource
from ..model import Model
from ..run import Run
from .modes.estimation import recompute_codes
from .networks.prediction import apply_predictions, predict_run_landmarks
from .sequences.identity import flag_identity_switches
from .sequences.segments import join_segments

PREVIEWS = 100


def _create_row(image: SourceImage, fit: Fit, sequence: bool) -> Table:
    values = {
        "index": image.index,
        "names": image.name,
        "sizes": image.raster.image_size,
        "times": image.raster.time,
        "flipped": fit.mirrored,
        "shapes": get_coded_shape(fit, image.raster.image_size[0]).astype(np.float32),
        "confidence": fit.confidence,
        "status": np.uint8(Status.lost if sequence and not fit.found else fit.status),
        "appearance_params": fit.code.appearance_params,
        "rms_error": fit.rms_error,
    }
    return Table(**{name: np.array([value]) for name, value in values.items()})


@dataclass
class FittingResult(Result):
    # If the job uses the network, (points, 4) for each row: x, y, uncertainty and visibility.
    landmarks: list[Array] = field(default_factory=list)


@dataclass(frozen=True)
class FittingJob:
    model: Model
    options: dict[str, Any]  # of the Fitter
    sequence: bool
    boxes: Mapping[str, Box]
    preview_step: int
    use_network: bool = False  # for a set

    @property
    def pixels(self) -> float:
        if self.boxes or self.use_network:
            return np.inf
        scale = self.model.core.appearance.scale
        # An object of half the training size, in an image three times as wide, keeps its detail.
        return float(np.prod(self.model.size) * (6 * scale) ** 2)

    @cached_property
    def fitter(self) -> Fitter:
        return Fitter(self.model, use_network=self.use_network, **self.options)

    def select_range(self, first: int, stop: int) -> FittingJob:
        return replace(self)  # without the fitter, which does not pickle

    def _get_box(self, image: SourceImage) -> _core.Box | None:
        return _core.Box(*self.boxes[image.name]) if image.name in self.boxes else None

    def run(self, images: Iterator[SourceImage], context: ExecutionContext) -> FittingResult:
        def fit_image(image: SourceImage) -> tuple[SourceImage, Fit]:
            return image, self.fitter.core.fit(image.raster.get_view(), self._get_box(image))

        if self.sequence:
            track_frame = self.create_tracker()
            fits: Iterator[tuple[SourceImage, Fit]] = ((f, track_frame(f)) for f in images)
        else:
            fits = map_in_threads(fit_image, images, context.threads)
        result = FittingResult()
        for image, fit in fits:
            result.tables.append(_create_row(image, fit, self.sequence))
            if self.use_network:
                columns = fit.points, fit.point_uncertainty, fit.point_visibility
                result.landmarks.append(np.column_stack(columns).astype(np.float32))
            if image.index % self.preview_step == 0:
                result.previews[image.index] = previews.preview(image.raster)
        return result

    def create_core_tracker(self) -> _core.Tracker:
        return Tracker(self.model, use_network=False, **self.options).core

    def create_tracker(self, shape: Array | None = None) -> Callable[[SourceImage], Fit]:
        """Return a function of consecutive frames. `shape` is the mesh before the first."""
        tracker = self.create_core_tracker()

        def track_frame(frame: SourceImage) -> Fit:
            nonlocal shape
            box = self._get_box(frame)
            if frame.starts_clip or box is not None:
                tracker.reset(box)
            elif shape is not None:
                tracker.reset(shape)
            shape = None
            return tracker.track(frame.raster.get_view())

        return track_frame


@dataclass(frozen=True)
class FittedTrack:
    """The SegmentedTrack of a sequence's shards. It modifies `table`."""

    job: FittingJob
    table: Table

    def get_shape(self, index: int) -> Array | None:
        table, row = self.table, np.searchsorted(self.table.index, index, "right") - 1
        if table.status[row] == Status.lost:
            return None
        shape: Array = table.shapes[row].copy()
        return reflect_points(shape, table.sizes[row, 0]) if table.flipped[row] else shape

    def resume_tracking(self, index: int) -> Callable[[SourceImage], None] | None:
        if (shape := self.get_shape(index - 1)) is None:
            return None
        track_frame = self.job.create_tracker(shape)
        return lambda frame: self.set_row(frame, track_frame(frame))

    def set_row(self, frame: SourceImage, fit: Fit) -> None:
        row = np.searchsorted(self.table.index, frame.index)
        self.table[row : row + 1] = _create_row(frame, fit, True)

    def restart_tracking(self, starts: Mapping[int, Array], source: Source) -> None:
        """Track forwards and backwards from the meshes of `starts`, by frame index.

        Between two starts, the backward pass replaces at most the nearer half of the frames.
        """
        indices, pixels = sorted(starts), self.job.pixels
        for first, stop in pairwise([*indices, len(source.names)]):
            frames = source.select_range(first, stop).read_images(pixels=pixels)
            self._replace_rows(starts[first], takewhile(partial(_is_in_clip, first), frames))
        for earlier, last in zip([None, *indices], indices, strict=False):
            first = 0 if earlier is None else (earlier + last) // 2 + 1
            self._replace_rows(starts[last], read_reversed(source, first, last, pixels))

    def _replace_rows(self, start: Array, frames: Iterator[SourceImage]) -> None:
        """Replace the rows of `frames`, until the object is lost or the meshes agree."""
        tracker = self.job.create_core_tracker()
        tracker.reset(start)
        for count, frame in enumerate(frames):
            fit, previous = tracker.track(frame.raster.get_view()), self.get_shape(frame.index)
            if count and (not fit.found or is_same_mesh(previous, fit.shape)):
                return
            self.set_row(frame, fit)


def _is_in_clip(first_index: int, frame: SourceImage) -> bool:
    return frame.index == first_index or not frame.starts_clip


def _locate_free_points(
    run: Run, images: Iterator[SourceImage], context: ExecutionContext
) -> Array:
    on_mesh = run.model.mesh.locate(run.model.points)

    def locate_in_image(image: SourceImage) -> Array:
        shape, view = run.shapes[run.index_of(image.name)], image.raster.get_view()
        return _core.locate_free_points(run.model.core, view, shape, on_mesh.place(shape[None])[0])

    return np.array(list(map_in_threads(locate_in_image, images, context.threads)), np.float32)


def _fit_set_with_network(
    source: Source, job: FittingJob, plan: Round, context: ExecutionContext
) -> Run:
    """Fit the mesh, locate the landmarks and encode each image, which is read only once."""
    shards = map_shards(source, replace(job, use_network=True), plan, context)
    results = [result for _, result in shards]
    table = Table.concatenate_rows([rows for result in results for rows in result.tables])
    images = {index: data for result in results for index, data in result.previews.items()}
    landmarks = np.concatenate([result.landmarks for result in results])
    return Run(
        job.model,
        table,
        False,
        table.index_by_row(images),
        inherits_points=True,
        located_points=landmarks[..., :2],
        point_uncertainty=landmarks[..., 2],
        point_visibility=landmarks[..., 3],
    )


def fit_source(
    model: Model,
    options: dict[str, Any],
    source: Source,
    sequence: bool,
    boxes: Mapping[str, Box],
    context: ExecutionContext,
    token_source: TokenSource | None = None,
    *,
    known_meshes: Mapping[str, Array] = frozendict(),
) -> Run:
    """Fit the meshes, and then locate the landmarks as a build does.

    The tracking of a sequence restarts at the frames of `known_meshes`.
    """
    total = len(source.names)
    if not total:
        raise Error(f"{source.label}: there are no images or frames in the chosen part")
    job = FittingJob(model, options, sequence, boxes, -(-total // PREVIEWS))
    size = choose_shard_size(total, sequence)
    plan = Round("Fitting", size)
    if not sequence and model.core.landmarks is not None and token_source is None:
        return _fit_set_with_network(source, job, plan, context)
    result = run_shards(source, job, plan, context)
    table = Table.concatenate_rows(result.tables)
    if sequence:
        track = FittedTrack(job, table)
        join_segments(track, range(size, total, size), source, job.pixels, context)
        starts = {source.names.index(name): shape for name, shape in known_meshes.items()}
        track.restart_tracking(starts, source)
    run = Run(model, table, sequence, table.index_by_row(result.previews))
    run = replace(run, inherits_points=bool(len(model.points)))
    if (predictions := predict_run_landmarks(run, source, token_source, context)) is not None:
        run = apply_predictions(run, predictions)
        run = recompute_codes(run, run.table, np.arange(len(run.names)), source, context)
    elif model.core.detector is not None and model.core.detector.has_free_points:
        images = source.read_images(pixels=job.pixels)
        run = replace(run, located_points=_locate_free_points(run, images, context))
    return flag_identity_switches(run, source, boxes.keys() | known_meshes.keys(), context)
