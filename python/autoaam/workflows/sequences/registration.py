"""Aligning the frames of a sequence: track them, then refine them as a group from that start."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..._core import Anchors, Box, Error, Features, MatchScores, MeshFit, Pyramid
from ...alignment.level import Aligned, Level
from ...alignment.stage import Stage
from ...config import SequenceConfig, StageConfig
from ...datatypes.arrays import Array, compute_median
from ...datatypes.status import Status
from ...execution.context import ExecutionContext, map_in_threads
from ...execution.decisions import record_decision
from ...geometry.meshes import Mesh
from ...imaging.source import Source, SourceImage, read_named_image
from ...training.congealing.group import Group
from ...training.tracking.tracker_levels import FEATURES
from ..items import Item, ItemLoader, Registration, index_marks_by_row
from ..leave_one_out import fit_annotations
from ..mesh_model import MeshModel, train_mesh_model
from ..request import Layout, Request
from .first_pass import Track, track_sequence
from .passes import TrackingPasses

MAX_DEFICIT_RATIO = 2  # of 1 - confidence, to the median frame's


def _list_steps(layout: Layout, config: SequenceConfig) -> list[StageConfig]:
    coarse, fine = config.steps
    finest = max(fine.resolution, 0.8 * layout.resolution)
    return [coarse, replace(fine, resolution=finest, cell=max(fine.cell, finest / 32))]


def _select_features(
    mesh: Mesh,
    images: list[Pyramid],
    shapes: Array,
    layout: Layout,
    config: SequenceConfig,
    context: ExecutionContext,
) -> Features:
    """Return the features. Shading helps with faint detail, but not under changing lighting."""

    def measure_residual(features: Features) -> float:
        level = Level(mesh, config.levels[-1][0] / layout.region.side, features)
        step = 1 + len(images) // 32
        values = level.warp(images[::step], shapes[::step], context.threads)[0][..., level.mask > 0]
        return float(compute_median(((values - compute_median(values)) ** 2).sum(axis=1).ravel()))

    return (
        Features.shaded_gradients
        if measure_residual(Features.shaded_gradients)
        < config.max_shading_ratio * measure_residual(FEATURES)
        else FEATURES
    )


@dataclass(frozen=True)
class SequenceAligner:
    """It calls the routine that fits a saved model, from each frame's tracked mesh."""

    mesh_model: MeshModel
    loader: ItemLoader
    track: Track
    tracker_mesh: Mesh
    annotated_names: frozenset[str]
    min_confidence: float  # of a frame that needs no part match

    @cached_property
    def _anchors(self) -> Anchors:
        return self.tracker_mesh.locate(self.mesh_model.model.mesh.vertices)

    def fit_item(self, item: Item) -> MeshFit:
        """`item` has its tracked mesh. The methods of Saragih and Goecke keep that."""
        if not self.mesh_model.model.core.stages:
            return _make_fit(self.track.aligned([item]))
        shape = self._anchors.place(item.shape[None])[0]
        fit = self.mesh_model.fitter.align(item.matched, MeshFit(shape=shape))
        if fit.confidence >= self.min_confidence:
            return fit
        # The tracker lags after a fast motion, which matching the parts first tolerates.
        matched = self.mesh_model.fitter.fit(item.matched, shape)
        is_better = MAX_DEFICIT_RATIO * (1 - matched.confidence) < 1 - fit.confidence
        matched.scores = MatchScores(quality=matched.scores.quality)
        return matched if is_better else fit

    def apply_fit(self, item: Item, fit: MeshFit) -> Item:
        status = self.mesh_model.classify_status(fit)
        if item.name in self.annotated_names:
            status = Status.ok
        if (tracked_status := self.track.status[self.track.rows([item])[0]]) != Status.ok:
            status = Status.lost if status == Status.outlier else Status(tracked_status)
        if status in (Status.outlier, Status.lost):
            return replace(item, shape=fit.shape, confidence=0, status=Status.lost)
        return replace(item, shape=fit.shape, confidence=fit.confidence, status=status)

    def align_image(self, image: SourceImage) -> Item:
        shape = self.track.shapes[np.searchsorted(self.track.index, image.index)]
        item = self.loader.make_item(image, shape.astype(float))
        item = self.apply_fit(item, self.fit_item(item))
        is_poor = item.status in (Status.doubtful, Status.lost)
        return (is_poor and self._search_near(image, item.shape)) or item

    def _search_near(self, image: SourceImage, shape: Array) -> Item | None:
        """Return a good match around `shape`. The model has seen more poses than the tracker."""
        model = self.mesh_model.model
        if not model.core.stages:
            return None
        size = np.ptp(model.mesh.vertices, axis=0)
        box = Box(*(shape.mean(axis=0) - size / 2), *size)
        fit = self.mesh_model.fitter.fit(image.raster.get_view(), box)
        is_good = fit.status == Status.ok and fit.confidence >= self.min_confidence
        return self.loader.convert_fit(image, fit) if is_good else None

    def select_range(self, first: int, stop: int) -> SequenceAligner:
        return replace(self, track=self.track.select_index_range(first, stop))


def _make_fit(aligned: Aligned) -> MeshFit:
    """Return the first row of `aligned`."""
    scores = MatchScores(quality=aligned.quality[0])
    return MeshFit(shape=aligned.shapes[0], scores=scores, confidence=aligned.confidence[0])


def _congeal_frames(
    items: list[Item],
    mesh: Mesh,
    tracked: Aligned,
    layout: Layout,
    request: Request,
    context: ExecutionContext,
) -> Group:
    images, config = [item.matched for item in items], request.config
    features = _select_features(mesh, images, tracked.shapes, layout, config.sequences, context)
    record_decision(f"Features: {features.name}")
    marks = index_marks_by_row(items, request.marks)
    group = Group(images, mesh, tracked, layout.region, features, marks, config, is_centred=False)
    return group.refine_stages(_list_steps(layout, config.sequences), "Refining", context)


def register_sequence(
    source: Source, loader: ItemLoader, request: Request, context: ExecutionContext
) -> Registration:
    layout = loader.layout
    reference = read_named_image(source, layout.reference, layout.read_pixels)
    passes = TrackingPasses(reference, loader, request)
    track, items = track_sequence(source, passes, context)
    if len(items) < 2:
        raise Error(
            f"{source.label}: the region of frame {layout.reference} was found in no other frame; "
            "if these are not frames of one scene, use --unordered"
        )

    mesh, aligned = passes.mesh, track.aligned(items)
    stages: tuple[Stage, ...] = ()
    if request.method.is_default:
        group = _congeal_frames(items, mesh, aligned, layout, request, context)
        mesh, aligned, stages = group.mesh, group.aligned, group.stages
    examples = [replace(i, shape=shape) for i, shape in zip(items, aligned.shapes, strict=True)]
    mesh_model, _ = train_mesh_model(mesh, examples, stages, loader, request, context)
    min_confidence = 1 - MAX_DEFICIT_RATIO * (1 - np.median(aligned.confidence))
    aligner = SequenceAligner(
        mesh_model, loader, track, passes.mesh, frozenset(request.marks), min_confidence
    )

    def fit_row(row: int) -> MeshFit:  # a frame keeps the mesh that the consensus of marks guided
        is_guided = len(request.marks) > 1 and items[row].name in request.marks
        return _make_fit(aligned[row : row + 1]) if is_guided else aligner.fit_item(items[row])

    fits = list(map_in_threads(fit_row, range(len(items)), context.threads))
    mesh_model = mesh_model.with_thresholds(
        mesh_model.estimate_thresholds([f.scores for f in fits])
    )
    aligner = replace(aligner, mesh_model=mesh_model)
    items = list(map(aligner.apply_fit, items, fits, strict=True))
    left_out = {} if stages else fit_annotations(mesh, items, request.marks)
    return Registration(mesh_model.model, loader, items, aligner, passes.notes, left_out)
