"""Landmarks in a plain-text list for each image: .pts, .asf, .tem and bare x y."""

import re
from itertools import dropwhile
from pathlib import Path

import numpy as np

from ..._core import Error
from ...datatypes.arrays import Array
from ..atomic_writes import write_text
from ..csv_tables import MISSING, NUMBER, parse_number, read_text
from .collector import Collector, create_points
from .common import LandmarkTable

type Line = tuple[int, str]  # its number from 1, and its text


def read_lines(path: Path, comment_prefix: str) -> list[Line]:
    lines = ((line, text.strip()) for line, text in enumerate(read_text(path).splitlines(), 1))
    return [(line, text) for line, text in lines if text and not text.startswith(comment_prefix)]


def parse_count(line: Line) -> int:
    if not re.fullmatch(r"[0-9]{1,7}", line[1].strip()):
        raise Error(f"line {line[0]}: {line[1]!r} is not a number of points")
    return int(line[1])


def _split_cells(text: str) -> list[str]:
    """A comma is a separator only where nothing else is."""
    cells = re.findall(r'[^\s;"]+', text)
    cells = [cell.rstrip(",") for cell in cells if cell.strip(",")]
    return cells[0].split(",") if len(cells) == 1 else cells


def parse_points(lines: list[Line], point_count: int, first_column: int = 0) -> Array:
    if len(lines) != point_count:
        raise Error(f"it should have {point_count} points, but has {len(lines)}")
    points = np.empty((point_count, 2))
    for row, (line, text) in enumerate(lines):
        cells = _split_cells(text)[first_column : first_column + 2 if first_column else None]
        if len(cells) != 2:
            raise Error(f"line {line}: {text!r} is not an x and a y")
        points[row] = [parse_number(cell, f"line {line}") for cell in cells]
    return points


def format_points(points: Array, separator: str = " ") -> list[str]:
    return [f"{x:.3f}{separator}{y:.3f}".replace("nan", "NaN") for x, y in points.tolist()]


def _get_outputs(directory: Path, data: LandmarkTable, format: str) -> list[tuple[Path, Array]]:
    """Return the path and the converted points of each complete image."""
    paths = data.create_output_paths(directory, ".txt" if format == "xy" else f".{format}")
    return [(paths[row], data.convert_to_format(row, format)) for row in data.get_complete_rows()]


def read_pts(path: Path, collector: Collector) -> None:
    lines = read_lines(path, "//")
    texts = [text for _, text in lines]
    fields = ((line, *text.partition(":")) for line, text in lines)
    header = {key.strip().lower(): (line, value) for line, key, _, value in fields}
    if "n_points" not in header or "{" not in texts or "}" not in texts:
        raise Error("a .pts file needs an n_points line and points between { and }")
    body = lines[texts.index("{") + 1 : texts.index("}")]
    points = parse_points(body, parse_count(header["n_points"]))
    collector.start_file(path, "pts")
    collector.add_list(record := collector.get_sidecar_record(path), create_points(points))
    if "image_size_x" in header and "image_size_y" in header:
        record.set_size(parse_count(header["image_size_x"]), parse_count(header["image_size_y"]))


def write_pts(directory: Path, data: LandmarkTable) -> None:
    for path, points in _get_outputs(directory, data, "pts"):
        lines = ["version: 1", f"n_points: {len(points)}", "{", *format_points(points), "}", ""]
        write_text(path, "\n".join(lines))


def read_asf(path: Path, collector: Collector) -> None:
    collector.start_file(path, "asf")
    lines = read_lines(path, "#")
    if len(lines) < 3:
        raise Error("an .asf file needs a count, points and the image's name")
    points = parse_points(lines[1:-1], parse_count(lines[0]), first_column=2)
    collector.add_list(collector.get_record(lines[-1][1]), create_points(points))


def read_tem(path: Path, collector: Collector) -> None:
    collector.start_file(path, "tem")
    lines = read_lines(path, "#") or [(1, "")]
    point_count, extras = parse_count(lines[0]), collector.result.extras
    points = parse_points(lines[1 : point_count + 1], point_count)
    collector.add_list(collector.get_sidecar_record(path), create_points(points))
    extras.lines = extras.lines or [text for _, text in lines[point_count + 1 :]]


def write_tem(directory: Path, data: LandmarkTable) -> list[str]:
    """The format has no missing value, so an image with a hidden point gets no file."""
    skipped_count = 0
    for path, points in _get_outputs(directory, data, "tem"):
        if np.isnan(points).any():
            skipped_count += 1
            continue
        lines = [str(len(points)), *format_points(points, "\t"), *(data.extras.lines or ["0"]), ""]
        write_text(path, "\n".join(lines))
    note = f"{skipped_count} images have hidden points and no .tem file; see --fill-hidden."
    return [note] if skipped_count else []


def _is_number(cell: str) -> bool:
    return cell.casefold() in MISSING or bool(NUMBER.fullmatch(cell.replace(",", ".")))


def is_bare(path: Path) -> bool:
    """Return whether at least half of a file's lines are two numbers."""
    rows = [cells for _, text in read_lines(path, "# ") if (cells := _split_cells(text))]
    return 2 * sum(len(row) == 2 and all(map(_is_number, row)) for row in rows) >= len(rows) > 0


def read_bare(path: Path, collector: Collector) -> None:
    def is_title(line: Line) -> bool:
        words = re.findall(r'[^\s,;"]+', line[1])
        return not any(_is_number(word) or word.startswith("#") for word in words)

    collector.start_file(path, "xy")
    # Not "#", with which a spreadsheet's errors begin.
    lines = [line for line in dropwhile(is_title, read_lines(path, "# ")) if _split_cells(line[1])]
    points = parse_points(lines, len(lines))
    collector.add_list(collector.get_sidecar_record(path), create_points(points))


def write_bare(directory: Path, data: LandmarkTable) -> None:
    for path, points in _get_outputs(directory, data, "xy"):
        write_text(path, "\n".join([*format_points(points, "\t"), ""]))
