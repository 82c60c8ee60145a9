"""Importing the content of a landmark file, or arrays of marks, into an annotation set."""

import os
import zlib
from collections.abc import Sequence
from dataclasses import replace
from itertools import count

import numpy as np

from ..._core import Error
from ...annotations.editing import Editor
from ...annotations.images import ImageBinding
from ...annotations.merging import assign_point_names, merge_annotation
from ...annotations.point_matching import match_by_position, match_points
from ...annotations.values import Annotation, AnnotationSet, PositionIndex
from ...datatypes.arrays import Array
from ...imaging.source import Raster, Source, read_named_image
from ...model import Model
from ..input_protection import compute_fingerprint
from ..marks import FileMetadata, Marks
from ..marks.contours import match_imported_contours, match_repeated_contours
from .reading import get_marks, get_training_marks, to_arrays, to_sources
lazy from .examples import decode_images, read_archive

# How many of a file's points must equal the run's predictions for it to be an export of them.
MIN_PREDICTION_COUNT, MIN_PREDICTION_FRACTION = 3, 1 / 3
MAX_CONTOUR_IMAGE_PIXELS = 250_000  # a larger image may be read reduced


def to_annotations(marks: Marks, binding: ImageBinding) -> dict[str, dict[int, Annotation]]:
    """Return the points that `marks` lists, by image key and column."""
    paths = b"\0".join(os.fsencode(path.absolute()) for path in marks.files)
    file_id, result = zlib.crc32(paths), {}
    for name, positions in marks.points.items():
        is_hidden, sources = marks.hidden.get(name), marks.sources.get(name)
        by_column = {}
        for column, (x, y) in enumerate(positions.tolist()):
            if np.isfinite(x + y):
                if max(abs(x), abs(y)) > 1e7:
                    raise Error(f"point {column} of {name} is at ({x}, {y}), past the limit of 1e7")
                is_accepted = sources is not None and sources[column] == "accepted"
                by_column[column] = Annotation(
                    (x, y), "accepted" if is_accepted else "manual", file_id
                )
            elif is_hidden is not None and is_hidden[column]:
                by_column[column] = Annotation(None, "manual", file_id)
        result[binding.get_key(name)] = by_column
    return result


def drop_predictions(marks: Marks, predictions: dict[str, Array]) -> Marks:
    """Return `marks` without the points that equal the run's exported `predictions`.

    This identifies predictions in the formats that cannot record a source. A few equal points in
    a file are a coincidence, and are kept.
    """
    points, dropped_count, compared_count = dict(marks.points), 0, 0
    for name in points.keys() & predictions.keys():
        is_listed = np.isfinite(points[name]).all(axis=1)
        predicted = predictions[name][np.isfinite(predictions[name]).all(axis=1)]
        index, is_predicted = PositionIndex(enumerate(predicted.tolist())), is_listed.copy()
        is_predicted[is_listed] = [
            bool(index.find_points(xy)) for xy in points[name][is_listed].tolist()
        ]
        if name in marks.sources:
            is_predicted &= marks.sources[name] != "accepted"
        points[name] = np.where(is_predicted[:, None], np.nan, points[name])
        dropped_count += int(is_predicted.sum())
        compared_count += min(int(is_listed.sum()), len(predicted))
    if dropped_count < max(MIN_PREDICTION_COUNT, MIN_PREDICTION_FRACTION * compared_count):
        return marks
    note = f"{dropped_count} points are this run's own predictions, and were not imported."
    return replace(marks, points=points, notes=[*marks.notes, note])


def merge_run_annotations(marks: Marks, annotations: AnnotationSet, binding: ImageBinding) -> Marks:
    """Return the `marks` of a file, with the run's other annotations of the same points.

    The result is what an import would give, for the file's columns only. Nothing is stored.
    """
    if not match_by_position(annotations, to_annotations(marks, binding)):
        return marks
    # An import may have reordered the contours and curves of this file.
    marks = match_repeated_contours(marks, get_marks(annotations, binding))
    imported = to_annotations(marks, binding)
    point_ids = match_by_position(annotations, imported)
    columns = range(len(next(iter(marks.points.values()))))
    result = replace(marks, points={}, hidden={}, sources={})
    for name in dict.fromkeys([*marks.points, *binding.keys]):
        key = binding.get_key(name)
        by_column = imported.get(key, {})
        for column, point_id in point_ids.items():
            listed = by_column.get(column)
            if listed is None or annotations.is_superseded(key, point_id, listed.position):
                by_column.pop(column, None)
                if stored := annotations.get_annotation(key, point_id):
                    by_column[column] = stored
        if by_column:
            result.points[name], result.hidden[name] = to_arrays(by_column, columns)
            result.sources[name] = to_sources(by_column, columns)
    return result


def _match_contours(
    marks: Marks,
    stored: AnnotationSet,
    binding: ImageBinding,
    source: Source,
    model: Model | None,
    is_sequence: bool,
) -> Marks:
    references, point_ids = get_marks(stored, binding), stored.get_point_ids(binding.active_keys)
    for key in binding.example_keys if model else ():
        references.points[key] = to_arrays(stored.annotations[key], point_ids)[0]

    def read_raster(name: str) -> Raster:
        if model and name in binding.example_keys:
            return decode_images(read_archive(model), [name])[name]
        return read_named_image(source, name, MAX_CONTOUR_IMAGE_PIXELS).raster

    return match_imported_contours(marks, references, read_raster, is_sequence)


def _is_rounded(current: Annotation, imported: Annotation) -> bool:
    """Whether `imported` is `current` in whole pixels, as a dlib file stores it."""
    return current.position is not None and imported.position == (*map(round, current.position),)


def import_marks(
    editor: Editor,
    marks: Marks,
    binding: ImageBinding,
    *,
    source: Source | None = None,
    model: Model | None = None,
    is_sequence: bool = False,
    is_complete: bool = False,
    overwrite: bool = False,
) -> list[str]:
    """Set the points that `marks` lists, and return notes for the user.

    A value that was corrected since an earlier import is skipped, unless `overwrite` is true.
    `is_complete` says that `marks` should have a column for every point. Given the images'
    `source`, closed contours are matched by arc length, also to the examples of `model`.
    """
    if not marks.points:
        return list(marks.notes)
    stored = editor.result
    if source is not None:
        marks = _match_contours(marks, stored, binding, source, model, is_sequence)
    in_use = stored.get_point_ids(binding.active_keys)
    imported = to_annotations(marks, binding)
    column_count = len(next(iter(marks.points.values())))
    names = marks.names or [str(column) for column in range(column_count)]
    if marks.names or not in_use:
        is_ordered = bool(marks.extras.curves or marks.extras.outlines)
        point_ids = match_points(
            stored, in_use, names, imported, is_complete=is_complete, is_ordered=is_ordered
        )
    else:  # an array has a column for every point, or for those of `run.marks`
        is_all = column_count == len(in_use)
        point_ids = in_use if is_all else get_training_marks(stored, binding).point_ids
        if column_count != len(point_ids):
            raise Error(
                f"the new marks have {column_count} points, so they are not of the {len(in_use)} "
                "points that the run has; build into another directory"
            )
    assign_point_names(editor, point_ids, names)
    new_ids = [point for point in point_ids if point not in stored.point_names]
    editor.set_value("properties", "declared_points", stored.properties.declared_points + new_ids)

    legacy_files = stored.properties.legacy_files
    # The corrections to these files were made before the store recorded superseded values.
    is_legacy = bool(legacy_files and marks.files) and all(
        compute_fingerprint(path) in legacy_files for path in marks.files
    )
    skipped_count = 0
    for key, by_column in imported.items():
        for column, annotation in by_column.items():
            point_id = point_ids[column]
            current = stored.get_annotation(key, point_id)
            if overwrite:
                editor.set_annotation(key, point_id, annotation)
            elif not (current and (is_legacy or _is_rounded(current, annotation))):
                skipped_count += not merge_annotation(editor, key, point_id, annotation)
    import_metadata(editor, marks, point_ids, binding)

    now_in_use = editor.result.get_point_ids([*binding.active_keys, *imported])
    editor.check_point_names(now_in_use)
    notes = list(marks.notes)
    if skipped_count:
        notes.append(
            f"{skipped_count} of the imported marks were corrected or deleted later, and the "
            "corrections were kept."
        )
    if in_use and (added := [point for point in now_in_use if point not in in_use]):
        notes.append(f"New points: {', '.join(map(editor.result.get_point_name, added))}.")
    return notes


def import_metadata(
    editor: Editor, marks: Marks, point_ids: Sequence[int], binding: ImageBinding
) -> None:
    """Set the scales, specimen IDs, curves and other content of `marks` besides its points."""
    extras = marks.extras
    for table, values in (("scales", marks.scales), ("specimen_ids", extras.ids)):
        for name, value in values.items():
            editor.set_value(table, binding.get_key(name), value)
    start = len(point_ids) - sum(extras.curves) - sum(extras.outlines)
    for name, lengths in (("curves", extras.curves), ("outlines", extras.outlines)):
        curves = []
        for length in lengths:
            curves.append(list(point_ids[start : start + length]))
            start += length
        if curves:
            editor.set_value("properties", name, curves)
    if extras.lines:
        editor.set_value("properties", "line_points", list(point_ids))
    merged = FileMetadata(**editor.result.properties.file_metadata).merge(extras)
    merged = replace(merged, ids={}, curves=[], outlines=[])
    metadata = {name: value for name, value in vars(merged).items() if value}
    editor.set_value("properties", "file_metadata", metadata)


def assign_specimen_ids(annotations: AnnotationSet, binding: ImageBinding) -> dict[str, str]:
    """Return, by image key, the next numbers for the images that have no specimen ID.

    A .tps export numbers them in the same way. Storing the numbers before the input changes keeps
    them stable. Where the IDs are names, an export uses the image names, which need no storing.
    """
    stored_ids = annotations.specimen_ids
    if not all(map(str.isdecimal, stored_ids.values())):
        return {}
    numbers = count(max(map(int, stored_ids.values()), default=-1) + 1)
    keys = map(binding.get_key, binding.images.names)
    return {key: str(next(numbers)) for key in keys if key not in stored_ids}
