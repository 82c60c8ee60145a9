"""StereoMorph's shape files: a text file for each image, in a dialect of XML."""

import math
import re
from pathlib import Path

import numpy as np

from ..._core import Error
from ...datatypes.arrays import Array
from ..atomic_writes import write_text
from ..csv_tables import parse_number
from .collector import Collector, create_points
from .common import LandmarkTable, UnknownFormat
from .provenance import parse_comment

CURVES_NOTE = "StereoMorph's curves were left out; only its landmarks are read."


def is_shape_file(text: str) -> bool:
    return bool(re.search(r"^\s*<shapes\b", text, re.MULTILINE))


def _find_element(text: str, tag: str) -> tuple[str, str]:
    """Return the attributes and the content of an element; both are empty if it is absent."""
    if not (opening := re.search(rf"<{re.escape(tag)}(\s[^>]*)?>", text)):
        return "", ""
    content, closing, _ = text[opening.end() :].partition(f"</{tag}>")
    if not closing:
        raise Error(f"<{tag}> is not closed; the file is truncated")
    return opening[1] or "", content


def read_shapes(path: Path, text: str, collector: Collector) -> None:
    collector.start_file(path, "stereomorph")
    attributes, content = _find_element(text, "landmarks.pixel")
    lines = [line.strip() for line in content.splitlines() if line.strip()]
    if not lines:
        raise UnknownFormat("this StereoMorph file has no <landmarks.pixel>")
    has_names = "rownames=TRUE" in attributes
    rows = [line.rsplit(maxsplit=2) for line in lines["colnames=TRUE" in attributes :]]
    for row in rows:
        if len(row) != 2 + has_names:
            raise Error(f"<landmarks.pixel>: {' '.join(row)!r} is not a landmark with an x and a y")
    points = np.array(
        [[parse_number(cell, "<landmarks.pixel>") for cell in row[-2:]] for row in rows]
    )
    states = parse_comment(_find_element(text, "source")[1], points.reshape(-1, 2))
    record = collector.get_sidecar_record(path)
    record.scale = parse_number(_find_element(text, "scaling")[1], "<scaling>")
    if has_names:
        collector.add_row(record, [row[0] for row in rows], create_points(points, states))
    else:
        collector.add_list(record, create_points(points, states))
    if _find_element(text, "curves.pixel")[1].strip() and CURVES_NOTE not in collector.result.notes:
        collector.result.notes.append(CURVES_NOTE)


def _format_scalar(tag: str, value: str | float) -> str:
    is_numeric = "FALSE" if isinstance(value, str) else "TRUE"
    return f"\t<{tag} type=vector names=FALSE length=1 as.numeric={is_numeric} >{value}</{tag}>"


def _format_matrix(tag: str, names: list[str], points: Array) -> list[str]:
    attributes = f"rownames=TRUE colnames=FALSE nrow={len(names)} ncol=2 as.numeric=TRUE"
    rows = [
        f"\t\t{name}\t" + ("NA\tNA" if math.isnan(x) else f"{x:.9g}\t{y:.9g}")
        for name, (x, y) in zip(names, points.tolist(), strict=True)
    ]
    return [f"\t<{tag} type=matrix {attributes} >", *rows, f"\t</{tag}>"]


def write_files(directory: Path, data: LandmarkTable) -> None:
    names = list(data.names)
    for name in names:
        if not name.isprintable() or "<" in name:  # the dialect has no escapes
            raise Error(f"point name {name!r} has a '<' or a control character; rename it")
    for row, path in enumerate(data.create_output_paths(directory, ".txt")):
        points, scale = data.convert_to_format(row, "stereomorph").round(3), float(data.scales[row])
        lines = ["<shapes type=list>"]
        if comment := data.get_comment(row, points):
            lines.append(_format_scalar("source", comment))
        lines += _format_matrix("landmarks.pixel", names, points)
        if math.isfinite(scale):
            lines.append(_format_scalar("scaling", scale))
            if data.scale_unit:
                lines.append(_format_scalar("scaling.units", data.scale_unit))
            lines += _format_matrix("landmarks.scaled", names, points * scale)
        write_text(path, "\n".join([*lines, "</shapes>", ""]))
