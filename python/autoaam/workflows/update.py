"""Improving a run with more marks, without aligning again what they do not show to be lost."""

from dataclasses import replace

import numpy as np

from .._core import DOUBTFUL_RADIUS
from ..alignment.constraints import deform_to_annotations
from ..datatypes.arrays import Array
from ..datatypes.status import Status
from ..datatypes.table import Table
from ..execution.context import ExecutionContext
from ..geometry import points
from ..geometry.warps import reflect_points
from ..imaging.source import Source
from ..results.point_transfer import PointTransfer
from ..results.residual_regression import predict_residuals
from ..run import Run
from .build import build_run
from .modes.estimation import recompute_codes
from .networks.training import adapt_networks, should_train
from .refit import can_refit, refit_marked_images
from .request import Request
from .sequences.identity import flag_identity_switches, has_second_object


def _is_sound(run: Run, request: Request) -> bool:
    """Whether the run's model is of the marked object, and most of its meshes are right."""
    if not request.method.is_default or not run.marks or not len(run.model.points):
        return False
    return bool(np.mean(run.table.is_reliable() & ~run.unsure()) > 0.5)


def _constrain_new_rows(before: PointTransfer, new: points.Marks, table: Table) -> None:
    """Put the newly marked rows of `table` on their marks."""
    rows, run = list(new), before.run
    marks = {
        number: reflect_points(annotation, table.sizes[row, 0])
        if table.flipped[row]
        else annotation
        for number, (row, annotation) in enumerate(new.items())
    }
    table.shapes[rows] = deform_to_annotations(
        run.model.mesh, table.shapes[rows].astype(float), before.base, marks
    )
    table.status[rows] = np.where(table.flipped[rows], Status.mirrored, Status.ok)
    table.confidence[rows] = np.maximum(table.confidence[rows], np.median(table.confidence))


def _is_changed(old: Array, new: Array) -> bool:
    return not np.allclose(old[known := np.isfinite(old)], new[known], atol=0.01)


def _is_near(annotation: Array, predicted: Array, limit: float) -> bool:
    """Whether the mean distance of the annotated points from `predicted` is below `limit`."""
    distances = np.linalg.norm(annotation - predicted, axis=1)
    return bool(np.nansum(distances) / max(np.isfinite(distances).sum(), 1) < limit)


def update_run(run: Run, source: Source, request: Request, context: ExecutionContext) -> Run:
    """Return `run` with the marks of `request`, which have the columns of `run.marks`.

    A network is fine-tuned, and trained again only when the marks have grown by half.
    """
    growth = request.config.landmarks.retraining_growth
    may_retrain = len(request.marks) >= growth * run.trained_example_count
    if not run.model.has_network:
        updated = _update_meshes(run, source, replace(request, training_steps=0), context)
        if request.marks and may_retrain and should_train(updated, request):
            return build_run(source, request, context)
        return replace(updated, trained_example_count=run.trained_example_count)
    before = PointTransfer.from_marks(run, run.marks)
    predicted = before.predict()
    new_rows = {name: run.index_of(name) for name in request.marks.keys() - run.marks.keys()}
    left_out = run.left_out | {name: predicted[row] for name, row in new_rows.items()}
    updated = replace(
        run, marks=dict(request.marks), hidden=dict(request.hidden), left_out=left_out
    )
    if request.training_steps == 0:  # a preview, which the network's predictions serve best
        return updated
    columns = PointTransfer.from_marks(run, request.marks).columns
    # Fine-tuning keeps the meshes, so it cannot correct a tracker that has left the object.
    is_track_lost = run.sequence and not all(
        _is_near(request.marks[name], predicted[row], DOUBTFUL_RADIUS * before.sizes[row])
        for name, row in new_rows.items()
    )
    is_mark_removed = bool(run.marks.keys() - request.marks.keys())
    if may_retrain or is_track_lost or is_mark_removed or (columns < 0).any():
        return build_run(source, request, context)
    updated = adapt_networks(updated, source, request, context)
    updated = recompute_codes(updated, updated.table, np.arange(len(run.names)), source, context)
    return flag_identity_switches(updated, source, request.marks.keys(), context)


def _update_meshes(run: Run, source: Source, request: Request, context: ExecutionContext) -> Run:
    """A sound run keeps its model. Any other is built again, from the marks.

    New marks move the points of the images that look like theirs. Only a failure that they show,
    or a changed mark, has anything aligned again.
    """
    if not _is_sound(run, request) or has_second_object(run):  # marks may settle the identity
        return build_run(source, request, context)
    run = replace(run, hidden=dict(request.hidden))
    before, config = PointTransfer.from_marks(run, run.marks), request.config
    if (
        run.marks.keys() - request.marks.keys()
        or not PointTransfer.from_marks(run, request.marks).continues
    ):
        return build_run(source, request, context)
    new = {
        run.index_of(name): annotation
        for name, annotation in request.marks.items()
        if not np.array_equal(annotation, run.marks.get(name, ()), equal_nan=True)
    }
    if any(_is_changed(before.marks[row], new[row]) for row in new.keys() & before.marks):
        # A changed mark changes what its point means, in every image.
        if not can_refit(run):
            return build_run(source, request, context)
        return refit_marked_images(run, source, request, context)[0]
    predicted = before.predict_with_marks()
    limit = config.sequences.restart_distance if run.sequence else DOUBTFUL_RADIUS
    residuals = {
        row: annotation - predicted[row]
        for row, annotation in new.items()
        if _is_near(annotation, predicted[row], limit * before.sizes[row])
    }
    known = {row: np.zeros_like(before.base) for row in before.usable} | residuals
    predicted += predict_residuals(
        run, np.array([*known]), np.array([*known.values()]), config.uncertainty
    )

    if len(residuals) == len(new):
        table = run.table[np.arange(len(run.names))]
        if new:
            _constrain_new_rows(before, new, table)
        left_out = {run.names[row]: predicted[row] for row in new if row not in before.marks}
        run = recompute_codes(run, table, np.array([*new], int), source, context)
        run = replace(run, marks=dict(request.marks), left_out=run.left_out | left_out)
        return replace(run, located_points=predicted.astype(np.float32))
    if not can_refit(run):
        return build_run(source, request, context)
    run, rows = refit_marked_images(run, source, request, context)
    predicted[rows] = np.nan
    return replace(run, located_points=predicted.astype(np.float32))
