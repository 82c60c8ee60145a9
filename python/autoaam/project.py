"""Computing a run's results from its annotations, and keeping saved results up to date."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from os import PathLike
from pathlib import Path

import numpy as np
from msgspec import structs

from ._core import Error
from .annotations.editing import Editor
from .annotations.images import ImageBinding
from .annotations.values import AnnotationSet
from .execution.context import (
    ExecutionContext,
    Progress,
    discard_progress,
    limit_blas_threads,
    resolve_thread_count,
)
from .geometry.shape_outliers import find_misnumbered_images
from .io.arguments import (
    Input,
    PathArgument,
    get_source_notes,
    index_source_names,
    resolve_marks_argument,
)
from .io.instances import get_row_boxes
from .io.marks import Marks
from .io.project.current_input import CurrentInput, open_current_input
from .io.project.importing import assign_specimen_ids, drop_predictions, import_marks
from .io.project.reading import (
    TrainingMarks,
    bind_images,
    bind_run,
    describe_detached,
    get_columns,
    get_excluded,
    get_image_values,
    get_training_marks,
    is_stale,
)
from .io.provenance import Provenance, record_argument_files
from .io.transfer import get_predictions
from .model import Model
from .run import Key, MarkArrays, Run
from .saving import get_results_stamp, load_run, save_run, update_model_point_names
lazy from .io import settings
lazy from .io.project.examples import Archive, decode_images, encode_archive, read_archive
lazy from .results.point_transfer import PointTransfer
lazy from .workflows.apply import fit_source
lazy from .workflows.build import build_run
lazy from .workflows.inherit import apply_marks, build_with_examples
lazy from .workflows.request import Request
lazy from .workflows.update import update_run

logger = logging.getLogger(__name__)


def get_unsaved(editor: Editor, initial: AnnotationSet) -> AnnotationSet:
    """Return the result of `editor`, with the base that a later save merges against."""
    return structs.replace(editor.result, base=initial.base or initial)


def store_specimen_ids(editor: Editor, previous: Run, binding: ImageBinding) -> None:
    """Store the specimen IDs of `previous`, and then number the images that `binding` adds."""
    for images in (bind_run(previous), binding):
        images = images.bind_keys(editor.result.get_image_keys())
        for key, specimen_id in assign_specimen_ids(editor.result, images).items():
            editor.set_value("specimen_ids", key, specimen_id)


def compute_run(
    current: CurrentInput,
    annotations: AnnotationSet,
    request: Request,
    seed: int,
    context: ExecutionContext,
    *,
    previous: Run | None = None,
    inherited_model: Model | None = None,
    notes: list[str],
) -> Run:
    """Return results for `annotations`, reusing those of `previous` where they are still valid.

    The model of `previous`, or else `inherited_model`, has the images of the inherited examples.
    """
    source, model = current.source, previous.model if previous else inherited_model
    binding = bind_images(annotations, source.names, current.inputs)
    training = get_training_marks(annotations, binding)
    misnumbered = find_misnumbered_images(training.marks)
    usable = {name: points for name, points in training.marks.items() if name not in misnumbered}
    request = replace(request, marks=usable, hidden=training.hidden, excluded=training.excluded)
    boxes = get_row_boxes(Provenance.from_inputs(current.inputs).instances)
    request = replace(request, boxes=boxes or request.boxes)
    marks, hidden = map(training.drop_examples, (training.marks, training.hidden))
    archive = read_archive(model) if model else Archive()
    is_same_input = current.new_names is None
    is_unmarked_fit = previous is not None and previous.summary is None and not marks
    keeps_model = False
    with limit_blas_threads():
        if binding.example_keys and (marks or previous is None or previous.marks):
            examples = decode_images(
                archive, [key for key in training.example_keys if key in usable]
            )
            run = build_with_examples(source, examples, request, context)
        elif previous and (annotations.properties.inherited_points or is_unmarked_fit):
            run, keeps_model = previous, True
            if not is_same_input or get_excluded(run) - training.excluded:
                run = fit_source(run.model, {}, source, run.sequence, boxes, context)
            columns = get_columns(previous, training.point_ids)
            run = apply_marks(run, replace(request, marks=marks, hidden=hidden), columns)
        elif (
            previous
            and is_same_input
            and training.point_ids == previous.point_ids
            and training.excluded == get_excluded(previous)
        ):
            unused = find_misnumbered_images(previous.marks)
            trained = {name: value for name, value in previous.marks.items() if name not in unused}
            run = update_run(replace(previous, marks=trained), source, request, context)
        else:
            run = build_run(source, request, context)

    notes = notes + get_source_notes(source)
    notes += describe_annotations(annotations, binding, training)
    notes += [
        f"The marks of {name} are in another point order than the others, and were not trained on."
        for name in misnumbered
        if name in marks
    ]
    if keeps_model and marks:
        notes.append(
            "The fitted model has no marked examples, so corrections change only their own images. "
            "To train on them, build the model again with --marks."
        )
    elif training.marks and not keeps_model:
        try:
            base = (
                run.model.points
                if run.inherits_points
                else PointTransfer.from_marks(run, run.marks).complete_base
            )
            data = encode_archive(
                training, source, binding, archive, request.training_steps, annotations.properties
            )
            run = replace(run, model=run.model.changed(points=base, point_names=[], examples=data))
        except Error as error:  # the results are still valid
            notes.append(f"The model does not carry the marks: {error}.")
    # The notes of an earlier computation no longer apply, apart from those of the workflow.
    outdated = previous.inputs.get("annotation_notes", []) if previous else []
    run = replace(
        run,
        notes=list(dict.fromkeys([note for note in run.notes if note not in outdated] + notes)),
        inputs=current.inputs
        | settings.serialise_request(request, seed)
        | {"annotation_notes": notes},
        marks=marks,
        scales=get_image_values(annotations.scales, binding),
        point_ids=training.point_ids,
        annotations=annotations,
    )
    return update_model_point_names(run)


def describe_annotations(
    annotations: AnnotationSet, binding: ImageBinding, training: TrainingMarks
) -> list[str]:
    """Return notes on the annotations that cannot be trained on."""
    notes = describe_detached(annotations, binding)
    in_use = annotations.get_point_ids(binding.active_keys)
    if unlocated := [point for point in in_use if point not in training.point_ids]:
        names = ", ".join(map(annotations.get_point_name, unlocated))
        notes.append(f"These points have no manual mark, and so no predictions: {names}.")
    return notes


def get_training_request(run: Run) -> tuple[Request, int]:
    """Return the options and the seed with which `run` is trained again."""
    request, seed = settings.restore_request(run)
    if "build" not in run.inputs:
        request = replace(request, training_steps=read_archive(run.model).training_steps)
    return request, seed


def recompute_run(
    run: Run,
    current: CurrentInput,
    editor: Editor,
    notes: list[str],
    threads: int,
    progress: Progress,
    *,
    is_preview: bool = False,
) -> Run:
    """Return `run` updated to the `current` input and the annotations of `editor`.

    With `is_preview`, no landmark network is trained.
    """
    request, seed = get_training_request(run)
    if current.new_names is not None:
        store_specimen_ids(
            editor, run, bind_images(editor.result, current.source.names, current.inputs)
        )
    request = current.rename_images(request, run)
    if is_preview:
        request = replace(request, training_steps=0)
    context = ExecutionContext(threads, np.random.default_rng(seed), progress)
    annotations = get_unsaved(editor, run.annotations)
    notes = notes + current.describe_changes(run)
    return compute_run(current, annotations, request, seed, context, previous=run, notes=notes)


def apply_corrections(
    run: Run,
    marks: PathArgument | Marks | MarkArrays | None,
    left_out: Iterable[Key] | None,
    images: Input | None,
    origin: int | None,
    y_axis: str | None,
    threads: int,
    progress: Progress,
) -> Run:
    """Return `run` recomputed with the arguments of `Run.updated`."""
    current = open_current_input(run, images)
    name_index = index_source_names(current.source, current.inputs, run.sequence)
    imported = (
        marks
        if isinstance(marks, Marks)
        else resolve_marks_argument(marks or None, name_index, origin, y_axis)
    )
    if unknown := imported.points.keys() - {*current.source.names}:
        raise Error(f"the marks are for {min(unknown)}, which is not in the input")
    if imported.files:
        imported = drop_predictions(imported, get_predictions(run))
    editor = Editor(run.annotations)
    binding = bind_images(run.annotations, current.source.names, current.inputs)
    notes = import_marks(
        editor,
        imported,
        binding,
        source=current.source,
        model=run.model,
        is_sequence=run.sequence,
        overwrite=not imported.files,
    )
    if left_out is not None:
        excluded = {run.names[run.index_of(key)] for key in left_out}
        for name in excluded | binding.keys.keys():
            editor.set_value("excluded", binding.get_key(name), name in excluded or None)
    current = replace(current, inputs=record_argument_files(current.inputs, imported.files))
    return recompute_run(run, current, editor, notes, threads, progress)


def load_current_run(
    run_directory: Path,
    threads: int,
    progress: Progress = discard_progress,
    images: Input | None = None,
) -> Run:
    """Load a run. If its results are older than its annotations, update and save them."""
    stamp, run = get_results_stamp(run_directory), load_run(run_directory)
    if not is_stale(run):
        return run
    logger.warning("%s: updating the results from the newer marks", run_directory)
    try:
        current = open_current_input(run, images)
        run = recompute_run(run, current, Editor(run.annotations), [], threads, progress)
    except Error as error:
        note = f"The newer marks were applied to the saved meshes, without training: {error}."
        logger.warning("%s", note)
        return _apply_annotations(replace(run, notes=[*run.notes, note]))
    with suppress(Error):  # a read-only run is updated in memory
        save_run(run, run_directory, threads, expected_stamp=stamp)
    return run


def open_run(place: str | PathLike[str], *, images: Input | None = None) -> Run:
    """Read a directory that `Run.save` or `autoaam build` wrote.

    Results that are older than the run's annotations are updated first, and saved if possible.

    Parameters
    ----------
    place : path
        The run's directory.
    images : path, list of paths or (N, H, W[, 3]) array, optional
        For such an update: the run's images, if they have moved or were arrays.

    Returns
    -------
    run : Run

    Examples
    --------
    >>> run.save("run")
    >>> autoaam.open_run("run").names == run.names
    True
    """
    return load_current_run(Path(place), resolve_thread_count(None), images=images)


def _apply_annotations(run: Run) -> Run:
    """Return `run` with its current annotations on the meshes that it has."""
    training = get_training_marks(run.annotations, bind_run(run))
    marks, hidden = map(training.drop_examples, (training.marks, training.hidden))
    request, seed = settings.restore_request(run)
    request = replace(request, marks=marks, hidden=hidden, excluded=training.excluded)
    run = apply_marks(run, request, get_columns(run, training.point_ids))
    inputs = run.inputs | settings.serialise_request(request, seed)
    return update_model_point_names(replace(run, point_ids=training.point_ids, inputs=inputs))
