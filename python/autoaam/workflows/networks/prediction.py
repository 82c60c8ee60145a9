"""Applying a model's landmark networks to a run, whose meshes and statuses then follow them."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..._core import Landmarks, MeshFit, apply_landmarks
from ...datatypes.arrays import Array
from ...datatypes.status import Status
from ...execution.context import ExecutionContext
from ...execution.shards import Round, choose_shard_size, map_shards
from ...imaging.source import Source, SourceImage
from ...inference.fitter import get_coded_shape
from ...landmarks.images import TokenSource
from ...landmarks.inference import Prediction, Predictions, predict_landmarks
from ...model import Model
from ...run import Run
from .examples import get_mesh_points


@dataclass(frozen=True)
class LandmarkJob:
    """Runs a model's network on pixels, or with a `token_source` its network on tokens."""

    model: Model
    token_source: TokenSource | None
    names: Sequence[str]  # of the source, by index
    priors: Mapping[str, Array]
    annotations: Mapping[str, Array]
    is_sequence: bool
    pixels: float = math.inf

    def select_range(self, first: int, stop: int) -> LandmarkJob:
        names = self.names[first:stop]
        priors = {name: self.priors[name] for name in names if name in self.priors}
        return replace(self, names=(), priors=priors)

    def run(
        self, images: Iterator[SourceImage], context: ExecutionContext
    ) -> dict[str, Prediction]:
        core = self.model.core
        cascade = core.landmarks if self.token_source is None else core.token_landmarks
        assert cascade is not None
        return predict_landmarks(
            cascade,
            images,
            self.priors,
            self.token_source,
            annotations=self.annotations,
            is_sequence=self.is_sequence,
            channels=core.channels,
            threads=context.threads,
        )


def _predict_in_shards(
    run: Run,
    source: Source,
    priors: Array,
    token_source: TokenSource | None,
    context: ExecutionContext,
) -> Predictions:
    priors_by_name = dict(zip(run.names, priors.astype(float), strict=True))
    job = LandmarkJob(
        run.model, token_source, source.names, priors_by_name, run.marks, run.sequence
    )
    plan = Round("Locating the landmarks", choose_shard_size(len(source.names), run.sequence))
    rows: dict[str, Prediction] = {}
    for _, shard_rows in map_shards(source, job, plan, context):
        rows |= shard_rows
    return Predictions.from_rows(rows[name] for name in run.names)


def predict_run_landmarks(
    run: Run, source: Source, token_source: TokenSource | None, context: ExecutionContext
) -> Predictions | None:
    """Return what the model's networks predict, or None if it has none that can run."""
    core, priors, predictions = run.model.core, get_mesh_points(run, slice(None)), None
    if core.landmarks is not None:
        predictions = _predict_in_shards(run, source, priors, None, context)
        priors = predictions.points
    if core.token_landmarks is None or token_source is None:
        return predictions
    # Workers may lack PyTorch and the weights.
    refined = _predict_in_shards(run, source, priors, token_source, replace(context, executor=None))
    if predictions is None:
        return replace(refined, is_found=run.table.get_modelled_mask())
    return replace(refined, is_found=predictions.is_found, is_relocated=predictions.is_relocated)


def apply_predictions(
    run: Run, predictions: Predictions, excluded: frozenset[str] = frozenset()
) -> Run:
    """Return `run` with these points, and with meshes and statuses that follow them.

    The appearance parameters still belong to the earlier meshes.
    """
    table = run.table[np.arange(len(run.names))]
    is_modelled = table.get_modelled_mask()
    for row, name in enumerate(run.names):
        if name in excluded:
            continue
        marks, points = run.marks.get(name), predictions.points[row].astype(float)
        is_present = is_modelled[row] or marks is not None
        landmarks = Landmarks(
            points=points if marks is None else np.where(np.isnan(marks), points, marks),
            uncertainty=predictions.uncertainty[row],
            visibility=predictions.visibility[row],
            object_size=predictions.object_sizes[row],
            is_found=predictions.is_found[row],
            is_relocated=predictions.is_relocated[row],
            is_mirrored=predictions.is_mirrored[row],
        )
        status = Status.doubtful if is_present else Status.outlier
        fit = MeshFit(shape=run.shapes[row], mirrored=table.flipped[row], status=status)
        fit = apply_landmarks(run.model.core, fit, landmarks)
        if fit.status == Status.outlier:
            continue
        status = Status(fit.status)
        if marks is not None:
            status = Status.mirrored if fit.mirrored else Status.ok
        if (status, table.status[row]) != (Status.ok, Status.cut):
            table.status[row] = status
        table.shapes[row] = get_coded_shape(fit, table.sizes[row, 0])
        table.flipped[row], table.confidence[row] = fit.mirrored, fit.confidence
    return replace(
        run,
        table=table,
        mesh_points=get_mesh_points(run, slice(None)).astype(np.float32),
        located_points=predictions.points,
        point_uncertainty=predictions.uncertainty,
        point_visibility=predictions.visibility,
    )
