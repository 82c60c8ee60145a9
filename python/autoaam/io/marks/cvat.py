"""CVAT's XML 1.1, for images and for video: `points` shapes and skeletons."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from xml.etree.ElementTree import Element

from ..._core import Error
from ..csv_tables import parse_number
from .collector import Collector, ImageRecord, Point
from .provenance import HIDDEN, MANUAL, PREDICTED

type LabelledPoint = tuple[str, Point]


def _parse_shape(shape: Element, track: Element | None = None) -> list[LabelledPoint]:
    """Return the points of a `points` or `skeleton` element; none for other shapes."""
    elements = list(shape.iter("points"))
    if all(element.get("outside") == "1" for element in elements):  # a track ends here
        return []
    inherited = ({} if track is None else track.attrib) | shape.attrib
    result = []
    for element in elements:
        attributes = inherited | element.attrib
        if attributes.get("source") == "auto" or attributes.get("keyframe") == "0":
            state = PREDICTED
        else:
            state = HIDDEN if attributes.get("outside") == "1" else MANUAL
        label, is_occluded = attributes.get("label", ""), attributes.get("occluded") == "1"
        for pair in attributes.get("points", "").split(";"):
            x, _, y = pair.partition(",")
            context = f"shape {label!r}"
            result.append(
                (
                    label,
                    Point(parse_number(x, context), parse_number(y, context), state, is_occluded),
                )
            )
    return result


def _add_shapes(
    collector: Collector, record: ImageRecord, shapes: Iterable[list[LabelledPoint]]
) -> None:
    """Add one image's shapes. Among several labels, a shape's points are `label 0`, `label 1`."""
    shapes = [shape for shape in shapes if shape]
    if sum(len(shape) > 1 for shape in shapes) > len({shape[0][0] for shape in shapes}):
        raise Error(f"{record.name} has several objects; a model follows one in each image")
    has_one_label = len({label for shape in shapes for label, _ in shape}) == 1
    labels = []
    for shape in shapes:
        counts = Counter(label for label, _ in shape)
        for index, (label, _) in enumerate(shape):
            labels.append(label if has_one_label or counts[label] == 1 else f"{label} {index}")
    collector.add_labelled(record, labels, [point for shape in shapes for _, point in shape])


def read_annotations(path: Path, root: Element, collector: Collector) -> None:
    collector.start_file(path, "cvat", 'they are interpolated, or have source="auto"')
    for image in root.iterfind("image"):
        if any(shapes := [_parse_shape(shape) for shape in image]):
            record = collector.get_record(image.get("name", ""))
            record.set_size(image.get("width"), image.get("height"))
            _add_shapes(collector, record, shapes)

    shapes_by_frame = defaultdict(list)
    for track in root.iterfind("track"):
        for shape in track:
            points = _parse_shape(shape, track)
            if any(point.state != PREDICTED for _, point in points):
                shapes_by_frame[int(shape.get("frame", ""))].append(points)
            else:
                collector.skip_predictions(len(points))
    if shapes_by_frame and not collector.name_index.has_clips:
        raise Error("its tracks have frame numbers and no names; export as 'CVAT for images'")
    for frame, shapes in shapes_by_frame.items():
        record = collector.get_frame_record(frame, root.findtext("meta//source", ""))
        record.set_size(
            *(root.findtext(f"meta//original_size/{key}") for key in ("width", "height"))
        )
        _add_shapes(collector, record, shapes)
