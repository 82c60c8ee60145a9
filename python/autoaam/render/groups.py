"""Choosing some of a run's images: by name, by pattern, or by a column of the user's table."""

import re
import unicodedata
import warnings
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path

import numpy as np

from .._core import Error
from ..datatypes.arrays import Array
from ..io.arguments import PathArgument
from ..io.csv_tables import NUMBER, CsvTable, parse_number, read_csv_table, read_text
from ..io.instances import split_instance_name
from ..io.name_matching import ImageNameIndex
from ..io.readers.base import add_error_context
from ..io.transfer import index_run_names
from ..run import Key, Run

Group = str | Path | Iterable[Key] | Array | None

NAME_COLUMNS = ("image", "file", "filename", "file_name", "image_name", "photo", "frame")


def _normalise_text(text: str) -> str:
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", text).strip().casefold())


def _normalise_cell(text: str) -> str | float:
    """A cell as it is compared, so that 2 is 2.0 and Female is female."""
    text = unicodedata.normalize("NFKC", text).casefold()
    return parse_number(text, "") if NUMBER.fullmatch(text.replace(",", ".")) else text


def _match_name(name_index: ImageNameIndex, query: str) -> str:
    """Return the image, the specimen or the photograph of several specimens that `query` names."""
    file, number = split_instance_name(query)
    if number and query not in name_index.names:
        with suppress(Error):
            photograph = name_index.match_image(file)
            if (name := f"{photograph}#{number}") in name_index.instances.get(photograph, ()):
                return name
    return name_index.match_image(query)


def _try_match_name(name_index: ImageNameIndex, query: str) -> str | None:
    with suppress(Error):
        return _match_name(name_index, query)
    return None


def _get_specimens(name_index: ImageNameIndex, name: str) -> list[str]:
    """Return the specimens of the photograph `name`, or `name` alone if it has no others."""
    return list(name_index.instances.get(name, [name]))


def _find_name_column(
    csv_table: CsvTable, name_index: ImageNameIndex, excluded_columns: Iterable[int]
) -> int:
    for name in NAME_COLUMNS:
        if name in csv_table.header:
            return csv_table.column(name)
    # Ages or row numbers could pass for the names of numbered images, so only one may fit.
    matches = [
        column
        for column in sorted({*range(len(csv_table.header))} - {*excluded_columns})
        if any(_try_match_name(name_index, row[column]) for _, row in csv_table.rows)
    ]
    if len(matches) != 1:
        raise Error("it is not clear which column names the run's images; call that one 'image'")
    return int(matches[0])


def _read_table(path: Path, keys: list[str]) -> tuple[CsvTable, list[int]]:
    """Return the table, and the index of the column with each of the normalised titles `keys`."""
    csv_table = read_csv_table(
        path,
        lambda header: len(header) > 1 and {*keys} <= {*map(_normalise_text, header)},
        f"a column of image names, and one called {' and one called '.join(keys)}",
    )
    titles = [_normalise_text(title) for title in csv_table.header]
    return csv_table, [csv_table.column(csv_table.header[titles.index(key)]) for key in keys]


def _select_by_table(path: Path, terms: list[str], name_index: ImageNameIndex) -> set[str]:
    """Select the images that have one of the requested values in each of the columns."""
    values_by_column = defaultdict(list)
    for term in terms:
        title, _, value = term.partition("=")
        values_by_column[_normalise_text(title)].append(value.strip())
    csv_table, indices = _read_table(path, list(values_by_column))
    columns = dict(zip(indices, values_by_column.values(), strict=True))
    rows = csv_table.rows
    for column, values in columns.items():
        present = {_normalise_cell(row[column]): row[column] for _, row in csv_table.rows}
        if absent := [value for value in values if _normalise_cell(value) not in present]:
            examples = ", ".join(map(repr, [*present.values()][:6])) or "no rows"
            raise Error(f"no row has {csv_table.titles[column]}={absent[0]}; there are {examples}")
        accepted = {*map(_normalise_cell, values)}
        rows = [(line, row) for line, row in rows if _normalise_cell(row[column]) in accepted]
    name_column = _find_name_column(csv_table, name_index, columns)
    names = _match_rows(path, csv_table, rows, name_column, name_index)
    return set().union(*names)


def _match_rows(
    path: Path,
    csv_table: CsvTable,
    rows: list[tuple[int, list[str]]],
    column: int,
    name_index: ImageNameIndex,
) -> list[list[str]]:
    """Return the images that each of `rows` applies to. Rows that name none at all are refused.

    A photograph's row applies to those of its specimens that have no row in `csv_table`.
    """
    names = [_try_match_name(name_index, row[column]) for _, row in rows]
    if None in names:
        line, row = rows[names.index(None)]
        message = f"line {line}: {row[column]!r} does not name one image of the run"
        if not any(names):
            raise Error(message)
        count = names.count(None)
        warnings.warn(f"{path}: {message}; {count} of {len(rows)} rows were left out", stacklevel=1)
    all_rows = csv_table.rows if name_index.instances else []
    listed = {_try_match_name(name_index, row[column]) for _, row in all_rows}
    return [
        [
            image
            for image in _get_specimens(name_index, name)
            if image == name or image not in listed
        ]
        if name
        else []
        for name in names
    ]


def read_groups(run: Run, path: Path, title: str) -> dict[str, str]:
    """Return, by image name, the non-empty values of the column `title`, spelled in one way."""
    name_index, groups, spellings = index_run_names(run), dict[str, str](), dict[object, str]()
    with add_error_context(path):
        csv_table, (column,) = _read_table(path, [_normalise_text(title)])
        name_column = _find_name_column(csv_table, name_index, [column])
        row_names = _match_rows(path, csv_table, csv_table.rows, name_column, name_index)
        for names, (line, row) in zip(row_names, csv_table.rows, strict=True):
            if row[column].casefold() in ("", "na", "n/a"):
                continue
            for name in names:
                group = spellings.setdefault(_normalise_cell(row[column]), row[column])
                if groups.setdefault(name, group) != group:
                    raise Error(f"line {line}: {name} is in two groups, {groups[name]} and {group}")
        if not groups:
            raise Error(f"the column {title} has no value for any image of the run")
    return groups


def _select_by_patterns(terms: Iterable[str], name_index: ImageNameIndex) -> set[str]:
    names: set[str] = set()
    for term in terms:
        if term in name_index.names or not {*term} & {*"*?["}:
            names.update(_get_specimens(name_index, _match_name(name_index, term)))
        elif matches := {
            specimen
            for name in [*name_index.names, *name_index.instances]
            for part in (name, name.rpartition("/")[2])
            if fnmatchcase(part.casefold(), term.casefold())
            for specimen in _get_specimens(name_index, name)
        }:
            names |= matches
        else:
            raise Error(f"no image matches {term!r}; the names are like {name_index.names[0]!r}")
    return names


def _select_by_text(text: str, table: PathArgument | None, name_index: ImageNameIndex) -> set[str]:
    if text in name_index.names:
        return {text}
    if text.lower().endswith(".txt"):
        with add_error_context(Path(text)):
            lines = read_text(Path(text)).splitlines()
            return _select_by_patterns(filter(None, map(str.strip, lines)), name_index)
    if "=" not in text:
        return _select_by_patterns(filter(None, map(str.strip, text.split(","))), name_index)
    if table is None:
        raise Error(f"the group {text} needs a CSV file with that column; name it with --table")
    with add_error_context(Path(table)):
        # A value may hold a comma, so a new term starts only where there is another "=".
        return _select_by_table(Path(table), re.split(r",(?=[^,=]+=)", text), name_index)


def members(run: Run, group: Group = None, table: PathArgument | None = None) -> Array:
    """The indices of a group's images, less any that were not aligned.

    Parameters
    ----------
    run : Run
    group : str or sequence, optional
        Names and patterns with commas between, as in ``"a.jpg,b*"``; a ``.txt`` file with one on
        each line; conditions on `table`, as in ``"sex=f,site=2"``; a sequence of names or
        indices; or a boolean for each image. By default, all of the images.
    table : path, optional
        A CSV file with a row for each image. Values for the same column are alternatives.
        A photograph's row applies to each of its specimens that has no row of its own.

    Returns
    -------
    (members,) int array, in the run's order.

    Examples
    --------
    >>> autoaam.render.members(run, "1*")
    array([ 1, 10, 11])
    """
    is_member = np.zeros(len(run.names), bool)
    if group is None:
        is_member[:] = True
    elif isinstance(group, str | Path):
        is_member[
            [
                run.index_of(name)
                for name in _select_by_text(str(group), table, index_run_names(run))
            ]
        ] = 1
    elif (keys := list(group)) and isinstance(keys[0], bool | np.bool_):
        if len(keys) != len(is_member):
            raise Error(
                f"the group has {len(keys)} booleans, but the run has {len(is_member)} images"
            )
        is_member[:] = keys
    else:
        is_member[[run.index_of(key) for key in keys]] = True
    if not (rows := np.flatnonzero(is_member & run.table.get_modelled_mask())).size:
        label = f" {group}" if isinstance(group, str | Path) else ""
        raise Error(f"the group{label} has no images{' that were aligned' * bool(is_member.any())}")
    return rows
