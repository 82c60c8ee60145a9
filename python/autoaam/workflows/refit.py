"""Fitting a set's images again with its saved model, after its marks have changed."""

from collections.abc import Callable, Mapping, Set
from dataclasses import replace

import numpy as np

from .._core import DOUBTFUL_RADIUS, STEP_MARGIN, Box, MeshFit, MeshFitter, fit_pose
from ..alignment.constraints import constrain_to_annotations
from ..datatypes.arrays import Array
from ..datatypes.status import Status
from ..datatypes.table import Table
from ..execution.context import ExecutionContext, map_in_threads
from ..geometry import meshes, warps
from ..imaging.source import Raster, Source, SourceImage
from ..inference.fitter import get_coded_shape
from ..model import Model
from ..preprocessing.scene import inpaint_raster
from ..results.point_transfer import PointTransfer
from ..run import Run
from ..training.adaptation import adapt_detector, adapt_stages
from .modes.estimation import recompute_codes
from .request import Request


def can_refit(run: Run) -> bool:
    return not run.sequence and run.model.core.thresholds is not None


def _estimate_shape(before: PointTransfer, marks: Array) -> Array:
    """Return the base shape under the smooth warp that takes its points to `marks`."""
    mesh, is_valid = before.run.model.mesh, np.isfinite(marks + before.base).all(axis=1)
    signs = np.array([-1 if fit_pose(before.base, marks).mirrored else 1, 1])
    shape = warps.warp_points(mesh.vertices, before.base[is_valid], signs * marks[is_valid])
    return np.asarray(signs * mesh.unfold(shape))


def _is_failure(marks: Array, predicted: Array, object_size: float) -> bool:
    """Whether most of two or more `marks` are too far from `predicted` for a local alignment."""
    distances = np.linalg.norm(marks - predicted, axis=1)
    distances = distances[np.isfinite(distances)]
    return len(distances) > 1 and np.median(distances) > DOUBTFUL_RADIUS / 2 * object_size


def _fit_images(
    run: Run,
    source: Source,
    names: Set[str],
    fit_image: Callable[[int, Raster], MeshFit],
    context: ExecutionContext,
) -> dict[int, MeshFit]:
    """Return `fit_image` of each of `names`, by row."""

    def fit_row(image: SourceImage) -> tuple[int, MeshFit]:
        row = run.index_of(image.name)
        return row, fit_image(row, inpaint_raster(run.model.core.scene, image.raster))

    images = source.read_images(lambda _, name: name in names)
    return dict(map_in_threads(fit_row, images, context.threads))


def _store_fits(table: Table, fits: Mapping[int, MeshFit]) -> None:
    for row, fit in fits.items():
        table.shapes[row] = get_coded_shape(fit, table.sizes[row, 0])
        table.flipped[row], table.status[row] = fit.mirrored, fit.status
        table.confidence[row] = fit.confidence


def _adapt_model(run: Run, table: Table, rows: list[int], source: Source, weight: float) -> Model:
    """Return the model with its detector and stages trained on `rows` too, with `weight` each."""
    core, names, images = run.model.core, {run.names[row] for row in rows}, {}
    for image in source.read_images(lambda _, name: name in names):
        row, raster = run.index_of(image.name), inpaint_raster(core.scene, image.raster)
        size = float(abs(meshes.estimate_pose_factors(core.mesh.vertices, table.shapes[row])))
        pyramid = raster.pyramid(core.channels, None, STEP_MARGIN * size / core.stages[-1].scale)
        images[row] = pyramid.mirrored(raster.image_size[0]) if table.flipped[row] else pyramid
    pyramids, shapes = list(images.values()), table.shapes[list(images)].astype(float)
    weights = np.full(len(images), weight)
    return run.model.changed(
        detector=core.detector
        and adapt_detector(core.detector, core.mesh, pyramids, shapes, weights),
        stages=adapt_stages(core, pyramids, shapes, weights, 1),
    )


def _refit_weak_images(
    run: Run, source: Source, request: Request, context: ExecutionContext
) -> dict[int, MeshFit]:
    """Return those fits of the least confident unmarked images that are better than the run's."""
    config, fitter = request.config.sets, MeshFitter(run.model.core)
    skipped = {*request.marks, *request.excluded}
    ranked = [name for name in run.table.names[np.argsort(run.confidence)] if name not in skipped]
    count = min(round(config.realigned_fraction * len(ranked)), config.sample // 2)

    def search_image(row: int, raster: Raster) -> MeshFit:
        box = request.boxes.get(run.names[row])
        return fitter.fit(raster.get_view(), None if box is None else Box(*box))

    fits = _fit_images(run, source, set(ranked[:count]), search_image, context)
    return {row: fit for row, fit in fits.items() if fit.confidence > run.confidence[row]}


def refit_marked_images(
    run: Run, source: Source, request: Request, context: ExecutionContext
) -> tuple[Run, Array]:
    """Return `run` with the marks of `request`, and the rows that were aligned again.

    Those are the marked images. If marks show that a mesh had failed, the model is also trained on
    that image, and the least confident images are searched with it.
    """
    before, fitter = PointTransfer.from_marks(run, run.marks), MeshFitter(run.model.core)
    predicted, table, mesh = before.predict(), run.table[np.arange(len(run.names))], run.model.mesh
    marks = {run.index_of(name): positions for name, positions in request.marks.items()}
    failed_rows = [
        row for row in marks if _is_failure(marks[row], predicted[row], before.sizes[row])
    ]

    def align_marked(row: int, raster: Raster) -> MeshFit:
        start = _estimate_shape(before, marks[row]) if row in failed_rows else run.shapes[row]
        return fitter.align(raster.get_view(), MeshFit(shape=start))

    _store_fits(table, _fit_images(run, source, request.marks.keys(), align_marked, context))
    rows = list(marks)
    table.status[rows] = np.where(table.flipped[rows], Status.mirrored, Status.ok)
    coded_marks = {
        index: warps.reflect_points(points, table.sizes[row, 0]) if table.flipped[row] else points
        for index, (row, points) in enumerate(marks.items())
    }
    table.shapes[rows] = constrain_to_annotations(
        mesh, table.shapes[rows].astype(float), table.confidence[rows], coded_marks
    )
    updated, weak_fits = replace(run, marks=dict(request.marks), located_points=None), {}
    if failed_rows:
        config = request.config.matching
        weight = min(config.marked_fraction / len(marks), config.max_image_weight)
        updated = replace(updated, model=_adapt_model(run, table, failed_rows, source, weight))
        _store_fits(table, weak_fits := _refit_weak_images(updated, source, request, context))
    changed_rows = np.array([*rows, *weak_fits])
    updated = recompute_codes(updated, table, changed_rows, source, context)

    # The leave-one-out predictions move with the points on the base shape.
    old_points, new_points = (
        mesh.locate(transfer.complete_base).place(run.shapes[rows])
        for transfer in (before, PointTransfer.from_marks(updated, request.marks))
    )
    earlier = {
        name: predicted[run.index_of(name)] for name in request.marks.keys() - run.marks.keys()
    }
    earlier |= run.left_out
    shifts = zip(request.marks, new_points - old_points, strict=True)
    left_out = {name: earlier[name] + shift for name, shift in shifts if name in earlier}
    return replace(updated, left_out=left_out), changed_rows
