"""dlib's XML data sets."""

import math
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

from ..._core import Error
from ...geometry.meshes import compute_bounds
from ..atomic_writes import write_text
from ..csv_tables import parse_number
from .collector import SEVERAL_OBJECTS_HINT, Collector, Point
from .common import LandmarkTable
from .provenance import MANUAL


def read_dataset(path: Path, root: ElementTree.Element, collector: Collector) -> None:
    collector.start_file(path, "dlib", 'they have source="predicted"')
    for image in root.iter("image"):
        # A box that trainers must skip may still have parts that are recorded as manual.
        boxes = [
            box
            for box in image.iter("box")
            if box.find("part[@source]" if box.get("ignore") == "1" else "part") is not None
        ]
        for index, box in enumerate(boxes):
            record = collector.get_record(image.get("file", ""), specimen=index)
            if index and record is collector.get_record(image.get("file", "")):
                raise Error(f"{record.name} has {len(boxes)} objects; {SEVERAL_OBJECTS_HINT}")
            record.set_size(
                *(parse_number(image.get(key, ""), record.name) for key in ("width", "height"))
            )
            for part in box.iter("part"):
                x, y = (parse_number(part.get(axis, ""), record.name) for axis in "xy")
                point = Point(x, y, part.get("source", MANUAL))
                collector.add_point(record, part.get("name", ""), point)


def write_dataset(path: Path, data: LandmarkTable) -> None:
    """Doubtful images have ignore='1', which dlib's trainers skip. A hidden part is omitted."""
    root = ElementTree.Element("dataset")
    images = ElementTree.SubElement(root, "images")
    elements = {
        file: ElementTree.SubElement(images, "image", file=file) for file in data.group_rows()
    }
    digit_count = max(2, *map(len, data.names))  # dlib sorts the parts as text
    names = [name.zfill(digit_count) if name.isdecimal() else name for name in data.names]
    for row, file in enumerate(data.files):
        points = data.convert_to_format(row, "dlib")
        extent = points[np.isfinite(points[:, 0])]
        if len(extent) < 3:
            extent = data.convert_to_format(row, "dlib", data.shapes[row])
        left, top, width, height = map(round, compute_bounds(extent))
        attributes = {"top": top, "left": left, "width": width + 1, "height": height + 1}
        if data.get_warning_status(row):
            attributes["ignore"] = 1
        box = ElementTree.SubElement(
            elements[file], "box", {k: str(v) for k, v in attributes.items()}
        )
        for name, (x, y), state in zip(names, points.tolist(), data.get_states(row), strict=True):
            if not math.isnan(x):
                ElementTree.SubElement(
                    box, "part", name=name, x=str(round(x)), y=str(round(y)), source=state
                )
    ElementTree.indent(root)
    body = ElementTree.tostring(root, encoding="unicode")
    write_text(path, f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n')
