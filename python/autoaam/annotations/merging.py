"""Merging imported or unsaved annotations into the current ones, without reverting any."""

from collections.abc import Mapping, Sequence
from itertools import chain

from msgspec import structs

from .editing import Editor, normalize_point_name
from .images import EXAMPLE_PREFIX, ImageBinding
from .point_matching import match_points
from .values import Annotation, AnnotationSet, is_same_position

POINT_TABLES = ("annotations", "superseded")
IMAGE_TABLES = ("excluded", "scales", "specimen_ids")


def merge_annotation(editor: Editor, image_key: str, point_id: int, annotation: Annotation) -> bool:
    """Set an imported annotation. Return False if it is rejected because it was corrected."""
    current = editor.result.get_annotation(image_key, point_id)
    if current is not None:
        if current.source == "manual" and annotation.source == "accepted":
            return is_same_position(current.position, annotation.position)
        if is_same_position(current.position, annotation.position):
            return True  # also for an accepted point, in a format that has no sources
    # A file may go back to an earlier value if the current value came from that file too.
    is_same_file = current is not None and current.file_id == annotation.file_id != 0
    if not is_same_file and editor.result.is_superseded(image_key, point_id, annotation.position):
        return False
    editor.set_annotation(image_key, point_id, annotation)
    return True


def assign_point_names(editor: Editor, point_ids: Sequence[int], names: Sequence[str]) -> None:
    """Name the new points, and give a numbered point its imported name."""
    for point_id, name in zip(point_ids, names, strict=True):
        current = editor.result.point_names.get(point_id)
        if current is None or (current.isdecimal() and not name.isdecimal()):
            used = set(editor.result.point_names.values())
            while name.isdecimal() and name in used:
                name = str(int(name) + 1)
            editor.set_value("point_names", point_id, name)


def copy_annotations(editor: Editor, source: AnnotationSet) -> None:
    """Copy all of `source` into an empty annotation set."""
    for table in POINT_TABLES:
        for image_key, by_point in getattr(source, table).items():
            for point_id, value in by_point.items():
                editor.set_value(table, image_key, value, point_id)
    for table in ("point_names", *IMAGE_TABLES):
        for key, value in getattr(source, table).items():
            editor.set_value(table, key, value)
    for name, value in structs.asdict(source.properties).items():
        editor.set_value("properties", name, value)


def remove_inherited(editor: Editor) -> None:
    """Remove the examples and points that came from a saved model."""
    editor.set_value("properties", "inherited_points", [])
    for image_key, by_point in _get_inherited(editor.result)[1].items():
        for point_id in list(by_point):
            editor.set_value("annotations", image_key, None, point_id)


def merge_annotation_sets(
    editor: Editor, source: AnnotationSet, source_binding: ImageBinding
) -> dict[int, int]:
    """Merge the unsaved changes of `source`. Return the stored ID of each of its point IDs.

    This is a three-way merge if `source` was read from the same store. Otherwise all of `source`
    counts as changed.
    """
    target = editor.result
    if not target.point_names and not target.get_image_keys():
        copy_annotations(editor, source)
        return {point: point for point in source.point_names}
    base = source.base or source
    if source.store_id != target.store_id:
        base = AnnotationSet()
        remove_inherited(editor)
    binding = source_binding.bind_keys(editor.result.get_image_keys())
    keys = {key: key for key in source.get_image_keys()}
    keys |= {key: binding.get_key(name) for name, key in source_binding.keys.items()}
    ids = _map_point_ids(editor, source, base, source_binding, binding, keys)
    if _get_inherited(base) != _get_inherited(source):
        remove_inherited(editor)
        base = _drop_inherited(base)

    for key, by_point in source.annotations.items():
        for point, annotation in by_point.items() if by_point != base.annotations.get(key) else ():
            before = base.get_annotation(key, point)
            if annotation == before:
                continue
            is_restored = base.is_superseded(key, point, annotation.position)
            if is_restored and editor.result.get_annotation(keys[key], ids[point]) == before:
                editor.set_annotation(keys[key], ids[point], annotation)
            else:
                merge_annotation(editor, keys[key], ids[point], annotation)
    for table in IMAGE_TABLES:
        old_values, new_values = getattr(base, table), getattr(source, table)
        for key in old_values.keys() | new_values.keys():
            if old_values.get(key) != new_values.get(key):
                editor.set_value(table, keys.get(key, key), new_values.get(key))
    for name, value in structs.asdict(source.properties).items():
        if value != getattr(base.properties, name):
            if name in ("inherited_points", "declared_points", "line_points"):
                value = [ids[point] for point in value]
            elif name in ("curves", "outlines"):
                value = [[ids[point] for point in curve] for curve in value]
            editor.set_value("properties", name, value)
    return ids


def _get_inherited(source: AnnotationSet) -> tuple[list[int], dict[str, dict[int, Annotation]]]:
    keys = (key for key in source.annotations if key.startswith(EXAMPLE_PREFIX))
    return source.properties.inherited_points, {key: source.annotations[key] for key in keys}


def _drop_inherited(source: AnnotationSet) -> AnnotationSet:
    remove_inherited(editor := Editor(source))
    return editor.result


def _map_point_ids(
    editor: Editor,
    source: AnnotationSet,
    base: AnnotationSet,
    source_binding: ImageBinding,
    binding: ImageBinding,
    keys: Mapping[str, str],
) -> dict[int, int]:
    target = editor.result
    ids = {point: point for point in base.point_names}
    if not ids and (in_use := source.get_point_ids(source_binding.active_keys)):
        columns = {point: column for column, point in enumerate(in_use)}
        imported = {
            keys[key]: {columns[point]: value for point, value in source.annotations[key].items()}
            for key in source_binding.keys.values()
            if key in source.annotations
        }
        names = list(map(source.get_point_name, in_use))
        stored_ids = target.get_point_ids(binding.active_keys)
        matches = match_points(target, stored_ids, names, imported, is_complete=True)
        ids = dict(zip(in_use, matches, strict=True))
    by_name = {normalize_point_name(name): point for point, name in target.point_names.items()}
    next_id = max(chain(target.point_names, ids.values()), default=-1) + 1
    for point, name in source.point_names.items():
        if point not in ids:
            ids[point] = by_name.get(normalize_point_name(name), next_id)
            next_id += ids[point] == next_id
    assign_point_names(editor, list(ids.values()), list(map(source.get_point_name, ids)))
    return ids
