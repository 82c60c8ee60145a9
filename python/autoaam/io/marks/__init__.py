"""Reading and writing landmark files. docs/formats.md describes each format."""

import json
from collections.abc import Callable
from pathlib import Path
from xml.etree import ElementTree

from ..._core import Error
from ...datatypes.arrays import resolve_choice
from ..csv_tables import read_text
from ..input_protection import protect_inputs
from ..name_matching import ImageNameIndex
from ..readers.base import add_error_context
from . import (
    coco,
    cvat,
    deeplabcut,
    dlib,
    imagej,
    label_studio,
    labelme,
    lists,
    ljson,
    stereomorph,
    tables,
    tps,
    yolo,
)
from .collector import Collector
from .common import FileMetadata, LandmarkTable, Marks, UnknownFormat
from .contours import has_unequal_counts, match_traced_contours

__all__ = [
    "FileMetadata",
    "LandmarkTable",
    "Marks",
    "get_output_format",
    "read_marks",
    "write_points",
]


def _read_json(path: Path, collector: Collector) -> None:
    content = json.loads(read_text(path))
    try:
        if label_studio.is_export(content):
            label_studio.read_tasks(path, content, collector)
        elif "annotations" in content:
            coco.read_dataset(path, content, collector)
        elif "shapes" in content:
            labelme.read_shapes(path, content, collector)
        elif "groups" in content or "landmarks" in content:
            ljson.read_groups(path, content, collector)
        else:
            raise UnknownFormat("it is not COCO keypoints, labelme, LJSON or a Label Studio export")
    except (KeyError, TypeError, AttributeError) as error:
        raise Error(f"{error} is missing or wrong") from None


def _read_xml(path: Path, collector: Collector) -> None:
    root = ElementTree.fromstring(read_text(path).strip())
    if root.tag == "annotations":
        cvat.read_annotations(path, root, collector)
    elif root.tag == "dataset":
        dlib.read_dataset(path, root, collector)
    else:
        raise UnknownFormat(
            f"its root is <{root.tag}>, not dlib's <dataset> or CVAT's <annotations>"
        )


SIDECAR_READERS = {
    ".pts": lists.read_pts,
    ".asf": lists.read_asf,
    ".tem": lists.read_tem,
    ".ljson": _read_json,
}
READERS = {
    **SIDECAR_READERS,
    **dict.fromkeys((".csv", ".tsv", ".txt"), tables.read_table),
    ".tps": tps.read_specimens,
    ".json": _read_json,
    ".xml": _read_xml,
    ".h5": deeplabcut.read_hdf,
}
# Each writer may return notes for the user.
WRITERS: dict[str, Callable[[Path, LandmarkTable], list[str] | None]] = {
    "csv": tables.write_points_csv,
    "tps": tps.write_specimens,
    "pts": lists.write_pts,
    "tem": lists.write_tem,
    "xy": lists.write_bare,
    "ljson": ljson.write_files,
    "labelme": labelme.write_files,
    "stereomorph": stereomorph.write_files,
    "imagej": imagej.write_results,
    "deeplabcut": deeplabcut.write_labels,
    "deeplabcut-predictions": deeplabcut.write_predictions,
    "coco": coco.write_dataset,
    "yolo": yolo.write_files,
    "dlib": dlib.write_dataset,
}
BY_SUFFIX = {".json": "coco", ".xml": "dlib"} | {
    f".{name}": name for name in ("tps", "pts", "tem", "ljson")
}
# The suffixes of the formats that are one file. The other formats are directories.
OUTPUT_SUFFIXES = {
    "csv": (".csv", ".tsv", ".txt"),
    "imagej": (".csv", ".tsv", ".txt"),
    "tps": (".tps", ".txt"),
    "deeplabcut": (".csv", ".h5"),
    "deeplabcut-predictions": (".csv", ".h5"),
    "coco": (".json",),
    "dlib": (".xml",),
}
# In a directory, only the first group with a landmark file is read: the rest may be anything.
DIRECTORY_PATTERNS = (
    [f"*{suffix}" for suffix in SIDECAR_READERS],
    [f"{deeplabcut.LABELS_PREFIX.lower()}*.csv"],
    [f"{deeplabcut.LABELS_PREFIX.lower()}*.h5"],
    ["*.json"],
    ["*.txt"],
    ["*.csv", "*.tsv"],
    ["*.xml"],
)


def read_marks(
    path: Path, name_index: ImageNameIndex, origin: int | None = None, y_axis: str | None = None
) -> Marks:
    """Read a landmark file, or a directory with a file for each image."""
    collector = Collector(name_index, origin, y_axis, path if path.is_dir() else None)
    if collector.directory is None:
        _read_file(path, collector)
    else:
        files = sorted(file for file in path.rglob("*") if not file.name.startswith("."))
        for patterns in DIRECTORY_PATTERNS:
            for file in files:
                if any(map(Path(file.name.lower()).match, patterns)):
                    _read_file(file, collector)
            if collector.result.files:
                break
        else:
            details = "".join(f"; {note.rstrip('.')}" for note in collector.result.notes[:1])
            raise Error(f"{path}: the directory holds no landmark files{details}")
    with add_error_context(path):
        marks = collector.create_marks()
    if has_unequal_counts(marks):
        return match_traced_contours(marks, allow_rotation=not name_index.sequence)
    return marks


def _read_file(path: Path, collector: Collector) -> None:
    with add_error_context(path):
        try:
            resolve_choice("its suffix", path.suffix.lower() or ".csv", READERS)(path, collector)
        except UnknownFormat:
            if collector.directory is None:
                raise
            collector.result.notes.append(f"{path.name} holds no landmarks, and was left out.")
        else:
            collector.result.files.append(path)


def get_output_format(path: Path, format: str | None) -> str:
    """Return `format`, or the one that the suffix of `path` implies. Refuse a wrong suffix."""
    suffix = path.suffix.lower()
    if format is None and suffix == ".h5":
        is_labels = path.name.startswith(deeplabcut.LABELS_PREFIX)
        return "deeplabcut" if is_labels else "deeplabcut-predictions"
    selected_format = format or BY_SUFFIX.get(suffix, "csv")
    resolve_choice("format", selected_format, WRITERS)
    if suffix and suffix not in OUTPUT_SUFFIXES.get(selected_format, [suffix]):
        if format:
            expected = " or ".join(OUTPUT_SUFFIXES[format])
            raise Error(f"{path}: the format {format} is written as {expected}, not as {suffix}")
        expected = ", ".join([*OUTPUT_SUFFIXES["csv"], *BY_SUFFIX, ".h5"])
        raise Error(f"{path}: {suffix} files cannot be written; the suffixes are {expected}")
    return selected_format


@protect_inputs
def write_points(path: Path, data: LandmarkTable, format: str | None = None) -> list[str]:
    """Write the file or directory, and return notes for the user."""
    format = get_output_format(path, format)
    if data.reflect_mirrored and format != "tps":
        raise Error(f"--reflect-mirrored is for the format tps, not for {format}")
    if format.startswith("deeplabcut") and len(set(data.files)) < len(data.files):
        raise Error(f"the format {format} is written for one object in each image; use coco")
    notes = WRITERS[format](path, data) or []
    warnings = [
        f"{name} ({status})"
        for row, name in enumerate(data.images)
        if (status := data.get_warning_status(row))
    ]
    if warnings:
        examples = ", ".join(warnings[:5]) + "..." * (len(warnings) > 5)
        notes.insert(0, f"Check {len(warnings)} of the images: {examples}")
    return notes
