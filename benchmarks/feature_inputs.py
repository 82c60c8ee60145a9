"""The generated inputs of features.py, and the runs on them. Each is created on first use."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement

import numpy as np
from common import write_marks
from PIL import Image, ImageDraw

import autoaam
from autoaam import synthetic
from autoaam.io.inputs import FileSource
from autoaam.io.readers.base import ReadOptions
from autoaam.io.readers.video import write_video

GENERATED_SIZE = 200  # pixels; other sizes are resampled
MARKED_COUNT = 3
CURVE_LENGTH = 20  # of the 25 points, the last ones
NETWORK_IMAGE_COUNT, NETWORK_MARKED_COUNT, TRAINING_STEPS = 16, 10, 100


def train_network_model() -> autoaam.Model:
    """Return a model with a network, for a point that moves independently of the texture."""
    examples = synthetic.blobs(NETWORK_IMAGE_COUNT, GENERATED_SIZE, seed=7, colour=True)
    offsets = np.random.default_rng(0).uniform(-12, 12, (NETWORK_IMAGE_COUNT, 2))
    points, images = examples.points.copy(), list(map(Image.fromarray, examples.images))
    points[:, 12] += offsets
    for image, centre in zip(images, points[:, 12].tolist(), strict=True):
        ImageDraw.Draw(image).circle(centre, 5, "red")
    marks = dict(enumerate(points[:NETWORK_MARKED_COUNT]))
    model = autoaam.build(np.stack(images), marks=marks, training_steps=TRAINING_STEPS).model
    if not model.has_network:
        raise RuntimeError(f"the network of {TRAINING_STEPS} steps was not kept")
    return model


@dataclass
class Workspace:
    directory: Path
    image_count: int
    size: tuple[int, int]
    is_sequence: bool

    def __post_init__(self) -> None:
        examples = synthetic.blobs(
            self.image_count, GENERATED_SIZE, seed=7, sequence=self.is_sequence, colour=True
        )
        self.truth = (examples.points + 0.5) * self.size / GENERATED_SIZE - 0.5
        self.input = self.directory / ("clip.mp4" if self.is_sequence else "images")
        images = (Image.fromarray(image).resize(self.size) for image in examples.images)
        if self.is_sequence:
            write_video(self.input, ((np.asarray(x), index / 25) for index, x in enumerate(images)))
        else:
            self.input.mkdir()
            for index, image in enumerate(images):
                image.save(self.input / f"{index:04}.jpg", quality=90)
        self.names = FileSource([self.input], ReadOptions()).names
        self.marks = dict(zip(self.names, self.truth[:MARKED_COUNT], strict=False))
        self.marks_file, self.added_file = self.directory / "marks.csv", self.directory / "add.csv"
        write_marks(self.marks_file, self.marks)
        write_marks(self.added_file, {self.names[MARKED_COUNT]: self.truth[MARKED_COUNT]})
        self.labels_file, (width, height) = self.directory / "labels.png", self.size
        labels = np.zeros((height, width), np.uint8)
        labels[height // 3 : height // 2, width // 3 : width // 2] = 1
        Image.fromarray(labels).save(self.labels_file)
        self.run_directory = self.directory / "run"

    @cached_property
    def run(self) -> autoaam.Run:
        """The marked run without a network, which is also saved in `run_directory`."""
        run = autoaam.build(self.input, marks=self.marks_file, training_steps=0)
        run.save(self.run_directory)
        return run

    def write_landmarks(self, format: str, suffix: str) -> Path:
        """Return a file of `format` in which every image is marked."""
        path = self.directory / f"all-{format}{suffix}"
        marks = dict(zip(self.names, self.truth, strict=True))
        if writer := {"cvat": write_cvat, "label-studio": write_label_studio}.get(format):
            writer(path, marks, self.size)
        else:
            autoaam.write_points(self.run, marks, path, format)
        return path

    def write_curve_marks(self) -> Path:
        """Return a .tps file of the marks, in which the last points form a curve."""
        marks = autoaam.read_marks(self.run, self.marks_file)
        marks.extras.curves = [CURVE_LENGTH]
        autoaam.write_points(self.run, marks, path := self.directory / "curves.tps")
        return path


def write_cvat(path: Path, marks: dict[str, np.ndarray], size: tuple[int, int]) -> None:
    root = Element("annotations")
    for name, points in marks.items():
        image = SubElement(root, "image", name=name, width=str(size[0]), height=str(size[1]))
        SubElement(image, "points", label="grid", points=";".join(f"{x},{y}" for x, y in points))
    ElementTree(root).write(path)


def write_label_studio(path: Path, marks: dict[str, np.ndarray], size: tuple[int, int]) -> None:
    """Write the JSON-MIN export, whose coordinates are percentages."""
    common = {"original_width": size[0], "original_height": size[1], "keypointlabels": ["grid"]}
    tasks = [
        {
            "image": name,
            "annotation_id": index,
            "points": [common | {"x": x, "y": y} for x, y in (100 * points / size).tolist()],
        }
        for index, (name, points) in enumerate(marks.items())
    ]
    path.write_text(json.dumps(tasks))
