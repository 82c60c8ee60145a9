"""Assignment of the columns of imported marks to the stored points."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import islice

from .._core import Error
from .editing import normalize_point_name
from .values import Annotation, AnnotationSet, PositionIndex

MAX_COMPARED_IMAGES = 10
MIN_LIST_LENGTH = 3  # fewer numbered columns are corrections, not a complete list of points

ColumnAnnotations = Mapping[str, Mapping[int, Annotation]]  # by image key and column


def match_by_position(stored: AnnotationSet, imported: ColumnAnnotations) -> dict[int, int]:
    """Return the point ID of each column whose positions are mostly that point's, now or before."""
    compared, agreements = Counter[int](), Counter[tuple[int, int]]()
    shared_keys = (key for key in imported if key in stored.annotations or key in stored.superseded)
    for key in islice(shared_keys, MAX_COMPARED_IMAGES):
        stored_positions = [
            (point, value.position) for point, value in stored.annotations.get(key, {}).items()
        ]
        for point, positions in stored.superseded.get(key, {}).items():
            stored_positions += [(point, position) for position in positions]
        index = PositionIndex(stored_positions)
        for column, annotation in imported[key].items():
            if annotation.position is not None:
                compared[column] += 1
                agreements.update(
                    (column, point) for point in index.find_points(annotation.position)
                )
    matches: dict[int, int] = {}
    for (column, point), count in agreements.most_common():
        if (
            2 * count >= compared[column]
            and column not in matches
            and point not in matches.values()
        ):
            matches[column] = point
    return matches


def match_points(
    stored: AnnotationSet,
    point_ids: Sequence[int],
    names: Sequence[str],
    imported: ColumnAnnotations,
    *,
    is_complete: bool = False,
    is_ordered: bool = False,
) -> list[int]:
    """Return a point ID for each of `names`. A new point gets an unused ID.

    Names are matched first, and by order where one side has only numbers. Known positions identify
    a point that was renamed, deleted or renumbered since the file was written.

    `point_ids` are the points in use. `is_complete` says that `names` should list all of them,
    and `is_ordered` that they are only indices into such a list.
    """
    by_position = match_by_position(stored, imported)
    ids_by_name = {
        normalize_point_name(stored.get_point_name(point)): point
        for point in [*stored.point_names, *point_ids]
    }
    matches = {
        column: ids_by_name[key]
        for column, name in enumerate(names)
        if (key := normalize_point_name(name)) in ids_by_name
    }
    is_numbered = all(map(str.isdecimal, names))
    is_stored_numbered = all(stored.get_point_name(point).isdecimal() for point in point_ids)
    if len(names) == len(point_ids) and (is_ordered or {*matches.values()} != {*point_ids}):
        if is_numbered or (is_stored_numbered and not matches):
            matches = dict(enumerate(point_ids))
    elif is_numbered and not is_stored_numbered:
        matches = _match_indices(names, point_ids, matches)
    if not is_numbered:
        matches = _add_matches(matches, by_position)
    elif point_ids and len(names) >= MIN_LIST_LENGTH and _is_consecutive(names):
        is_renumbered = any(matches.get(column) != point for column, point in by_position.items())
        # The same points in another order correct swapped marks, unless an export reorders them.
        is_swap = len(matches) == len(names) and {*by_position.values()} <= {*matches.values()}
        if is_renumbered and not (is_swap and list(point_ids) == sorted(point_ids)):
            matches = _add_matches(by_position, matches)
        elif not by_position and (
            len(names) > len(point_ids)
            or ((is_complete or is_ordered) and len(names) < len(point_ids))
        ):
            raise Error(
                f"the {len(names)} numbered points of the new marks are not of the "
                f"{len(point_ids)} points that the run has; build into another directory"
            )
    new_ids = iter(range(first := stored.get_next_point_id(), first + len(names)))
    return [matches[column] if column in matches else next(new_ids) for column in range(len(names))]


def _is_consecutive(names: Sequence[str]) -> bool:
    numbers = list(map(int, names))
    return numbers[0] <= 1 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def _match_indices(
    names: Sequence[str], point_ids: Sequence[int], by_name: dict[int, int]
) -> dict[int, int]:
    """Match the numbers that are no stored name as 0-based indices into `point_ids`."""
    by_index = {
        column: point_ids[int(name)]
        for column, name in enumerate(names)
        if int(name) < len(point_ids)
    }
    in_use = {column: point for column, point in by_name.items() if point in point_ids}
    return _add_matches(in_use, by_index)


def _add_matches(matches: dict[int, int], candidates: dict[int, int]) -> dict[int, int]:
    used = set(matches.values())
    return {column: point for column, point in candidates.items() if point not in used} | matches
