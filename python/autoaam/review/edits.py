"""The edits that the page sends, and the undo history in the same format."""

from collections.abc import Sequence
from itertools import chain
from typing import Annotated, Literal

from msgspec import Meta, Struct, field, structs

from .._core import Error
from ..annotations.editing import Change, Editor
from ..annotations.images import ImageBinding
from ..annotations.store import TransactionKind
from ..annotations.values import Annotation, PointId, Position

Index = Annotated[int, Meta(ge=0)]
Scale = Annotated[float, Meta(gt=0, le=1e12)]  # the physical length of a pixel
Unit = Literal["", "µm", "mm", "cm", "m"]
Mark = Position | Literal["hidden"]


class EditConflict(Error):
    """The edit would replace a mark that its author has not seen."""


class MarkChange(Struct, frozen=True, rename="camel", omit_defaults=True):
    image: Index
    point: PointId
    before: Mark | None
    after: Mark | None
    was_accepted: bool = False  # whether `before` is an unedited prediction
    accepted: bool = False  # the same for `after`


class Edit(Struct, frozen=True, forbid_unknown_fields=True, rename="camel"):
    """An edit is atomic and idempotent."""

    changes: list[MarkChange] = []
    excluded: dict[Index, bool] = field(default_factory=dict, name="leftOut")  # by image index
    names: dict[PointId, str] = {}
    declared: dict[PointId, bool] = {}  # whether a point exists even without any mark
    curves: list[list[PointId]] | None = None  # all of them
    scales: dict[Index, Scale | None] = {}
    scale_unit: Unit | None = None
    is_undo: bool = False


def to_mark(annotation: Annotation | None) -> Mark | None:
    return None if annotation is None else annotation.position or "hidden"


def is_accepted(annotation: Annotation | None) -> bool:
    return annotation is not None and annotation.source == "accepted"


def _apply_declared_points(editor: Editor, edit: Edit, image_keys: set[str]) -> None:
    """Apply `edit.declared`. A named point also stays when its last mark is taken off."""
    result = editor.result
    cleared = (change.point for change in edit.changes if change.after is None)
    named = (point for point in cleared if not result.get_point_name(point).isdecimal())
    flags = dict.fromkeys([*result.properties.declared_points, *named], True) | edit.declared
    declared = [
        point
        for point, is_declared in flags.items()
        if is_declared and not any(result.get_annotation(key, point) for key in image_keys)
    ]
    editor.set_value("properties", "declared_points", declared)


def apply_edit(editor: Editor, edit: Edit, binding: ImageBinding) -> None:
    names, initial = binding.images.names, editor.result
    if max([*edit.excluded, *edit.scales, *(change.image for change in edit.changes), 0]) >= len(
        names
    ):
        raise Error(f"there are only {len(names)} images")
    keys = set(binding.active_keys)
    for change in edit.changes:
        keys.add(key := binding.get_key(names[change.image]))
        current = editor.result.get_annotation(key, change.point)
        if to_mark(current) not in (change.before, change.after):
            raise EditConflict(
                f"point {initial.get_point_name(change.point)} of {names[change.image]} was "
                "changed in another tab or command, and that mark was kept"
            )
        annotation = None
        if change.after is not None:
            position = None if change.after == "hidden" else change.after
            annotation = Annotation(position, "accepted" if change.accepted else "manual")
        editor.set_annotation(key, change.point, annotation, is_undo=edit.is_undo)
    for index, is_excluded in edit.excluded.items():
        editor.set_value("excluded", binding.get_key(names[index]), is_excluded or None)
    for point_id, name in edit.names.items():
        editor.set_value("point_names", point_id, name.strip())
    for index, scale in edit.scales.items():
        editor.set_value("scales", binding.get_key(names[index]), scale)
    if edit.scale_unit is not None:
        editor.set_value("properties", "scale_unit", edit.scale_unit)
    if edit.curves is not None:
        on_curves = list(chain(*edit.curves, *initial.properties.outlines))
        if len(set(on_curves)) < len(on_curves):
            raise Error("a point cannot be on two curves")
        editor.set_value("properties", "curves", edit.curves)
    _apply_declared_points(editor, edit, keys)
    point_ids = editor.result.get_point_ids(keys)
    if edit.names or point_ids != initial.get_point_ids(keys):
        editor.check_point_names(point_ids)


def to_edit(changes: Sequence[Change], binding: ImageBinding) -> Edit:
    """Return the store's `changes` as an edit, without those of images that are not bound."""
    indices = binding.images.indices
    binding = binding.bind_keys(sorted({key for _, key, *_ in changes if isinstance(key, str)}))
    index_by_key: dict[object, int] = {key: indices[name] for name, key in binding.keys.items()}
    edit, has_marks = Edit(), any(change.table == "annotations" for change in changes)
    for table, key, point_id, before, after in changes:
        if table == "annotations" and key in index_by_key:
            marks = to_mark(before), to_mark(after), is_accepted(before), is_accepted(after)
            edit.changes.append(MarkChange(index_by_key[key], point_id, *marks))
        elif table == "excluded" and key in index_by_key:
            edit.excluded[index_by_key[key]] = bool(after)
        elif table == "point_names" and before is not None and after is not None:
            edit.names[int(key)] = after
        elif table == "point_names" and not has_marks:  # a pasted name adds its point
            edit.names[int(key)] = after or str(key)
        elif table == "scales" and key in index_by_key:
            edit.scales[index_by_key[key]] = after
        elif table == "properties" and key in ("curves", "scale_unit"):
            edit = structs.replace(edit, **{str(key): after})
        elif table == "properties" and key == "declared_points" and not has_marks:
            edit.declared.update({point: point in after for point in {*before} ^ {*after}})
    return edit


def get_undo_stack(
    history: Sequence[tuple[TransactionKind, list[Change]]], binding: ImageBinding
) -> list[tuple[Edit, Edit]]:
    """Return each edit in `history` that has not been undone, with its inverse."""
    stack: list[tuple[Edit, Edit]] = []
    for kind, changes in history:
        edit = to_edit(changes, binding)
        if kind == "undo":
            undone = [index for index, (_, inverse) in enumerate(stack) if inverse == edit]
            if undone:
                del stack[undone[-1]]
        elif edit != Edit():
            swapped = [c._replace(before=c.after, after=c.before) for c in changes]
            stack.append((edit, to_edit(swapped, binding)))
    return stack
