"""Label Studio's JSON and JSON-MIN exports of keypoints."""

from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, unquote, urlsplit

from ..._core import Error
from ..readers.still_images import IMAGE_SUFFIXES
from .collector import Collector, Point
from .provenance import ACCEPTED, MANUAL

type JsonObject = dict[str, Any]


def _get_tasks(content: Any) -> list[Any]:
    return content if isinstance(content, list) else [content]


def is_export(content: Any) -> bool:
    return any(
        isinstance(task, dict) and (isinstance(task.get("data"), dict) or "annotation_id" in task)
        for task in _get_tasks(content)
    )


def _get_image_name(task: JsonObject) -> str:
    for value in task.get("data", task).values():
        if isinstance(value, str):
            url = urlsplit(value)
            name = parse_qs(url.query).get("d", [unquote(url.path)])[0]  # local storage has ?d=
            if name.lower().endswith(IMAGE_SUFFIXES):
                return name
    raise Error(f"task {task.get('id')} names no image file")


def _get_keypoints(annotation: JsonObject) -> list[JsonObject]:
    """Return the keypoint results, each merged with its `value` as in JSON-MIN."""
    results = annotation.get("result") or []
    # With separate KeyPoint and Labels tags, a second result with the same ID has the label.
    labels = {result.get("id"): result["value"] for result in results if result["type"] == "labels"}
    return [
        result | labels.get(result.get("id"), {}) | result["value"]
        for result in results
        if result["type"] in ("keypointlabels", "keypoint")
    ]


def _select_keypoints(task: JsonObject, collector: Collector) -> list[JsonObject]:
    """Return the keypoints of a task's ground truth, or else of its latest annotation."""
    if "data" not in task:
        regions = (item for value in task.values() if isinstance(value, list) for item in value)
        return [item for item in regions if isinstance(item, dict) and "keypointlabels" in item]
    annotations = [
        annotation
        for annotation in task.get("annotations") or task.get("completions") or []
        if not annotation.get("was_cancelled") and _get_keypoints(annotation)
    ]
    if not annotations:
        predictions = [item for item in task.get("predictions") or [] if isinstance(item, dict)]
        collector.skip_predictions(sum(len(_get_keypoints(item)) for item in predictions))
        return []
    annotations.sort(key=lambda item: (bool(item.get("ground_truth")), item.get("updated_at", "")))
    if len(annotations) > 1 and not annotations[-1].get("ground_truth"):
        collector.result.notes.append(
            f"Task {task.get('id')} has {len(annotations)} annotations; the latest was used."
        )
    return _get_keypoints(annotations[-1])


def read_tasks(path: Path, content: Any, collector: Collector) -> None:
    collector.start_file(path, "label-studio", "their tasks have no submitted annotation")
    for task in _get_tasks(content):
        if not (keypoints := _select_keypoints(task, collector)):
            continue
        record = collector.get_record(_get_image_name(task))
        record.set_size(keypoints[0].get("original_width"), keypoints[0].get("original_height"))
        labels, points = [], []
        for item in keypoints:
            labels.append(str((item.get("keypointlabels") or item.get("labels") or ["point"])[0]))
            state = ACCEPTED if item.get("origin") == "prediction" else MANUAL
            points.append(Point(float(item["x"]), float(item["y"]), state))
        collector.add_labelled(record, labels, points)
