"""The annotated examples that a model carries, as a MessagePack archive."""

import io
import math
import zlib
from dataclasses import replace
from itertools import chain
from typing import Annotated, Literal

import msgspec
import numpy as np
lazy from PIL import Image

from ..._core import Error
from ...annotations.editing import Editor
from ...annotations.images import EXAMPLE_PREFIX, ImageBinding, create_key, parse_key
from ...annotations.merging import assign_point_names, remove_inherited
from ...annotations.point_matching import match_points
from ...annotations.values import Annotation, Coordinate, Position, Properties
from ...datatypes.arrays import Array, check_size, sample_evenly
from ...imaging.source import Raster, Source
from ...model import Model
from ...run import Run
from ..readers.base import add_error_context
from .reading import TrainingMarks, bind_run

MAX_EXAMPLES = 256  # that one run adds
MIN_OBJECT_SIZE = 320  # pixels across the marks, below which an image is not reduced
MAX_PIXELS = 4_000_000  # of a stored image
JPEG_QUALITY = 92

Size = Annotated[int, msgspec.Meta(ge=1, le=1 << 20)]


class StoredImage(msgspec.Struct, frozen=True):
    """A reduced copy of an image, with the fields of `Raster`."""

    encoding: Literal["jpeg", "<u2", "<f4"]  # or the type of zlib-compressed pixels
    data: bytes
    shape: tuple[Size, Size, Literal[1, 3]]
    image_size: tuple[Size, Size]
    shrink: Size
    origin: tuple[Coordinate, Coordinate]


class Example(msgspec.Struct, frozen=True):
    digest: str  # of the original image's content
    image: StoredImage
    positions: dict[int, Position | None]  # by column of the model's points; None is hidden


class PointLayout(msgspec.Struct, frozen=True):
    """All points of a run, including those that have no position and so are not in its model."""

    points: list[int | str]  # the model's column, or else the name
    curves: list[list[int]]  # indices into `points`
    outlines: list[list[int]]


class Archive(msgspec.Struct, frozen=True):
    version: Literal[1] = 1
    examples: list[Example] = []
    training_steps: int | None = None  # the option of the build
    curves: list[list[int]] = []  # the columns along each one
    outlines: list[list[int]] = []
    layout: PointLayout | None = None  # if the run has more points than the model


def read_archive(model: Model) -> Archive:
    if not (data := model.core.examples):
        return Archive()
    with add_error_context("the examples in the model"):
        archive = msgspec.msgpack.decode(data, type=Archive)
        positions = (example.positions for example in archive.examples)
        for columns in chain(positions, archive.curves, archive.outlines):
            if not all(0 <= column < len(model.points) for column in columns):
                raise Error(f"they have marks beyond the model's {len(model.points)} points")
        if layout := archive.layout:
            model_columns = sorted(point for point in layout.points if isinstance(point, int))
            if model_columns != list(range(len(model.points))):
                raise Error(f"their layout does not list the model's {len(model.points)} points")
            indices = chain(*layout.curves, *layout.outlines)
            if not all(0 <= index < len(layout.points) for index in indices):
                raise Error(f"their curves go beyond the layout's {len(layout.points)} points")
        return archive


def _encode_image(raster: Raster, positions: Array) -> StoredImage:
    pixels, located = np.atleast_3d(raster.pixels), positions[np.isfinite(positions[:, 0])]
    height, width, channels = pixels.shape
    factor = max(
        int(np.ptp(located, axis=0).max() / raster.shrink / MIN_OBJECT_SIZE),
        math.ceil(math.sqrt(height * width / MAX_PIXELS)),
    )
    if factor > 1:
        padded = np.pad(pixels, [(0, -height % factor), (0, -width % factor), (0, 0)], "edge")
        blocks = padded.reshape(-1, factor, padded.shape[1] // factor, factor, channels)
        means = blocks.mean(axis=(1, 3), dtype=np.float32)
        pixels = (means if pixels.dtype.kind == "f" else means.round()).astype(pixels.dtype)
    encoding: Literal["jpeg", "<u2", "<f4"]
    if pixels.dtype == np.uint8:
        image, output = Image.fromarray(pixels if channels == 3 else pixels[..., 0]), io.BytesIO()
        image.save(output, "JPEG", quality=JPEG_QUALITY, subsampling=0)
        encoding, data = "jpeg", output.getvalue()
    else:
        encoding = "<f4" if pixels.dtype.kind == "f" else "<u2"
        data = zlib.compress(pixels.astype(encoding).tobytes(), 1)
    x, y = (float(start + raster.shrink * (factor - 1) / 2) for start in raster.origin)
    shape = len(pixels), pixels.shape[1], 3 if channels == 3 else 1
    width, height = map(int, raster.image_size)
    return StoredImage(encoding, data, shape, (width, height), int(raster.shrink * factor), (x, y))  # type: ignore[arg-type]


def _decode_image(image: StoredImage) -> Raster:
    with add_error_context("an example in the model"):
        height, width, channels = image.shape
        check_size(*image.image_size)
        if width * height > 2 * MAX_PIXELS:
            raise Error(f"{width}x{height} pixels is past the limit of {2 * MAX_PIXELS:,}")
        if image.encoding == "jpeg":
            with Image.open(io.BytesIO(image.data), formats=["JPEG"]) as decoded:
                if decoded.size != (width, height):
                    raise Error(f"it has the size {decoded.size}, not {(width, height)}")
                pixels = np.array(decoded)
        else:
            data = zlib.decompressobj().decompress(image.data, 4 * height * width * channels)
            pixels = np.frombuffer(data, image.encoding).copy()
        pixels = pixels.reshape(image.shape if channels == 3 else (height, width))
        return Raster(pixels, image.image_size, image.shrink, image.origin)


def decode_images(archive: Archive, example_keys: list[str]) -> dict[str, Raster]:
    """Return the image of each of `example_keys`."""
    images = {example.digest: example.image for example in archive.examples}
    if not all(parse_key(key)[0] in images for key in example_keys):
        raise Error("the run's model lacks the examples that its annotations list; fit it again")
    return {key: _decode_image(images[parse_key(key)[0]]) for key in example_keys}


def _index_curves(properties: Properties, point_ids: list[int]) -> list[list[list[int]]]:
    """Return the curves and the outlines of `properties`, as indices into `point_ids`."""
    indices = {point: index for index, point in enumerate(point_ids)}
    return [
        [[indices[point] for point in curve if point in indices] for curve in curves]
        for curves in (properties.curves, properties.outlines)
    ]


def update_point_layout(run: Run) -> Run:
    """Return `run` with the current layout of its points in its model's archive, if it has one."""
    annotations, layout = run.annotations, None
    in_use = annotations.get_point_ids(bind_run(run).active_keys)
    columns = {point: column for column, point in enumerate(run.point_ids)}
    if not run.model.core.examples or not columns.keys() <= {*in_use}:
        return run
    if len(in_use) > len(columns):
        points = [columns.get(point, annotations.get_point_name(point)) for point in in_use]
        layout = PointLayout(points, *_index_curves(annotations.properties, in_use))
    try:
        archive = read_archive(run.model)
    except Error:  # the results are still valid, and a fit reports the error
        return run
    if archive.layout == layout:
        return run
    data = msgspec.msgpack.encode(msgspec.structs.replace(archive, layout=layout))
    return replace(run, model=run.model.changed(examples=data))


def encode_archive(
    training: TrainingMarks,
    source: Source,
    binding: ImageBinding,
    previous: Archive,
    training_steps: int | None,
    properties: Properties,
) -> bytes:
    """Return an archive of the marked images. Those in `previous` are not encoded again."""
    inherited = {parse_key(key)[0] for key in binding.example_keys}
    marked_names = list(training.drop_examples(training.marks))
    sampled = {marked_names[index] for index in sample_evenly(len(marked_names), MAX_EXAMPLES)}
    digests = {key: parse_key(key)[0] for key in training.example_keys}
    for name in marked_names:
        digest = binding.images.get_digest(name) or f"name:{zlib.crc32(ascii(name).encode())}"
        if name in sampled or digest in inherited:
            digests[name] = digest
    images = {example.digest: example.image for example in previous.examples}
    missing = {name for name, digest in digests.items() if digest not in images}
    for image in source.read_images(lambda _, name: name in missing) if missing else ():
        images[digests[image.name]] = _encode_image(image.raster, training.marks[image.name])
    examples = {}
    for name, digest in digests.items():
        is_hidden = training.hidden.get(name, np.zeros(len(training.point_ids), bool))
        positions = {
            column: None if is_hidden[column] else (x, y)
            for column, (x, y) in enumerate(training.marks[name].tolist())
            if is_hidden[column] or math.isfinite(x)
        }
        examples[digest] = Example(digest, images[digest], positions)
    curves, outlines = _index_curves(properties, training.point_ids)
    archive = Archive(1, list(examples.values()), training_steps, curves, outlines)
    return msgspec.msgpack.encode(archive)


def import_model_annotations(editor: Editor, model: Model | None, binding: ImageBinding) -> None:
    """Add the points, curves and annotated examples of `model`, replacing inherited ones."""
    remove_inherited(editor)
    if model is None or not len(model.points):
        return
    model_names = model.point_names or [str(column) for column in range(len(model.points))]
    archive, columns = read_archive(model), range(len(model.points))
    layout = archive.layout or PointLayout(list(columns), archive.curves, archive.outlines)
    names = [point if isinstance(point, str) else model_names[point] for point in layout.points]
    in_use = editor.result.get_point_ids(binding.keys.values())
    all_ids = match_points(editor.result, in_use, names, {}, is_complete=True)
    assign_point_names(editor, all_ids, names)
    id_by_point = dict(zip(layout.points, all_ids, strict=True))
    point_ids = [id_by_point[column] for column in columns]
    editor.set_value("properties", "inherited_points", point_ids)
    if unlocated := sorted({*all_ids} - {*point_ids, *in_use}):
        declared = editor.result.properties.declared_points
        editor.set_value("properties", "declared_points", declared + unlocated)
    for name, curves in (("curves", layout.curves), ("outlines", layout.outlines)):
        if curves:
            curves = [[all_ids[index] for index in curve] for curve in curves]
            editor.set_value("properties", name, curves)
    for index, example in enumerate(archive.examples):
        key = EXAMPLE_PREFIX + create_key(example.digest, str(index))
        for column, position in example.positions.items():
            editor.set_value("annotations", key, Annotation(position), point_ids[column])
