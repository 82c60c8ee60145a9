"""The prediction for each marked image, by a model that was trained without its marks."""

import hashlib
import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
lazy from importlib import metadata

import msgspec
import numpy as np
from msgspec import structs

from .._core import Error
from ..annotations.images import parse_key
from ..datatypes.arrays import Array, sample_evenly
from ..execution.context import ExecutionContext, Progress
from ..imaging.source import Source
from ..imaging.subset import SubsetSource
from ..io.arguments import Input, open_run_source
from ..io.atomic_writes import CROSS_VALIDATION_FILE, write_text
from ..io.held_out import FoldPredictions, PredictionQuality
from ..io.marks import Marks
from ..io.project.current_input import CurrentInput
from ..io.project.reading import bind_run, get_columns
from ..io.transfer import merge_marks_and_predictions
from ..project import compute_run, get_training_request
from ..results.point_transfer import PointTransfer
from ..run import Run
lazy from ..workflows.request import Request

FOLD_COUNT = 5


class StoredPredictions(msgspec.Struct):
    digest: str  # of everything that the predictions depend on
    predictions: dict[str, list[tuple[float, float]]]
    qualities: dict[str, PredictionQuality]


def _compute_digest(run: Run) -> str:
    digest = hashlib.sha256(run.table.shapes.tobytes())
    settings = run.inputs.get("build"), run.inputs.get("origins", {}).get("files")
    hidden = {name: flags.tolist() for name, flags in run.hidden.items()}
    marks = {name: points.tolist() for name, points in run.marks.items()}
    values = metadata.version("autoaam"), run.names, run.point_ids, settings, marks, hidden
    digest.update(json.dumps(values, sort_keys=True).encode())
    return digest.hexdigest()


def _read_stored(path: Path, digest: str) -> FoldPredictions:
    predictions = FoldPredictions()
    with suppress(OSError, ValueError, msgspec.ValidationError):  # it is computed again
        stored = msgspec.convert(json.loads(path.read_bytes()), StoredPredictions)
        if stored.digest == digest:
            predictions |= {name: np.array(points) for name, points in stored.predictions.items()}
            predictions.qualities = stored.qualities
    return predictions


def _select_fold_images(run: Run, source: Source, request: Request) -> Source:
    """Return the marked images of a set, and as many others as a build trains on."""
    unmarked = [name for name in source.names if name not in run.marks]
    if run.sequence or len(unmarked) <= request.config.sets.sample:
        return source
    sampled = (
        unmarked[index] for index in sample_evenly(len(unmarked), request.config.sets.sample)
    )
    return SubsetSource(source, {*run.marks, *sampled, request.get_reference_name(source)})


def _predict_fold(
    run: Run, source: Source, held_out: list[str], threads: int, progress: Progress
) -> FoldPredictions:
    """Build `run` again without the annotations of `held_out`, and return their predictions."""
    binding = bind_run(run)
    digests = set(map(binding.images.get_digest, held_out))
    removed = {binding.get_key(name) for name in held_out}
    removed |= {key for key in binding.example_keys if parse_key(key)[0] in digests}
    training = {
        key: value for key, value in run.annotations.annotations.items() if key not in removed
    }
    request, seed = get_training_request(run)
    fold = compute_run(
        CurrentInput(_select_fold_images(run, source, request), run.inputs),
        structs.replace(run.annotations, annotations=training),
        request,
        seed,
        ExecutionContext(threads, np.random.default_rng(seed), progress),
        inherited_model=run.model,
        notes=[],
    )
    return _get_fold_predictions(run, fold, held_out)


def _get_fold_predictions(run: Run, fold: Run, held_out: list[str]) -> FoldPredictions:
    """Return the results of `fold` for `held_out`, in the columns and handedness of `run`."""
    point_transfer = PointTransfer.from_marks_or_model(fold, None)
    data = merge_marks_and_predictions(Marks({}), point_transfer, fold)
    columns = get_columns(fold, run.point_ids)
    predicted = replace(point_transfer, known_columns=columns).select_columns(data.points)
    is_flipped = run.table.flipped[list(map(run.index_of, fold.names))]
    is_opposite = 2 * (data.is_mirrored != is_flipped)[data.trusted].sum() > data.trusted.sum()
    predictions = FoldPredictions()
    for name in held_out:
        row = fold.index_of(name)
        status, is_mirrored = data.status[row], data.is_mirrored[row] != is_opposite
        if data.is_reliable[row]:
            status = "mirrored" if is_mirrored else "ok"
        predictions[name] = predicted[row]
        predictions.qualities[name] = PredictionQuality(
            status,
            float(data.confidence[row]),
            bool(data.trusted[row]),
            bool(data.is_reliable[row]),
            bool(is_mirrored and data.trusted[row]),
            data.uncertainty[row].tolist(),
            data.visibility[row].tolist(),
            data.is_doubtful[row].tolist(),
        ).select_columns(columns)
    return predictions


def cross_validate(
    run: Run, run_directory: Path | None, images: Input | None, threads: int, progress: Progress
) -> dict[str, Array]:
    """Return (points, 2) for each name in `run.marks`, with NaN for a point that only it has.

    Without a network, these are the build's leave-one-out predictions. Otherwise each fold is a
    whole build, and its result, with each image's status, is kept in `run_directory`.
    """
    names = list(run.marks)
    if not names:
        return {}
    is_fixed_model = run.annotations.properties.inherited_points and not bind_run(run).example_keys
    if is_fixed_model or not run.model.has_network:
        leave_one_out = PointTransfer.from_marks(run, run.marks).predict_left_out()
        if is_fixed_model or len(leave_one_out) == len(names):
            return {run.names[row]: points for row, points in leave_one_out.items()}
    if len(names) < 2 and not run.inherits_points:
        raise Error("cross-validation needs at least 2 marked images, but the run has 1")
    path, digest = run_directory and run_directory / CROSS_VALIDATION_FILE, _compute_digest(run)
    predictions = _read_stored(path, digest) if path else FoldPredictions()
    fold_count, source = min(FOLD_COUNT, len(names)), None
    for index in range(fold_count):
        if predictions.keys() >= {*(held_out := names[index::fold_count])}:
            continue

        def report_progress(stage: str, fraction: float, index: int = index) -> None:
            progress(f"Fold {index + 1} of {fold_count}: {stage}", fraction)

        source = source or open_run_source(run, images)
        fold = _predict_fold(run, source, held_out, threads, report_progress)
        predictions |= fold
        predictions.qualities |= fold.qualities
        if path:
            lists = {name: points.tolist() for name, points in predictions.items()}
            stored = StoredPredictions(digest, lists, predictions.qualities)
            with suppress(Error):  # the run is read-only
                write_text(path, json.dumps(stored, default=structs.asdict))
    for name in names:  # restore the order of the marks
        predictions[name] = predictions.pop(name)
    return predictions
