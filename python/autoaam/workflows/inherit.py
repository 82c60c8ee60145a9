"""Runs that inherit a saved model's points, with or without its annotated examples."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from ..datatypes.arrays import Array, sample_evenly
from ..datatypes.status import Status
from ..datatypes.table import Table
from ..execution.context import ExecutionContext
from ..imaging.source import Raster, Source
from ..imaging.subset import SubsetSource
from ..results.point_transfer import PointTransfer
from ..run import Run
from .apply import fit_source
from .build import build_run
from .request import METHODS, Request

MAX_UNMARKED_FRAMES = 48  # of a sequence, that are trained on with the examples


def build_with_examples(
    source: Source, examples: Mapping[str, Raster], request: Request, context: ExecutionContext
) -> Run:
    """Build from `source` and `examples`, and return results for `source` alone.

    `request.marks` and `request.hidden` also have the annotations of `examples`. Examples are not
    frames, so a sequence is sampled as an unordered set and then tracked with the new model.
    """
    names, set_request = set(source.names), request
    if request.sequence:
        names = {source.names[index] for index in sample_evenly(len(names), MAX_UNMARKED_FRAMES)}
        names |= request.marks.keys()
        set_request = replace(request, roi=None, mask=None, roi_frame=None, tracking=None)
        set_request = replace(set_request, sequence=False, method=METHODS["auto"])
    trained = build_run(SubsetSource(source, names, examples), set_request, context)
    point_transfer = PointTransfer.from_marks(trained, trained.marks)
    model = trained.model.with_points(point_transfer.complete_base)
    rows = slice(len(trained.names) - len(examples))
    if request.sequence:
        marked_names = request.marks.keys() - examples.keys()
        shapes = {name: trained.shapes[trained.index_of(name)] for name in marked_names}
        run = fit_source(model, {}, source, True, {}, context, known_meshes=shapes)
        table = _exclude_images(run, request.excluded)
        # The meshes that the marks constrained are better than the tracked ones.
        for name in marked_names:
            row, index = run.index_of(name), table.index[run.index_of(name)]
            table[row : row + 1] = trained.table[np.array([trained.index_of(name)])]
            table.index[row] = index
        run = replace(run, table=table, summary=trained.summary)
    else:

        def select_rows(values: Array | None) -> Array | None:
            return None if values is None else values[rows]

        run = replace(
            trained,
            model=model,
            table=trained.table[rows],
            previews={row: data for row, data in trained.previews.items() if row < rows.stop},
            located_points=point_transfer.predict()[rows].astype(np.float32),
            mesh_points=select_rows(trained.mesh_points),
            point_uncertainty=select_rows(trained.point_uncertainty),
            point_visibility=select_rows(trained.point_visibility),
        )

    def drop_examples(values: Mapping[str, Array]) -> dict[str, Array]:
        return {name: value for name, value in values.items() if name not in examples}

    return replace(
        run,
        marks=drop_examples(request.marks),
        hidden=drop_examples(request.hidden),
        left_out=drop_examples(trained.left_out),
        inherits_points=True,
    )


def apply_marks(run: Run, request: Request, columns: Array) -> Run:
    """Return `run` with the annotations of `request`, without training or reading any image.

    `columns` has, for each point of `request`, its column in the results of `run`, or -1.
    """
    run = replace(run, table=_exclude_images(run, request.excluded))
    annotations = {run.index_of(name): positions for name, positions in request.marks.items()}
    point_transfer = PointTransfer(run, annotations, columns)
    predicted = point_transfer.predict()

    def select_columns(values: Array | None) -> Array | None:
        return None if values is None else point_transfer.select_columns(values).astype(np.float32)

    held_out = (
        {run.names[row]: predicted[row] for row in annotations} if run.inherits_points else {}
    )
    is_same = np.array_equal(columns, np.arange(len(run.model.points)))
    return replace(
        run,
        model=run.model if is_same else run.model.with_points(point_transfer.complete_base),
        marks=dict(request.marks),
        hidden=dict(request.hidden),
        left_out=held_out,
        located_points=select_columns(run.located_points),
        mesh_points=select_columns(run.mesh_points),
        point_uncertainty=select_columns(run.point_uncertainty),
        point_visibility=select_columns(run.point_visibility),
    )


def _exclude_images(run: Run, names: frozenset[str]) -> Table:
    """Return a writable copy of the run's table, in which `names` are outliers."""
    table = run.table[np.arange(len(run.names))]
    table.status[np.isin(table.names, list(names))] = Status.outlier
    return table
