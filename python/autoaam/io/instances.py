"""Several specimens in one photograph. Each is a row of the run, named `plate.jpg#1` and so on."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from ..datatypes.arrays import Array, Box
from ..imaging.source import Raster

# By file name, the (x, y, width, height) of each specimen. Lists, as JSON stores them.
InstanceBoxes = dict[str, list[list[float]]]

NUMBERED_NAME = re.compile(r"(?P<file>.+)#(?P<number>\d{1,4})(\.\w+)?")  # or a landmark file's


def assign_instance_names(file: str, boxes: Sequence[list[float]]) -> dict[str, list[float]]:
    """Return the boxes by row name. A photograph with one specimen keeps its name."""
    return {file + f"#{number}" * (len(boxes) > 1): box for number, box in enumerate(boxes, 1)}


def get_row_boxes(instances: InstanceBoxes) -> dict[str, Box]:
    return {
        name: (x, y, width, height)
        for file, boxes in instances.items()
        for name, (x, y, width, height) in assign_instance_names(file, boxes).items()
    }


def split_instance_name(name: str) -> tuple[str, int]:
    """Return the photograph's name, and the specimen's number or 0."""
    match = NUMBERED_NAME.fullmatch(name)
    return (match["file"], int(match["number"])) if match else (name, 0)


def find_instance(boxes: Mapping[str, Sequence[float]], points: Array) -> str | None:
    """Return the box that contains the centroid of `points` most centrally, if any does."""
    located = points[np.isfinite(points[:, 0])]
    if not (len(located) and boxes):
        return None
    corners, sizes = np.split(np.array([*boxes.values()], float), 2, axis=1)
    offsets = np.abs((located.mean(axis=0) - corners) / sizes - 0.5).max(axis=1)
    return list(boxes)[offsets.argmin()] if offsets.min() <= 0.5 else None


def mask_other_instances(raster: Raster, boxes: Sequence[list[float]], index: int) -> Raster:
    """Return `raster` with every box but `boxes[index]` filled with the median of its border."""

    def get_slices(box: list[float]) -> tuple[slice, slice]:
        corners = (np.array([box[:2], np.add(box[:2], box[2:])]) - raster.origin) / raster.shrink
        (left, top), (right, bottom) = corners.round().clip(0).astype(int).tolist()
        return slice(top, bottom + 1), slice(left, right + 1)

    pixels, slices = raster.pixels.copy(), list(map(get_slices, boxes))
    for region in slices:
        if (patch := raster.pixels[region]).size:
            border = np.concatenate([patch[0], patch[-1], patch[:, 0], patch[:, -1]])
            pixels[region] = np.median(border, axis=0)
    pixels[slices[index]] = raster.pixels[slices[index]]
    return replace(raster, pixels=pixels)
