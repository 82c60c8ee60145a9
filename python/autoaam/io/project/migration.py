"""Migration of the runs and reviews of releases 0.1.1 and 0.2.0. Nothing is written here.

They have no annotation store: their marks are in run.npz, in review.json, or in both.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

import msgspec

from ..._core import Error
from ...annotations.editing import Editor
from ...annotations.images import ImageBinding
from ...annotations.merging import assign_point_names
from ...annotations.point_matching import match_points
from ...annotations.values import Annotation, AnnotationSet, PointId, Position
from ...run import Run
from ..arguments import get_read_options, open_source
from ..atomic_writes import LEGACY_REVIEW_FILE, RUN_FILE
from ..marks import FileMetadata, Marks
from ..provenance import Provenance
from ..readers.base import ReadOptions, add_error_context
from .importing import import_metadata, to_annotations
from .reading import bind_images, get_excluded, get_training_marks


class LegacyTrainedState(msgspec.Struct):
    """The annotations that the saved results had when review.json was last written."""

    names: dict[PointId, str] = {}
    marks: dict[str, dict[PointId, Position]] = {}
    left_out: list[str] = []


class LegacyReview(msgspec.Struct):
    """Version 1 of review.json. Marks are by image name."""

    paths: list[str] = []
    version: Literal[1] = 1
    names: dict[PointId, str] = {}
    marks: dict[str, dict[PointId, Position | Literal["hidden"]]] = {}
    left_out: list[str] = []
    scales: dict[str, float] = {}
    extras: dict[str, Any] = {}
    learnt: LegacyTrainedState = msgspec.field(default_factory=LegacyTrainedState)
    errors: dict[int, float] = {}


def migrate_inputs(inputs: dict[str, Any]) -> dict[str, Any]:
    """Return a run's `inputs`, with the current fingerprints if it recorded none."""
    if "paths" in inputs and not Provenance.from_inputs(inputs).files:
        with suppress(Error):  # missing files matter only to a command that reads them
            return inputs | open_source(inputs["paths"], get_read_options(inputs))[1]
    return inputs


def has_legacy_points(run: Run) -> bool:
    """Return whether `run` has points without IDs, even if a store was since created for it."""
    return not run.point_ids and bool(run.marks or len(run.model.points))


def migrate_annotations(run_directory: Path, read_results: Callable[[Path], Run]) -> AnnotationSet:
    """Return the annotations of a directory without a store, whose results may be unreadable."""
    if (run_directory / RUN_FILE).exists():
        with suppress(Error):  # a new build must be able to replace damaged results
            return migrate_run(run_directory, read_results(run_directory)).annotations
    return _migrate_review(run_directory)


def migrate_run(run_directory: Path, run: Run) -> Run:
    """Return `run` with the annotations of its old files, and the point ID of each column."""
    review, editor = _read_review(run_directory), Editor(AnnotationSet())
    binding = bind_images(editor.result, run.names, run.inputs)
    _import_review(editor, review, binding)
    with add_error_context(run_directory):
        point_ids = _import_results(editor, run, review, binding)
    excluded = get_excluded(run)
    for name in excluded - {*review.learnt.left_out}:
        editor.set_value("excluded", binding.get_key(name), True)
    editor.set_value(
        "properties", "legacy_files", list(Provenance.from_inputs(run.inputs).others.values())
    )
    binding = binding.bind_keys(editor.result.get_image_keys())
    training = get_training_marks(editor.result, binding)
    return replace(
        run,
        annotations=editor.result,
        point_ids=point_ids,
        marks={name: positions for name, positions in run.marks.items() if name not in excluded},
        hidden=training.hidden if training.point_ids == point_ids else {},
        inherits_points=bool(editor.result.properties.inherited_points),
    )


def _migrate_review(run_directory: Path) -> AnnotationSet:
    """Return the annotations of a directory that has no readable results."""
    review, editor = _read_review(run_directory), Editor(AnnotationSet())
    names: Sequence[str] = []
    inputs: Mapping[str, Any] = {}
    if review.paths:
        with suppress(Error):  # without the images, the annotations are bound by name
            source, inputs = open_source(review.paths, ReadOptions())
            names = source.names
    _import_review(editor, review, bind_images(editor.result, names, inputs))
    return editor.result


def _read_review(run_directory: Path) -> LegacyReview:
    if not (path := run_directory / LEGACY_REVIEW_FILE).exists():
        return LegacyReview()
    with add_error_context(path):
        review = msgspec.convert(json.loads(path.read_bytes()), LegacyReview, str_keys=True)
        FileMetadata(**review.extras)  # validates the field names
        return review


def _import_review(editor: Editor, review: LegacyReview, binding: ImageBinding) -> None:
    for point_id, name in (review.learnt.names | review.names).items():
        editor.set_value("point_names", point_id, name)
    for name, by_point in review.marks.items():
        for point_id, mark in by_point.items():
            annotation = Annotation(None if mark == "hidden" else mark)
            editor.set_annotation(binding.get_key(name), point_id, annotation)
    for name in review.left_out:
        editor.set_value("excluded", binding.get_key(name), True)
    metadata = Marks(scales=review.scales, extras=FileMetadata(**review.extras))
    import_metadata(
        editor, metadata, editor.result.get_point_ids(editor.result.annotations), binding
    )
    editor.set_value("properties", "input_paths", review.paths)
    editor.set_value("properties", "error_history", review.errors)


def _import_results(
    editor: Editor, run: Run, review: LegacyReview, binding: ImageBinding
) -> list[int]:
    """Add the marks of `run`, except where review.json has changed them since it trained."""
    marks = Marks(run.marks, scales=run.scales, extras=FileMetadata(**run.inputs.get("extras", {})))
    column_count = max([len(run.model.points), *map(len, run.marks.values())])
    if not column_count:
        return []
    names = run.model.point_names or [str(column) for column in range(column_count)]
    imported = to_annotations(marks, binding)
    point_ids = list(review.learnt.names)
    if list(review.learnt.names.values()) != names:
        in_use = editor.result.get_point_ids(editor.result.annotations)
        # Numbered points are matched by name where their counts differ, as 0.2.0 did.
        point_ids = match_points(editor.result, in_use * (len(in_use) == len(names)), names, {})
    assign_point_names(editor, point_ids, names)
    for name, by_column in zip(run.marks, imported.values(), strict=True):
        key, trained = binding.get_key(name), review.learnt.marks.get(name, {})
        for column, annotation in by_column.items():
            point_id = point_ids[column]
            reviewed = editor.result.get_annotation(key, point_id)
            editor.set_annotation(key, point_id, annotation)
            if review.marks.get(name, {}).get(point_id) != trained.get(point_id):
                editor.set_annotation(key, point_id, reviewed)
    if run.inherits_points or not run.marks:
        editor.set_value("properties", "inherited_points", point_ids)
    import_metadata(editor, marks, point_ids, binding)
    return point_ids
