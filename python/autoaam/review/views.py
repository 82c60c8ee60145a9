"""The JSON values that the page reads."""

import math
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any

from .._core import Error
from ..annotations.values import AnnotationSet
from ..io.marks import WRITERS
from ..io.project.reading import get_image_values
from .edits import MarkChange, get_undo_stack, is_accepted, to_mark
from .images import OVERVIEW_SIZE, TILE_SIZE
from .session import Session

MAX_UNDO_HISTORY = 200  # transactions that a newly opened page can undo


def get_setup(session: Session) -> dict[str, Any]:
    """Return the values that the page reads once."""
    annotations = session.store.get_annotations()
    history = session.store.read_history(MAX_UNDO_HISTORY)
    # A tab's unsaved edits refer to images by index, so they are valid only for the same list.
    names_checksum = zlib.crc32(ascii(list(session.image_names)).encode())
    return {
        "identity": f"{annotations.store_id}:{names_checksum}",
        "title": session.run_directory.resolve().name,
        "names": list(session.image_names),
        "sequence": session.sequence,
        "formats": [] if session.is_repeat else list(WRITERS),
        "repeat": session.is_repeat,
        "overview": OVERVIEW_SIZE,
        "tile": TILE_SIZE if session.source else None,
        "history": get_undo_stack(history, session.bind_images(annotations)),
    }


def _get_bisection_order(count: int) -> list[int]:
    """Return every index in bit-reversed order, so that the first few are far apart."""
    bit_count = (count - 1).bit_length()
    return sorted(range(count), key=lambda index: f"{index:0{bit_count}b}"[::-1])


def _get_free_point_id(annotations: AnnotationSet) -> int:
    """Return an ID above those of all points that have annotations, a name or a curve."""
    properties = annotations.properties
    named = (point for point, name in annotations.point_names.items() if name != str(point))
    curves = (*properties.curves, *properties.outlines, properties.line_points)
    in_use = annotations.get_point_ids(annotations.annotations)
    return max(chain(named, in_use, *curves), default=-1) + 1


def get_state(session: Session, known_revision: str | None) -> dict[str, Any]:
    """Return the progress and, unless the page has this revision, all that follows from marks."""
    trainer = session.trainer
    trainer.is_ready.wait()  # so that the page opens on the worst image, with its points
    session.store.get_annotations()  # updates the store's revision
    revision = f"{session.store.revision}.{trainer.revision}"
    if revision == known_revision:
        return {"revision": revision, "job": trainer.job}
    is_outdated, job = trainer.is_outdated(), trainer.job
    annotations, predictions = session.store.get_annotations(), trainer.predictions
    binding = session.bind_images(annotations)
    indices = binding.images.indices

    def get_indices(names: Iterable[str]) -> list[int]:
        return [indices[name] for name in names if name in indices]

    point_ids = annotations.get_point_ids(binding.active_keys)
    by_image = get_image_values(annotations.annotations, binding)
    finished = {
        name: "accepted" if all(map(is_accepted, by_point.values())) else "marked"
        for name, by_point in by_image.items()
        if len(by_point) == len(point_ids)
    }
    finished |= dict.fromkeys(get_image_values(annotations.excluded, binding), "left out")
    status, order, suggested = {}, [], []
    if predictions:
        status = dict(zip(predictions.run.names, predictions.status, strict=True))
        order, suggested = map(
            get_indices, (predictions.review_order, predictions.suggested_images)
        )
    status |= finished
    order = list(
        dict.fromkeys(
            order + _get_bisection_order(len(indices)) if len(order) < len(indices) else order
        )
    )
    finished_indices = set(get_indices(finished))
    marked = [name for name in by_image if not all(map(is_accepted, by_image[name].values()))]
    return {
        "revision": revision,
        "job": job,
        "points": [[point, annotations.get_point_name(point)] for point in point_ids],
        "curves": annotations.properties.curves,
        "outlines": annotations.properties.outlines,
        "scaleUnit": annotations.properties.scale_unit,
        "hasScales": bool(annotations.scales),
        "freePoint": _get_free_point_id(annotations),
        "status": [status.get(name, "") for name in session.image_names],
        "queue": [index for index in order if index not in finished_indices],
        "suggested": [index for index in suggested if index not in finished_indices],
        # The most complete images come first, to serve as the guide.
        "marked": get_indices(sorted(marked, key=lambda name: -len(by_image[name]))),
        "built": trainer.run is not None,
        "automatic": trainer.is_automatic,
        "behind": is_outdated,
        "problem": trainer.failure,
        "error": predictions and predictions.error,
        "errors": sorted(annotations.properties.error_history.items()),
        "disputes": predictions.disputes if predictions else [],
        "notes": list(
            dict.fromkeys(session.notes + (predictions.run.notes if predictions else []))
        ),
    }


def get_images(session: Session, indices: Sequence[int]) -> list[dict[str, Any]]:
    annotations = session.store.get_annotations()
    binding, result = session.bind_images(annotations), []
    for index in indices:
        key = binding.get_key(session.image_names[index])
        by_point = annotations.annotations.get(key, {})
        size, time, predicted = _get_results(session, index, is_thumbnail=len(indices) > 1)
        result.append(
            {
                "index": index,
                "size": size,
                "time": None if math.isnan(time) else time,
                "marks": {point: to_mark(value) for point, value in sorted(by_point.items())},
                "accepted": {
                    point: True for point, value in by_point.items() if is_accepted(value)
                },
                "excluded": key in annotations.excluded,
                "scale": annotations.scales.get(key),
                "predicted": predicted,
            }
        )
    return result


def _get_results(
    session: Session, index: int, *, is_thumbnail: bool
) -> tuple[list[int], float, dict[int, list[float | None]]]:
    """Return an image's size, its time and its predicted points."""
    if predictions := session.trainer.predictions:
        with suppress(Error):  # the image was added after the results were computed
            run = predictions.run
            row = run.index_of(session.image_names[index])
            return run.table.sizes[row].tolist(), float(run.times[row]), predictions.get_points(row)
    image = (session.images.get_thumbnail if is_thumbnail else session.images.get_overview)(index)
    return list(image.size), image.time, {}


def get_same_size_scales(session: Session, index: int) -> dict[int, float | None]:
    """Return the scale of each image that has the width and height of image `index`."""
    annotations = session.store.get_annotations()
    get_image_size = session.get_name_index().get_image_size
    scales = get_image_values(annotations.scales, session.bind_images(annotations))
    size = get_image_size(session.image_names[index])
    names = enumerate(session.image_names)
    return {other: scales.get(name) for other, name in names if get_image_size(name) == size}


def get_point_removal(session: Session, point_id: int) -> list[MarkChange]:
    """Return the changes that delete a point from every image."""
    annotations = session.store.get_annotations()
    keys = session.bind_images(annotations).keys
    return [
        MarkChange(index, point_id, to_mark(annotation), None, is_accepted(annotation))
        for index, name in enumerate(session.image_names)
        if (annotation := annotations.get_annotation(keys.get(name, ""), point_id))
    ]
