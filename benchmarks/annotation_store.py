"""How soon an edit is durable, and how long a large annotation store takes to open.

The store is written in the current directory, because a temporary directory may be in memory.
"""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from common import print_table

from autoaam.annotations.images import ImageBinding, ImageIndex, create_key
from autoaam.annotations.store import AnnotationStore
from autoaam.annotations.values import Annotation
from autoaam.review.edits import Edit, MarkChange, apply_edit

IMAGE_COUNT, POINT_COUNT = 1000, 100
DIGESTS = {f"{index}.jpg": f"2000000:{index:08x}" for index in range(IMAGE_COUNT)}
IMAGES = ImageIndex(list(DIGESTS), DIGESTS.__getitem__)


def fill_store(store: AnnotationStore, positions: np.ndarray) -> None:
    with store.transaction("import", create=True) as editor:
        for (name, digest), points in zip(DIGESTS.items(), positions.tolist(), strict=True):
            for point_id, position in enumerate(points):
                editor.set_annotation(
                    create_key(digest, name), point_id, Annotation(tuple(position))
                )


def move_mark(store: AnnotationStore, image: int, position: tuple[float, float]) -> None:
    """The review server's work for one dragged point, up to the end of the commit."""
    edit = Edit([MarkChange(image, 0, position, (1.0, 2.0))])
    with store.transaction("edit") as editor:
        binding = ImageBinding(editor.result.get_image_keys(), IMAGES)
        apply_edit(editor, edit, binding)


def measure_milliseconds(action, *arguments) -> float:
    start = time.perf_counter()
    action(*arguments)
    return 1000 * (time.perf_counter() - start)


if __name__ == "__main__":
    positions = np.random.default_rng(0).uniform(0, 2000, (IMAGE_COUNT, POINT_COUNT, 2)).round(2)
    with TemporaryDirectory(dir=".") as directory:
        fill_store(store := AnnotationStore(Path(directory)), positions)
        opens = [measure_milliseconds(AnnotationStore(Path(directory)).read) for _ in range(7)]
        edits = [
            measure_milliseconds(move_mark, store, image, tuple(positions[image, 0].tolist()))
            for image in range(100)
        ]
    print_table(
        [f"{IMAGE_COUNT:,} images with {POINT_COUNT} points", "Median, ms", "Slowest, ms"],
        [
            (label, f"{np.median(times):.1f}", f"{max(times):.1f}")
            for label, times in (("One edit, until it is durable", edits), ("Opening", opens))
        ],
    )
