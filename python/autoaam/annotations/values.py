"""The immutable value that holds every annotation of a run."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from itertools import chain
from math import dist
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

Coordinate = Annotated[float, Meta(ge=-1e7, le=1e7)]
Position = tuple[Coordinate, Coordinate]
PointId = Annotated[int, Meta(ge=0, le=1 << 31)]

POSITION_TOLERANCE = 0.002  # pixels; landmark files round coordinates to three decimals


class Annotation(Struct, frozen=True, array_like=True, gc=False):
    """One point of one image. A `position` of None means that the point is hidden."""

    position: Position | None
    source: Literal["manual", "accepted"] = "manual"
    file_id: int = 0  # checksum of the path that it was imported from, or 0


def is_same_position(first: Position | None, second: Position | None) -> bool:
    if first is None or second is None:
        return first is second
    return dist(first, second) <= POSITION_TOLERANCE


class PositionIndex:
    """Finds the points at a position, by binary search on x."""

    def __init__(self, entries: Iterable[tuple[int, Position | None]]) -> None:
        """`entries` has a point's number and its finite position, or None."""
        self._entries = sorted((position, point) for point, position in entries if position)
        self._x_values = [position[0] for position, _ in self._entries]

    def find_points(self, position: Position) -> list[int]:
        start = bisect_left(self._x_values, position[0] - 2 * POSITION_TOLERANCE)
        stop = bisect_right(self._x_values, position[0] + 2 * POSITION_TOLERANCE)
        candidates = self._entries[start:stop]
        return sorted(point for other, point in candidates if is_same_position(other, position))


class Properties(Struct, frozen=True):
    """The values that belong to the whole annotation set."""

    # Points of a saved model, in its column order. They exist without any annotation.
    inherited_points: list[PointId] = []
    declared_points: list[PointId] = []  # that a file listed, and that have no annotation yet
    curves: list[list[PointId]] = []
    outlines: list[list[PointId]] = []
    scale_unit: str = ""  # of `scales`, once a scale bar was measured; files do not state it
    line_points: list[PointId] = []  # the point for each index in the lines of a .tem file
    file_metadata: dict[str, Any] = {}  # other content of landmark files, for writing it back
    legacy_files: list[str] = []  # fingerprints of the files that a migrated run had imported
    input_paths: list[str] = []  # of a review that has no results yet
    error_history: dict[int, float] = {}  # estimated error in pixels, by marked image count


class AnnotationSet(Struct, frozen=True):
    """Images are identified by the keys of `images.py`, and points by IDs that never change."""

    annotations: dict[str, dict[int, Annotation]] = {}
    # Earlier positions that were replaced or deleted. An import does not restore them.
    superseded: dict[str, dict[int, list[Position | None]]] = {}
    point_names: dict[int, str] = {}  # a deleted point keeps its entry
    excluded: dict[str, bool] = {}
    scales: dict[str, float] = {}
    specimen_ids: dict[str, str] = {}
    properties: Properties = Properties()
    store_id: str = ""  # of the store that this was read from
    base: AnnotationSet | None = None  # the stored value, if this one has unsaved changes

    def get_annotation(self, image_key: str, point_id: int) -> Annotation | None:
        return self.annotations.get(image_key, {}).get(point_id)

    def get_point_name(self, point_id: int) -> str:
        return self.point_names.get(point_id, str(point_id))

    def get_image_keys(self) -> list[str]:
        tables = self.annotations, self.superseded, self.excluded, self.scales, self.specimen_ids
        return sorted(set().union(*tables))

    def get_point_ids(self, image_keys: Iterable[str]) -> list[int]:
        """Return the points in use on `image_keys`, with those of curves and outlines last."""
        properties = self.properties
        in_use = {*properties.inherited_points, *properties.declared_points}
        in_use.update(*(self.annotations.get(key, ()) for key in image_keys))
        on_curves = dict.fromkeys(chain(*properties.curves, *properties.outlines))
        return sorted(in_use - on_curves.keys()) + [point for point in on_curves if point in in_use]

    def get_next_point_id(self) -> int:
        return max(self.point_names, default=-1) + 1

    def is_superseded(self, image_key: str, point_id: int, position: Position | None) -> bool:
        earlier = self.superseded.get(image_key, {}).get(point_id, ())
        return any(is_same_position(position, other) for other in earlier)
