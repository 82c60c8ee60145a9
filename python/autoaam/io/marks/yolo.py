"""YOLO pose labels: a text file for each image."""

from pathlib import Path

import numpy as np

from ..atomic_writes import write_text
from .coco import compute_object_box, get_keypoints
from .common import LandmarkTable


def _format_object(data: LandmarkTable, row: int) -> str:
    """Return the class, the box's centre and size, then x, y and COCO's flag for each point.

    The line of a doubtful object is empty.
    """
    points, flags = get_keypoints(data, row)
    points = data.convert_to_format(row, "yolo", points)
    flags[~((points >= 0) & (points <= 1)).all(axis=1)] = 0  # trainers reject other values
    if not flags.any() or not (data.is_reliable[row] or data.marked[row].any()):
        return ""
    left, top, width, height = compute_object_box(data, row)
    corners = np.array([(left, top), (left + width, top + height)])
    corners = data.convert_to_format(row, "yolo", corners).clip(0, 1)
    cells = ["0", *(f"{value:.6f}" for value in (*corners.mean(0), *np.ptp(corners, axis=0)))]
    for (x, y), flag in zip(points.tolist(), flags.tolist(), strict=True):
        cells.append(f"{x:.6f} {y:.6f} {flag}" if flag else "0 0 0")
    return " ".join(cells) + "\n"


def write_files(directory: Path, data: LandmarkTable) -> list[str]:
    """An image with a doubtful object gets no file: YOLO would learn that as background."""
    skipped_count, paths = 0, data.create_output_paths(directory, ".txt", by_file=True)
    for rows in data.group_rows().values():
        if all(lines := [_format_object(data, row) for row in rows]):
            write_text(paths[rows[0]], "".join(lines))
        else:
            skipped_count += 1
    notes = [f"The dataset's YAML file needs kpt_shape: [{len(data.names)}, 3]."]
    if skipped_count:
        notes.append(
            f"{skipped_count} images have no label file. Remove them from the training set: YOLO "
            "would use them as background."
        )
    return notes
