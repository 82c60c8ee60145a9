"""COCO keypoints."""

import json
from pathlib import Path
from typing import Any

import numpy as np

from ..._core import Error
from ...annotations.editing import normalize_point_name
from ...datatypes.arrays import Array, Box
from ...geometry.meshes import compute_bounds
from ...geometry.morphometry import compute_polygon_areas
from ..atomic_writes import write_text
from .collector import SEVERAL_OBJECTS_HINT, Collector, Point
from .common import LandmarkTable
from .provenance import HIDDEN, MANUAL, PREDICTED

UNLABELLED, OCCLUDED, VISIBLE = 0, 1, 2  # the visibility flags


def _get_states(annotation: dict[str, Any], point_count: int) -> list[str]:
    if "keypoint_sources" in annotation:
        return list(annotation["keypoint_sources"])
    if "keypoint_uncertainties" in annotation:  # written by version 0.2.0
        is_predicted = annotation.get("status") != "marked"
    else:  # some converters give manual annotations a score of 1
        is_predicted = annotation.get("score") not in (None, 1)
    return [PREDICTED if is_predicted else MANUAL] * point_count


def read_dataset(path: Path, content: dict[str, Any], collector: Collector) -> None:
    collector.start_file(path, "coco", "by their keypoint_sources or score")
    images = {image["id"]: image for image in content["images"]}
    categories = {category["id"]: category for category in content.get("categories", [])}
    for index, annotation in enumerate(content["annotations"]):
        keypoints = np.array(annotation.get("keypoints") or [], float).reshape(-1, 3)
        if not keypoints[:, 2].any():
            continue
        category = categories.get(annotation.get("category_id"), {})
        names = [str(name) for name in category.get("keypoints") or range(len(keypoints))]
        states = _get_states(annotation, len(keypoints))
        if not len(names) == len(states) == len(keypoints):
            raise Error(
                f"an annotation of image {annotation['image_id']} has {len(keypoints)} keypoints, "
                f"but {len(names)} names and {len(states)} sources"
            )
        image = images[annotation["image_id"]]
        record = collector.get_record(image["file_name"], specimen=index)
        if record.points and set(states) != {PREDICTED}:
            raise Error(f"{record.name} has two objects; {SEVERAL_OBJECTS_HINT}")
        record.set_size(image.get("width"), image.get("height"))
        keypoints[keypoints[:, 2] == UNLABELLED] = np.nan
        points = [
            Point(x, y, state, flag == OCCLUDED)
            for (x, y, flag), state in zip(keypoints.tolist(), states, strict=True)
        ]
        collector.add_row(record, names, points)
        collector.result.extras.category = category


def get_keypoints(data: LandmarkTable, row: int) -> tuple[Array, Array]:
    """Return one image's points, NaN where unlabelled, and their visibility flags."""
    points = data.get_points(row, keep_invisible=True)
    is_inside = ((points >= -0.5) & (points <= data.sizes[row] - 0.5)).all(axis=1)
    is_labelled = (is_inside | data.marked[row]) & (data.fill_hidden | ~data.hidden[row])
    occluded_points = np.reshape(data.extras.occluded.get(data.images[row], []), (-1, 1, 2))
    is_flagged = (np.abs(points - occluded_points) < 1e-3).all(axis=2).any(axis=0)
    is_occluded = is_flagged | data.get_invisible(row) | ~is_inside
    flags = np.select([~is_labelled, is_occluded], [UNLABELLED, OCCLUDED], VISIBLE)
    return np.where(is_labelled[:, None], points, np.nan), flags


def compute_object_box(data: LandmarkTable, row: int) -> Box:
    """Return the box around the mesh and the points, within the image."""
    points = np.vstack([data.shapes[row], data.points[row]])
    return compute_bounds(points[np.isfinite(points[:, 0])].clip(0, data.sizes[row]))


def _create_category(data: LandmarkTable) -> dict[str, Any]:
    """Return the category that was read, with its skeleton renumbered for the current points."""
    category: dict[str, Any] = {"id": 1, "name": "object", "supercategory": "object"}
    category |= data.extras.category
    old_names = [
        normalize_point_name(str(name)) for name in category.get("keypoints") or data.names
    ]
    new_numbers = {normalize_point_name(name): number for number, name in enumerate(data.names, 1)}
    numbers = {old: new_numbers.get(name) for old, name in enumerate(old_names, 1)}
    skeleton = category.get("skeleton") or []
    if old_names != list(new_numbers):
        edges = ([numbers.get(end) for end in edge] for edge in skeleton)
        skeleton = [edge for edge in edges if None not in edge]
    return category | {"keypoints": list(data.names), "skeleton": skeleton}


def write_dataset(path: Path, data: LandmarkTable) -> None:
    category, annotations = _create_category(data), []
    images: list[dict[str, Any]] = []
    image_ids: dict[str, int] = {}
    for row, file in enumerate(data.files):
        width, height = data.sizes[row].tolist()
        if file not in image_ids:
            image_ids[file] = image_id = len(images) + 1
            images.append({"id": image_id, "file_name": file, "width": width, "height": height})
        points, flags = get_keypoints(data, row)
        if not flags.any():
            continue
        coordinates = np.nan_to_num(data.convert_to_format(row, "coco", points)).round(3).tolist()
        triples = zip(coordinates, flags.tolist(), strict=True)
        shape = data.shapes[row].clip(0, data.sizes[row])
        states = data.get_states(row)
        is_marked = data.marked[row].any() or HIDDEN in states
        annotations.append(
            {
                "id": row + 1,
                "image_id": image_ids[file],
                "category_id": category["id"],
                "keypoints": [value for (x, y), flag in triples for value in (x, y, flag)],
                "num_keypoints": int(np.count_nonzero(flags)),
                "bbox": [round(value, 3) for value in compute_object_box(data, row)],
                "area": round(float(compute_polygon_areas(shape[data.triangles]).sum()), 3),
                "iscrowd": 0,
                "score": round(float(data.compute_accuracy_scores(row)[flags > 0].mean()), 3),
                "keypoint_uncertainties": [
                    round(radius, 3) if np.isfinite(radius) else None
                    for radius in data.uncertainty[row].tolist()
                ],
                "keypoint_sources": states,
                "status": "marked" if is_marked else data.status[row],
            }
        )
    content = {"info": {}, "images": images, "annotations": annotations, "categories": [category]}
    write_text(path, json.dumps(content))
