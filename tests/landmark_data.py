"""Name indexes and writer inputs for tests of landmark files, made without building a run."""

import numpy as np

from autoaam.io.arguments import index_source_names, open_source
from autoaam.io.image_output import list_image_files
from autoaam.io.marks import OUTPUT_SUFFIXES as SUFFIXES
from autoaam.io.marks import FileMetadata, LandmarkTable, write_points
from autoaam.io.name_matching import ImageNameIndex
from autoaam.io.readers.base import ReadOptions

IMAGES = ImageNameIndex(["a.png", "b.png", "c.png"], lambda name: (200, 100))
FRAMES = ImageNameIndex(list(map(str, range(6))), lambda name: (200, 100), sequence=True)
WRITE_ONLY_FORMATS = {"yolo", "deeplabcut-predictions"}


def open_name_index(path):
    source, inputs = open_source(path, ReadOptions())
    return index_source_names(source, inputs, source.sequence)


def create_landmark_table(name_index, points, **overrides):
    """Return writer input with the status ok. Every point is manual unless `sources` is given."""
    points = np.array(points, float)
    image_count, point_count = points.shape[:2]
    sources = np.array(overrides.pop("sources", np.full(points.shape[:2], "manual")))
    fields = {
        "images": name_index.names,
        "files": list_image_files(name_index.names),
        "sizes": np.array([name_index.get_image_size(name) for name in name_index.names]),
        "points": points,
        "names": [str(index) for index in range(point_count)],
        "confidence": np.ones(image_count),
        "uncertainty": np.ones(points.shape[:2]),
        "status": ["ok"] * image_count,
        "trusted": np.ones(image_count, bool),
        "is_reliable": np.ones(image_count, bool),
        "marked": (sources != "predicted") & ~overrides.get("hidden", np.False_),
        "extrapolated": np.zeros(point_count, bool),
        "scales": np.full(image_count, np.nan),
        "shapes": np.tile([(10.0, 10), (40, 10), (10, 50)], (image_count, 1, 1)),
        "triangles": np.array([[0, 1, 2]]),
        "provenance": name_index.provenance,
        "extras": FileMetadata(),
        "sources": sources,
    }
    return LandmarkTable(**fields | overrides)


def write_format(directory, data, format):
    """Write `data` under a name with the format's suffix, and return the path."""
    stem = "CollectedData_me" if format == "deeplabcut" else format
    path = directory / (stem + SUFFIXES.get(format, [""])[0])
    write_points(path, data, format)
    return path
