"""CSV files, as spreadsheets save and open them."""

import csv
import io
import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

lazy from bs4 import UnicodeDammit

from .._core import Error
from .atomic_writes import replace_atomically
from .input_protection import register_inputs
from .readers.base import add_error_context

FORMULA = ("=", "+", "-", "@", "\t", "\r", "'")
MISSING = {"", "na", "nan", "n/a", "#n/a", "null", "none", "missing"}
NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?", re.IGNORECASE | re.ASCII)
THOUSANDS = re.compile(r"-?[1-9][.,]\d{3}")
TOTAL = re.compile(r"(grand |sub-?)?(totals?|sum):?", re.IGNORECASE)  # a row that a sheet adds
WORD_SEPARATOR = re.compile(r"[\s-]+")
LARGEST_FILE = 1 << 30


def read_text(path: Path) -> str:
    register_inputs([path])
    if path.stat().st_size > LARGEST_FILE:
        raise Error(f"the file is past the limit of {LARGEST_FILE:,} bytes")
    data = path.read_bytes()
    if data.isascii() and b"\0" not in data:  # the common case, which avoids a slow import
        return data.decode()
    # A byte order mark comes first, and identifies UTF-16.
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup
    return text or ""


def parse_number(text: str, where: str) -> float:
    """A coordinate, with a decimal point or comma. A missing one is NaN."""
    text = text.strip().replace("\N{MINUS SIGN}", "-")
    if text.casefold() in MISSING:
        return math.nan
    if not NUMBER.fullmatch(value := text.replace(",", ".")) or not math.isfinite(float(value)):
        raise Error(f"{where}: {text!r} is not a number")
    return float(value)


@dataclass(frozen=True)
class CsvTable:
    header: list[str]  # in lower case, with underscores between words
    rows: list[tuple[int, list[str]]]  # line number and cells, at least as many as the header has
    titles: list[str]  # the header as written

    def column(self, name: str) -> int:
        if self.header.count(name) > 1:
            raise Error(f"there are two columns named {name}")
        return self.header.index(name)

    def numbers(self, columns: Sequence[int]) -> list[list[float]]:
        """The values of some columns in each row. A column may not mix decimal marks."""
        cells = [(line, row[column]) for line, row in self.rows for column in columns]
        odd = [(line, cell) for line, cell in cells if "," in cell or "." in cell]
        if 0 < len(odd) < len(cells) and all(THOUSANDS.fullmatch(cell) for _, cell in odd):
            raise Error(
                f"line {odd[0][0]}: among whole numbers, {odd[0][1]!r} could be thousands or a "
                "fraction; save the numbers without thousands separators, or with two decimals"
            )
        comma = next(((line, cell) for line, cell in cells if "," in cell), None)
        if comma and any("." in cell for _, cell in cells):
            raise Error(
                f"line {comma[0]}: {comma[1]!r} has a comma, but other numbers have a "
                "decimal point; save the numbers without thousands separators"
            )
        return [
            [parse_number(row[column], f"line {line}") for column in columns]
            for line, row in self.rows
        ]


def read_csv_table(
    path: Path, is_header: Callable[[list[str]], bool], expected: str, error: type[Error] = Error
) -> CsvTable:
    """Read the rows below the first line that `is_header` accepts; detect the delimiter."""
    text = read_text(path)
    for separator in ",;\t|":
        reader = csv.reader(
            io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True
        )
        for cells in reader:
            titles = [cell.strip() for cell in cells]
            header = [_normalise_title(title) for title in titles]
            if is_header(header):
                rows = [
                    (reader.line_num, [_strip_formula_escape(cell) for cell in row])
                    for row in reader
                ]
                return CsvTable(
                    header,
                    [_pad_row(line, row, header) for line, row in rows if _is_data(row, header)],
                    titles,
                )
            if reader.line_num > 50:
                break
    raise error(f"no header was found; it needs {expected}")


def _normalise_title(title: str) -> str:
    return WORD_SEPARATOR.sub("_", title.casefold())


def _is_data(row: list[str], header: list[str]) -> bool:
    first = next(filter(None, row), "")
    is_header = len(row) == len(header) and all(
        _normalise_title(cell) == title for cell, title in zip(row, header, strict=True)
    )
    return bool(first) and not TOTAL.fullmatch(first) and not is_header


def _pad_row(line: int, row: list[str], header: list[str]) -> tuple[int, list[str]]:
    if any(row[len(header) :]):
        raise Error(
            f"line {line} has more cells than the header; decimal commas need quotes or semicolons"
        )
    return line, row + [""] * (len(header) - len(row))


def _strip_formula_escape(cell: str) -> str:
    cell = cell.strip()
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(FORMULA) else cell


def as_text(name: str) -> str:
    """A cell that a spreadsheet will not run as a formula. Reading removes the quote."""
    return f"'{name}" if name.startswith(FORMULA) else name


def format_significant(value: float) -> str:
    """Return `value` with nine significant digits, or "" for NaN."""
    return "" if math.isnan(value) else f"{value:.9g}"


def format_decimal(value: float, digits: int = 3) -> str:
    return "" if math.isnan(value) else f"{value:.{digits}f}"


def write_records(path: Path, records: Sequence[Mapping[str, object]]) -> None:
    """Write a row for each record, with a column for every key."""
    titles = list(dict.fromkeys(chain.from_iterable(records)))
    rows = (list(map(record.get, titles)) for record in records)
    write_csv_table(path, [titles, *rows])


def write_csv_table(path: Path, rows: Iterable[Sequence[object]]) -> None:
    with (
        replace_atomically(path) as partial,
        partial.open("w", encoding="utf-8", errors="replace", newline="") as file,
    ):
        delimiter = "\t" if path.suffix.lower() == ".tsv" else ","
        csv.writer(file, delimiter=delimiter, lineterminator="\n").writerows(rows)


def read_boxes(path: Path) -> dict[str, list[list[float]]]:
    """The boxes of each image, from the columns image,x,y,width,height."""
    columns = ["image", "x", "y", "width", "height"]
    with add_error_context(path):
        csv_table = read_csv_table(
            path, lambda header: set(columns) <= set(header), f"the columns {','.join(columns)}"
        )
        name, *box_columns = map(csv_table.column, columns)
        boxes: dict[str, list[list[float]]] = {}
        for (line, row), (x, y, width, height) in zip(
            csv_table.rows, csv_table.numbers(box_columns), strict=True
        ):
            if not (width > 0 and height > 0 and math.isfinite(x + y)):
                raise Error(f"line {line}: a box needs a position and a positive width and height")
            if (box := [x, y, width, height]) in boxes.get(row[name], []):
                raise Error(f"line {line}: {row[name]} has the same box twice")
            boxes.setdefault(row[name], []).append(box)
        if not boxes:
            raise Error("it holds no boxes")
    return boxes
