"""CSV files with a row for each image and two columns for each point, such as SLEAP's."""

import math
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from ..._core import Error
from ..csv_tables import CsvTable, parse_number
from .collector import Collector, Point
from .common import UnknownFormat
from .provenance import MANUAL, PREDICTED

COORDINATE_TITLE = re.compile(r"([xy])[ _.]?(\d+)|(.+?)[ _.-]+([xy])", re.IGNORECASE)
SCORE_TITLE = re.compile(r"(.+?)[_.](?:score|likelihood)")
IMAGE_TITLES = ("image", "file", "filename", "name")
FRAME_TITLES = ("frame_idx", "frame", "frame_index", "frame_number")
ROW_INDEX_TITLE = re.compile(r"|index|level_0|unnamed:.*|\.\.\.1|x")  # from pandas and R
SLEAP_FILE_NAME = re.compile(r".*?\.\d{3}_(?P<clip>.+)\.analysis\.csv")
OPENFACE_TITLES = {"frame", "face_id", "timestamp"}


class Column(NamedTuple):
    position: int
    point: str
    axis: str  # in the title's letter case


def _find_coordinate_columns(titles: list[str]) -> list[Column]:
    return [
        Column(position, match[2] or match[3], match[1] or match[4])
        for position, title in enumerate(titles)
        if (match := COORDINATE_TITLE.fullmatch(title))
    ]


def is_header(header: list[str]) -> bool:
    """Return whether there are columns for several points, or for one in SLEAP's format."""
    return len(_find_coordinate_columns(header)) > (0 if "frame_idx" in header else 2)


def _group_columns(csv_table: CsvTable, format: str) -> dict[str, dict[str, int]]:
    """Return the column of each axis, by point name."""
    columns = _find_coordinate_columns(csv_table.titles)
    if format == "openface":  # X_0 is in millimetres, and gaze_0_x is a direction
        columns = [column for column in columns if column.point.isdecimal() and column.axis in "xy"]
    elif format == "wide":  # names are in lower case, unless only their case distinguishes them
        keys = {column.point: re.sub(r"[\s-]+", "_", column.point.casefold()) for column in columns}
        counts = Counter(keys.values())
        keys = {name: key if counts[key] == 1 else name for name, key in keys.items()}
        columns = [column._replace(point=keys[column.point]) for column in columns]
    points: dict[str, dict[str, int]] = {}
    for position, name, axis in columns:
        if (earlier := points.setdefault(name, {}).setdefault(axis.lower(), position)) != position:
            raise Error(
                f"the two columns {csv_table.titles[earlier]} and {csv_table.titles[position]} "
                f"are both the {axis.lower()} of point {name}; remove the one that is not in pixels"
            )
    if incomplete := [name for name, axes in points.items() if len(axes) < 2]:
        raise Error(f"point {incomplete[0]} needs both an x and a y column")
    if not points:
        raise UnknownFormat("it has no columns with pixel coordinates")
    return points


def _select_image_column(csv_table: CsvTable, coordinate_columns: list[int]) -> int:
    """Return the column that identifies the image. A data frame's row index does not."""
    for titles in (IMAGE_TITLES, FRAME_TITLES, ("id",)):
        if matches := [index for index, title in enumerate(csv_table.header) if title in titles]:
            return matches[0]
    for index, title in enumerate(csv_table.header[: min(coordinate_columns)]):
        is_numeric = all(row[index].isdecimal() for _, row in csv_table.rows)
        if not (is_numeric and ROW_INDEX_TITLE.fullmatch(title)):
            return index
    raise Error(
        "no column names the image, and a row index is not a frame number; give the column that "
        "identifies it the title image or frame"
    )


def read_rows(path: Path, csv_table: CsvTable, collector: Collector) -> None:
    header, clip = csv_table.header, ""
    if "frame_idx" in header and "instance.score" in header:
        format, evidence, row_scores = "sleap", "SLEAP gave them a score", ["instance.score"]
        if collector.name_index.has_clips and (match := SLEAP_FILE_NAME.fullmatch(path.name)):
            clip = match["clip"]
    elif set(header) >= OPENFACE_TITLES:
        format, row_scores = "openface", ["confidence"]
        evidence = "OpenFace detected them; once they are checked, remove its confidence column"
    else:
        format, evidence, row_scores = "wide", "they have a score or a likelihood", []
    axes_by_point = _group_columns(csv_table, format)
    collector.start_file(path, format, evidence)
    names = list(axes_by_point)
    columns = [axes[axis] for axes in axes_by_point.values() for axis in "xy"]
    image_column = _select_image_column(csv_table, columns)
    frame_columns = [index for index, title in enumerate(header) if title in FRAME_TITLES]
    point_scores = {
        match[1]: index for index, title in enumerate(header) if (match := SCORE_TITLE.match(title))
    }
    score_columns = [
        [header.index(title) for title in row_scores if title in header]
        + [index for key, index in point_scores.items() if key == header[axes["x"]][:-2]]
        for axes in axes_by_point.values()
    ]
    collector.add_names(names)
    for (line, row), values in zip(csv_table.rows, csv_table.numbers(columns), strict=True):
        points = []
        for x, y, scores in zip(values[::2], values[1::2], score_columns, strict=True):
            has_score = any(not math.isnan(parse_number(row[i], f"line {line}")) for i in scores)
            points.append(Point(x, y, PREDICTED if has_score else MANUAL))
        located = [point for point in points if not math.isnan(point.x)]
        if located and all(point.state == PREDICTED for point in located):
            collector.skip_predictions(len(located))
            continue
        image = row[image_column]
        frame = re.sub(r"[.,]0*$", "", row[frame_columns[0]]) if frame_columns else ""
        if frame.isdecimal() and image_column in frame_columns:
            record = collector.get_frame_record(int(frame), clip)
        elif frame.isdecimal() and collector.name_index.has_clip(Path(image).name):
            record = collector.get_frame_record(int(frame), image)
        else:
            record = collector.get_record(image)
        collector.add_row(record, names, points)
