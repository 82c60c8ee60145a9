"""Changes to an annotation set, recorded so that a store can write and replay them."""

import unicodedata
from collections.abc import Iterable
from typing import Any, NamedTuple

from msgspec import structs

from .._core import Error
from .values import Annotation, AnnotationSet, is_same_position

NO_POINT = -1  # the `point_id` of a change to a table that is not indexed by point


class Change(NamedTuple):
    """A value of None means that the entry is absent."""

    table: str  # a field of AnnotationSet
    key: str | int
    point_id: int
    before: Any
    after: Any


class Editor:
    """Applies changes to a copy of an annotation set. Unchanged tables stay shared."""

    def __init__(self, initial: AnnotationSet) -> None:
        self.result = initial
        self.changes: list[Change] = []
        self._copied: set[object] = set()

    def set_value(self, table: str, key: Any, value: Any, point_id: int = NO_POINT) -> None:
        """Set an entry of `table`, or delete it if `value` is None."""
        entries = getattr(self.result, table)
        if table == "properties":
            before = getattr(entries, key)
        else:
            before = (
                entries.get(key) if point_id == NO_POINT else entries.get(key, {}).get(point_id)
            )
        if before == value:
            return
        self.changes.append(Change(table, key, point_id, before, value))
        if table == "properties":
            properties = structs.replace(entries, **{key: value})
            self.result = structs.replace(self.result, properties=properties)
            return
        if table not in self._copied:
            self._copied.add(table)
            self.result = structs.replace(self.result, **{table: (entries := dict(entries))})
        if point_id != NO_POINT:
            is_copied = (table, key) in self._copied and key in entries
            self._copied.add((table, key))
            by_point = entries[key] if is_copied else dict(entries.get(key, {}))
            _assign_entry(by_point, point_id, value)
            value = by_point or None
        _assign_entry(entries, key, value)

    def set_annotation(
        self, image_key: str, point_id: int, annotation: Annotation | None, *, is_undo: bool = False
    ) -> None:
        """Set or delete an annotation. Except in an undo, its old position becomes superseded."""
        before = self.result.get_annotation(image_key, point_id)
        earlier = self.result.superseded.get(image_key, {}).get(point_id, [])
        if before is not None and not is_undo and before.position not in earlier:
            earlier = [*earlier, before.position]
        if annotation is not None:
            earlier = [old for old in earlier if not is_same_position(old, annotation.position)]
            if point_id not in self.result.point_names:
                self.set_value("point_names", point_id, str(point_id))
            if point_id in (declared := self.result.properties.declared_points):
                remaining = [point for point in declared if point != point_id]
                self.set_value("properties", "declared_points", remaining)
        self.set_value("superseded", image_key, earlier or None, point_id)
        self.set_value("annotations", image_key, annotation, point_id)

    def check_point_names(self, point_ids: Iterable[int]) -> None:
        seen = set()
        for name in map(self.result.get_point_name, point_ids):
            if not name or not name.isprintable():
                raise Error(f"the point name {name!r} must be one non-empty line of text")
            if normalize_point_name(name) in seen:
                raise Error(f"two points would be named {name}; rename one")
            seen.add(normalize_point_name(name))


def normalize_point_name(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold().strip()


def _assign_entry(entries: dict[Any, Any], key: object, value: object) -> None:
    if value is None:
        entries.pop(key, None)
    else:
        entries[key] = value
