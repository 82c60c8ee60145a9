"""Landmarks in text tables: format detection, and the plain CSV."""

import math
import re
from collections.abc import Iterator
from pathlib import Path

from ...datatypes.status import Status
from ..csv_tables import (
    CsvTable,
    as_text,
    format_decimal,
    format_significant,
    read_csv_table,
    read_text,
    write_csv_table,
)
from . import deeplabcut, imagej, lists, stereomorph, wide
from .collector import Collector, Point
from .common import LandmarkTable, UnknownFormat
from .provenance import HIDDEN, MANUAL, PREDICTED, STATES

BASE_COLUMNS = ["image", "point", "x", "y"]
PREDICTED_STATUSES = {*Status.__members__, "extrapolated"}
INTEGER_WITH_DECIMALS = re.compile(r"^(\d+)[.,]0+$")
INVISIBLE_FLAG = re.compile(r"0([.,]0*)?|false|no")


def _is_header(header: list[str]) -> bool:
    return {"x", "y"} <= set(header) or header[:1] == ["scorer"] or wide.is_header(header)


def read_table(path: Path, collector: Collector) -> None:
    if stereomorph.is_shape_file(text := read_text(path)):
        stereomorph.read_shapes(path, text, collector)
        return
    try:
        csv_table = read_csv_table(path, _is_header, "the columns image,point,x,y", UnknownFormat)
    except UnknownFormat:
        if not lists.is_bare(path):
            raise
        lists.read_bare(path, collector)
        return
    if set(BASE_COLUMNS) <= set(csv_table.header):
        _read_points_csv(path, csv_table, collector)
    elif csv_table.header[0] == "scorer":
        deeplabcut.read_csv(path, csv_table, collector)
    elif wide.is_header(csv_table.header):
        wide.read_rows(path, csv_table, collector)
    else:
        imagej.read_results(path, csv_table, collector)


def _get_state(cells: dict[str, str]) -> str:
    source, status, visibility = (
        cells.get(column, "").casefold() for column in ("source", "status", "visibility")
    )
    if source not in STATES:  # earlier versions wrote only confidence and status
        source = PREDICTED if "confidence" in cells and status in PREDICTED_STATUSES else MANUAL
    is_flagged = source != PREDICTED and INVISIBLE_FLAG.fullmatch(visibility)
    return HIDDEN if status == HIDDEN or is_flagged else source


def _read_points_csv(path: Path, csv_table: CsvTable, collector: Collector) -> None:
    remedy = "source to manual" if "source" in csv_table.header else "status to marked"
    collector.start_file(path, "csv", f"to use one that you corrected, set its {remedy}")
    image_column, name_column, *axis_columns = map(csv_table.column, BASE_COLUMNS)
    for (_, row), (x, y) in zip(csv_table.rows, csv_table.numbers(axis_columns), strict=True):
        name = INTEGER_WITH_DECIMALS.sub(r"\1", row[name_column])
        state = _get_state(dict(zip(csv_table.header, row, strict=False)))
        collector.add_point(collector.get_record(row[image_column]), name, Point(x, y, state))


def write_points_csv(path: Path, data: LandmarkTable) -> None:
    """A hidden point has its predicted coordinates, the status `hidden` and visibility 0."""
    has_scales = any(map(math.isfinite, data.scales))

    def generate_rows() -> Iterator[list[str]]:
        titles = ["confidence", "status", "uncertainty", "visibility", "source"]
        yield [*BASE_COLUMNS, *titles, *["scale", "unit"] * has_scales]
        names, extrapolated = list(map(as_text, data.names)), data.extrapolated.tolist()
        for row, image in enumerate(map(as_text, data.images)):
            image_confidence, image_status = format_decimal(data.confidence[row]), data.status[row]
            scale_cells = [format_significant(data.scales[row]), data.scale_unit] * has_scales
            for name, (x, y), state, is_extrapolated, is_doubtful, radius, visibility in zip(
                names,
                data.points[row].tolist(),
                data.get_states(row),
                extrapolated,
                data.is_doubtful[row].tolist(),
                data.uncertainty[row].tolist(),
                data.visibility[row].tolist(),
                strict=True,
            ):
                confidence, status, source = image_confidence, image_status, PREDICTED
                if state == HIDDEN:
                    status = HIDDEN
                elif state != PREDICTED:
                    confidence, source, visibility = "1.000", state, 1
                    status = "marked" if state == "manual" else "ok"
                elif is_doubtful and data.is_reliable[row]:
                    status = "doubtful"
                elif is_extrapolated and status == "ok":
                    status = "extrapolated"
                visibility = 0 if state == HIDDEN or math.isnan(x) else visibility
                cells = [
                    format_decimal(x),
                    format_decimal(y),
                    confidence,
                    status,
                    format_decimal(radius),
                ]
                yield [image, name, *cells, format_decimal(visibility), source, *scale_cells]

    write_csv_table(path, generate_rows())
