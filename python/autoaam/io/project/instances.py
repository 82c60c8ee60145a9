"""Detecting the specimens in a run's photographs, and keeping their rows as the input changes."""

from collections.abc import Collection, Mapping

import numpy as np

from ...annotations.editing import Editor
from ...annotations.images import ImageBinding
from ...datatypes.arrays import Array
from ...execution.context import ExecutionContext, map_in_threads
from ...geometry import meshes
from ...geometry.outline import apply_fitted_pose
from ...imaging.source import Source, SourceImage
from ...model import Model
from ..instances import InstanceBoxes, assign_instance_names, find_instance, split_instance_name
from ..provenance import Provenance
from .reading import to_arrays
lazy from ...inference.fitter import Fitter


def _sort_in_reading_order(boxes: list[list[float]]) -> list[list[float]]:
    """Return `boxes` from left to right within rows, which are half a box apart or more."""
    rows: list[list[list[float]]] = []
    for box in sorted(boxes, key=lambda box: box[1] + box[3] / 2):
        if not rows or box[1] + box[3] / 2 > rows[-1][0][1] + rows[-1][0][3]:
            rows.append([])
        rows[-1].append(box)
    return [box for row in rows for box in sorted(row)]


def detect_instances(
    model: Model,
    source: Source,
    names: Collection[str],
    max_instances: int,
    context: ExecutionContext,
    known: Mapping[str, list[list[float]]] = {},
    marked: Mapping[str, list[Array]] = {},
) -> InstanceBoxes:
    """Return the specimens' boxes for those of `names` that have any.

    The `known` boxes are kept, because annotations refer to them. A `marked` specimen always
    gets a box.
    """
    fitter = Fitter(model, use_network=False)

    def detect_boxes(image: SourceImage) -> tuple[str, list[list[float]]]:
        boxes = list(known.get(image.name, []))

        def add_box(shape: Array, points: Array) -> None:
            box = meshes.compute_bounds(shape.clip(0, np.subtract(image.raster.image_size, 1)))
            if min(box[2:]) >= 1 and not find_instance(assign_instance_names("box", boxes), points):
                boxes.append([round(value, 1) for value in box])

        for points in marked.get(image.name, []):
            if np.isfinite(points[:, 0]).sum() > 1 and len(points) == len(model.points):
                add_box(apply_fitted_pose(model.mesh.vertices, model.points, points), points)
        for fit in fitter.fit_instances(image.raster.pixels, max_instances):
            if len(boxes) < max_instances:
                add_box(fit.shape, fit.shape)
        return image.name, _sort_in_reading_order(boxes)

    result = {}
    images = source.read_images(lambda _, name: name in names)
    for index, (name, boxes) in enumerate(map_in_threads(detect_boxes, images, context.threads)):
        context.progress("Detecting specimens", index / len(names))
        if boxes:
            result[name] = boxes
    return result


def match_instances(recorded: Provenance, current: Provenance) -> InstanceBoxes:
    """Return the recorded boxes of the current files, which are matched by content."""
    by_content = {recorded.files[file]: boxes for file, boxes in recorded.instances.items()}
    return {
        file: recorded.instances.get(file, by_content[content])
        if recorded.files.get(file) == content
        else by_content[content]
        for file, content in current.files.items()
        if content in by_content
    }


def move_to_instances(
    editor: Editor, earlier: ImageBinding, current: ImageBinding, instances: InstanceBoxes
) -> None:
    """Move the annotations of `earlier` rows that no longer exist to the specimen they are on.

    An earlier row is a whole photograph, or a specimen whose box has changed.
    """
    kept_keys = set(current.bind_keys(editor.result.get_image_keys()).keys.values())
    for earlier_name, key in earlier.keys.items():
        stored, file = editor.result, split_instance_name(earlier_name)[0]
        by_point = stored.annotations.get(key, {})
        boxes = assign_instance_names(file, instances.get(file, []))
        name = key not in kept_keys and find_instance(boxes, to_arrays(by_point, [*by_point])[0])
        if name and (new_key := current.get_key(name)) not in stored.annotations:
            for table in ("annotations", "superseded"):
                for point, value in [*getattr(stored, table).get(key, {}).items()]:
                    editor.set_value(table, new_key, value, point)
                    editor.set_value(table, key, None, point)
            for table in ("scales", "specimen_ids", "excluded"):
                editor.set_value(table, new_key, getattr(stored, table).get(key))
                editor.set_value(table, key, None)
