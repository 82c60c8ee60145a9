"""The annotations of a run as arrays: all of them for output, and the manual ones for training."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np

from ...annotations.images import ImageBinding, ImageIndex, parse_key
from ...annotations.values import Annotation, AnnotationSet
from ...datatypes.arrays import Array
from ...datatypes.counts import format_count
from ...run import Run
from ..marks import FileMetadata, Marks
from ..provenance import Provenance, parse_frame_number


def bind_images(
    annotations: AnnotationSet, image_names: Sequence[str], inputs: Mapping[str, Any]
) -> ImageBinding:
    """Bind `annotations` to the images that `inputs` has the fingerprints of."""
    provenance = Provenance.from_inputs(inputs)
    view = "".join(
        f":{option}={inputs[option]}"
        for option in ("slice", "time_axis")
        if inputs.get(option) is not None
    )

    def get_digest(name: str) -> str:
        if provenance.arrays:
            index = int(name) - (inputs.get("start") or 0) if name.isdecimal() else -1
            return (
                f"array:{provenance.arrays[index]}" if 0 <= index < len(provenance.arrays) else ""
            )
        if not (fingerprint := provenance.files.get(provenance.get_file(name))):
            return ""
        if (frame := parse_frame_number(name)) is not None:
            return f"{fingerprint}{view}:{frame}"
        # Release 0.2.0 applied XMP orientations too, so one file can have had other coordinates.
        orientation = provenance.orientations.get(provenance.get_file(name), 1)
        digest = fingerprint + view + f":orientation={orientation}" * (orientation != 1)
        box = provenance.get_instance_box(name)
        return digest if box is None else f"{digest}:box={','.join(map(str, box))}"

    return ImageBinding(annotations.get_image_keys(), ImageIndex(image_names, get_digest))


def bind_run(run: Run) -> ImageBinding:
    return bind_images(run.annotations, run.names, run.inputs)


def describe_detached(annotations: AnnotationSet, binding: ImageBinding) -> list[str]:
    """Return a note on the annotated images that are not in the input, if there are any."""
    if not (keys := [key for key in binding.detached_keys if key in annotations.annotations]):
        return []
    return [
        f"Removed or changed: {format_count(len(keys), 'marked image')}, such as "
        f"{parse_key(keys[0])[1]}. The marks are kept, and apply again if the images return."
    ]


def to_arrays(by_point: Mapping[int, Annotation], point_ids: Sequence[int]) -> tuple[Array, Array]:
    """Return the (points, 2) positions, NaN where there is none, and (points,) hidden flags."""
    values = [by_point.get(point) for point in point_ids]
    positions = [(value and value.position) or (np.nan, np.nan) for value in values]
    is_hidden = [value is not None and value.position is None for value in values]
    return np.array(positions, float).reshape(-1, 2), np.array(is_hidden, bool)


def to_sources(by_point: Mapping[int, Annotation], point_ids: Sequence[int]) -> Array:
    sources = [by_point[point].source if point in by_point else "manual" for point in point_ids]
    return np.array(sources, "U9")


def get_image_values[Value](values: Mapping[str, Value], binding: ImageBinding) -> dict[str, Value]:
    """Return `values` by image name instead of by image key."""
    return {name: values[key] for name, key in binding.keys.items() if key in values}


def get_marks(annotations: AnnotationSet, binding: ImageBinding) -> Marks:
    """Return every annotation of the bound images, with a column for each point in use."""
    point_ids, properties = annotations.get_point_ids(binding.active_keys), annotations.properties

    def count_points(curves: list[list[int]]) -> list[int]:
        return [count for curve in curves if (count := len({*curve} & {*point_ids}))]

    extras = FileMetadata(**properties.file_metadata)
    extras.ids = get_image_values(annotations.specimen_ids, binding)
    extras.curves, extras.outlines = map(count_points, (properties.curves, properties.outlines))
    if extras.lines and properties.line_points != point_ids:
        extras.lines = _remap_lines(extras.lines, properties.line_points, point_ids)
    names = list(map(annotations.get_point_name, point_ids))
    marks = Marks({}, names, get_image_values(annotations.scales, binding), extras)
    for name, by_point in get_image_values(annotations.annotations, binding).items():
        marks.points[name], marks.hidden[name] = to_arrays(by_point, point_ids)
        marks.sources[name] = to_sources(by_point, point_ids)
    return marks


def _remap_lines(rows: list[str], old_ids: list[int], new_ids: list[int]) -> list[str]:
    """Rewrite the line definitions of a .tem file: a count, then flag, length and indices."""
    tokens, lines = iter(" ".join(rows).split()), []
    try:
        for _ in range(int(next(tokens))):
            flag, length = next(tokens), int(next(tokens))
            points = [old_ids[int(token)] for token in islice(tokens, length)]
            indices = [str(new_ids.index(point)) for point in points if point in new_ids]
            if len(indices) > 1:
                lines.append([flag, str(len(indices)), " ".join(indices)])
    except ValueError, IndexError, StopIteration:
        return []  # the rows are not line definitions, so their indices cannot be updated
    return [str(len(lines)), *(row for line in lines for row in line), *tokens]


@dataclass(frozen=True)
class TrainingMarks:
    """The manual annotations, by image name. An inherited example's name is its image key."""

    point_ids: list[int]  # for each column; a point without any position has no column
    marks: dict[str, Array]
    hidden: dict[str, Array]
    excluded: frozenset[str]
    example_keys: list[str]

    def drop_examples(self, values: Mapping[str, Array]) -> dict[str, Array]:
        return {name: value for name, value in values.items() if name not in self.example_keys}


def get_columns(run: Run, point_ids: Sequence[int]) -> Array:
    """Return the column of each of `point_ids` in the results of `run`, or -1."""
    columns = {point: column for column, point in enumerate(run.point_ids)}
    return np.array([columns.get(point, -1) for point in point_ids], int)


def get_training_marks(annotations: AnnotationSet, binding: ImageBinding) -> TrainingMarks:
    excluded = frozenset(get_image_values(annotations.excluded, binding))
    examples = {parse_key(key)[0]: key for key in binding.example_keys}
    manual: dict[str, dict[int, Annotation]] = {}
    for name, key in binding.keys.items():
        by_point = annotations.annotations.get(key, {})
        by_point = {point: value for point, value in by_point.items() if value.source == "manual"}
        if by_point and name not in excluded:
            # An image that is also an example is trained on once, with the annotations of both.
            example_key = examples.pop(binding.images.get_digest(name), "")
            manual[name] = annotations.annotations.get(example_key, {}) | by_point
    manual |= {key: annotations.annotations[key] for key in examples.values()}
    located = set() if binding.example_keys else set(annotations.properties.inherited_points)
    for by_point in manual.values():
        located.update(point for point, value in by_point.items() if value.position is not None)
    point_ids = [
        point for point in annotations.get_point_ids(binding.active_keys) if point in located
    ]
    arrays = {name: to_arrays(by_point, point_ids) for name, by_point in manual.items()}
    return TrainingMarks(
        point_ids,
        {name: points for name, (points, _) in arrays.items() if np.isfinite(points).any()},
        {name: is_hidden for name, (_, is_hidden) in arrays.items() if is_hidden.any()},
        excluded,
        list(examples.values()),
    )


def get_excluded(run: Run) -> frozenset[str]:
    """Return the names of the images that the user had excluded when `run` was computed."""
    return frozenset(run.inputs.get("build", {}).get("excluded", ()))


def is_stale(run: Run) -> bool:
    """Return whether the results of `run` were computed from other annotations than it has."""
    training = get_training_marks(run.annotations, bind_run(run))

    def is_equal(first: Mapping[str, Array], second: Mapping[str, Array]) -> bool:
        return first.keys() == second.keys() and all(
            np.array_equal(first[name], second[name], equal_nan=True) for name in first
        )

    return not (
        training.point_ids == run.point_ids
        and training.excluded == get_excluded(run)
        and is_equal(training.drop_examples(training.marks), run.marks)
        and is_equal(training.drop_examples(training.hidden), run.hidden)
    )
