"""labelme's JSON: a file for each image."""

import base64
import json
import math
import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from pathlib import Path, PureWindowsPath
from typing import Any

import numpy as np
lazy from imagecodecs import png_encode

from ..._core import Error
from ..atomic_writes import write_text
from ..inputs import FileSource
from ..provenance import parse_frame_number
from ..readers.base import ReadOptions
from .collector import Collector, Point
from .common import LandmarkTable
from .provenance import format_comment, parse_comment

MAX_EMBEDDED_BYTES = 1 << 28  # over all images; a download is held in memory


def read_shapes(path: Path, content: dict[str, Any], collector: Collector) -> None:
    collector.start_file(path, "labelme", "by their descriptions; a point that was moved is a mark")
    shapes = [shape for shape in content["shapes"] if len(shape["points"]) == 1]
    if not shapes:
        return
    image_path = PureWindowsPath(content.get("imagePath") or path.name)  # it may have either slash
    if len(image_path.parts) == 1:
        record = collector.get_sidecar_record(path.parent / image_path)
    else:
        record = collector.get_record(str(image_path))
    record.set_size(content.get("imageWidth"), content.get("imageHeight"))
    points = []
    for shape in shapes:
        position = np.array(shape["points"], float).reshape(1, 2)
        (state,) = parse_comment(shape.get("description") or "", position)
        points.append(Point(position.item(0), position.item(1), state))
    collector.add_labelled(record, [str(shape["label"]) for shape in shapes], points)


def _encode_images(data: LandmarkTable) -> Iterator[tuple[int, bytes]]:
    """Yield the index and content of each readable image. labelme does not rotate embedded data."""
    provenance = data.provenance
    for file, group in groupby(enumerate(data.images), lambda item: provenance.get_file(item[1])):
        rows = {parse_frame_number(image): row for row, image in group}
        path = Path(provenance.root, file)
        if not file:
            continue
        with suppress(Error, OSError):
            is_web_image = path.suffix.lower() in (".jpg", ".jpeg", ".png")
            if None in rows and is_web_image and file not in provenance.orientations:
                yield rows[None], path.read_bytes()
                continue
            for image in FileSource([path], ReadOptions()).read_images(
                lambda _, name: parse_frame_number(name) in rows  # noqa: B023
            ):
                pixels = image.raster.pixels
                if pixels.dtype != np.uint8:
                    pixels = (pixels - pixels.min()) * (255 / (float(np.ptp(pixels)) or 1))
                content = png_encode(np.ascontiguousarray(pixels, np.uint8), level=1)
                yield rows[parse_frame_number(image.name)], bytes(content)


def _get_image_reference(image: Path, directory: Path) -> str:
    """Return the path of `image` relative to `directory`, or absolute if it is on another drive."""
    absolute = image.parent.resolve() / image.name
    try:
        return os.path.relpath(absolute, directory.resolve())
    except ValueError:
        return str(absolute)


def write_files(directory: Path, data: LandmarkTable) -> list[str]:
    embedded, byte_count = {}, 0
    for row, image_content in _encode_images(data) if data.portable else ():
        if (byte_count := byte_count + len(image_content)) > MAX_EMBEDDED_BYTES:
            break
        embedded[row] = base64.b64encode(image_content).decode()
    for row, path in enumerate(data.create_output_paths(directory, ".json")):
        points = data.convert_to_format(row, "labelme").round(3)
        shapes: list[dict[str, Any]] = [
            {
                "label": name,
                "points": [point.tolist()],
                "group_id": None,
                "description": format_comment([state], point[None]),
                "shape_type": "point",
                "flags": {},
            }
            for name, point, state in zip(data.names, points, data.get_states(row), strict=True)
            if not math.isnan(point[0])
        ]
        # An exported frame is expected beside its JSON file.
        is_beside = data.portable or data.files[row] not in data.provenance.files
        image = Path(directory if is_beside else data.provenance.root, data.files[row])
        width, height = data.sizes[row].tolist()
        content = {
            "version": "5.0.1",
            "flags": {status: True} if (status := data.get_warning_status(row)) else {},
            "shapes": shapes,
            "imagePath": _get_image_reference(image, path.parent),
            "imageData": embedded.get(row),
            "imageHeight": height,
            "imageWidth": width,
        }
        write_text(path, json.dumps(content, indent=1))
    if data.portable and (missing_count := len(data.images) - len(embedded)):
        return [f"{missing_count} images are not embedded; extract the files beside the images."]
    return []
