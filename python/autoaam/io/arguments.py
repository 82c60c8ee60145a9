"""Arguments that may be paths or arrays: the images, a mask, boxes."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import asdict, fields, replace
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .._core import Error
from ..datatypes.arrays import Array
from ..execution.context import map_in_threads, resolve_thread_count
from ..geometry import points
from ..imaging.source import (
    ArraySource,
    SizeCheckedSource,
    Source,
    SourceImage,
    check_on_image,
    read_named_image,
)
from ..run import Key, MarkArrays, Run
from .csv_tables import read_boxes
from .file_discovery import find_root_directory, select_reader
from .input_protection import compute_fingerprint
from .inputs import FileSource, read_image
from .instances import InstanceBoxes
from .marks import Marks, read_marks
from .name_matching import ImageNameIndex
from .provenance import Provenance, compute_checksums
from .readers.base import ReadOptions, add_error_context

PathArgument = str | PathLike[str]
Input = PathArgument | Sequence[PathArgument] | Sequence[ArrayLike] | Array


def list_input_items(source: Input) -> tuple[Any, list[Path]]:
    """Return the items of `source`, and their paths if every item is a path."""
    items: Any = [source] if isinstance(source, str | PathLike) else source
    if not isinstance(items, np.ndarray):
        items = list(items)
    are_paths = all(isinstance(item, str | PathLike) for item in items)
    return items, [Path(item) for item in items] if are_paths else []


def open_source(
    source: Input, options: ReadOptions, remote: bool = False
) -> tuple[Source, dict[str, Any]]:
    """Return the image source, and the `inputs` from which a run can reopen it.

    `remote` makes paths absolute, for workers with another working directory.
    """
    items, paths = list_input_items(source)
    if not paths:
        with add_error_context("an array"):
            options.check_used(())
        arrays = ArraySource(items, slice(options.start, options.stop))
        provenance = Provenance(arrays=compute_checksums(arrays))
        return arrays, _serialise_options(options) | provenance.to_inputs()
    absolute = [path.absolute() for path in paths]
    files = FileSource(absolute if remote else paths, options)
    return files, {
        "paths": list(map(str, absolute)),
        **_serialise_options(files.options),
        **files.get_provenance().to_inputs(),
    }


def _serialise_options(options: ReadOptions) -> dict[str, Any]:
    return {name: value for name, value in asdict(options).items() if name != "threads"}


def get_source_notes(source: Source | None) -> list[str]:
    """Return the notes on files or metadata that `source` skipped."""
    return source.notes if isinstance(source, FileSource) else []


def get_read_options(inputs: Mapping[str, Any]) -> ReadOptions:
    settings = {key.name: inputs[key.name] for key in fields(ReadOptions) if key.name in inputs}
    return replace(ReadOptions(**settings), threads=resolve_thread_count(None))


def _open_recorded_files(
    provenance: Provenance, names: list[str], paths: list[Path], options: ReadOptions
) -> FileSource:
    fingerprints = provenance.files
    needed = dict.fromkeys(map(provenance.get_file, names) if provenance.files else ())
    if len(fingerprints) == len(paths) == 1 and paths[0].is_file():  # a single clip may be renamed
        fingerprints = {paths[0].name: next(iter(fingerprints.values()))}
        needed = dict.fromkeys(fingerprints)
    root = find_root_directory(paths)

    def check_file(name: str) -> None:
        with add_error_context(root / name):
            if not (root / name).exists():
                raise Error("the run read this file, but it is no longer there; give --input")
            if compute_fingerprint(root / name) != fingerprints[name]:
                raise Error("this is not the file that the run read: it has changed; build again")
            orientation, path = provenance.orientations.get(name), root / name
            if (
                orientation
                and select_reader(path)(path, options).read_orientations()[0] != orientation
            ):
                raise Error(
                    "the run applied its XMP orientation, which is now ignored; build again"
                )

    list(map_in_threads(check_file, needed, options.threads))
    return FileSource(paths, options, list(fingerprints))


def open_run_source(run: Run, images: Input | None = None) -> Source:
    """Open `images`, or else the recorded paths of `run`.

    Raise Error if an image is missing, or its fingerprint differs from the recorded one.
    """
    if images is None and "paths" not in run.inputs:
        raise Error("the run was built from arrays; give them again")
    options, provenance = get_read_options(run.inputs), Provenance.from_inputs(run.inputs)
    items, paths = list_input_items(run.inputs["paths"] if images is None else images)
    if images is None and (missing_paths := [path for path in paths if not path.exists()]):
        raise Error(
            f"{missing_paths[0]}: the run read this, but it is no longer there; give --input"
        )
    source: Source
    if paths:
        source = _open_recorded_files(provenance, run.names, paths, options)
    else:
        source = ArraySource(items, slice(options.start, options.stop))
        for name, recorded, current in zip(
            source.names, provenance.arrays, compute_checksums(source), strict=False
        ):
            if recorded != current:
                raise Error(f"image {name}: this is not the array that the run was built from")
    if missing := sorted({*run.names} - {*source.names}):
        raise Error(f"{source.label}: the run's image {missing[0]} is no longer there")
    return SizeCheckedSource(
        source, dict(zip(run.names, map(tuple, run.table.sizes.tolist()), strict=True))
    )


def read_run_images(
    run: Run, images: Input | None, only_aligned: bool = False, pixels: float = np.inf
) -> Iterator[SourceImage]:
    names = set(np.asarray(run.names)[run.table.get_modelled_mask() | (not only_aligned)].tolist())
    return open_run_source(run, images).read_images(lambda _, name: name in names, pixels)


def index_source_names(source: Source, inputs: Mapping[str, Any], sequence: bool) -> ImageNameIndex:
    def get_image_size(name: str) -> tuple[int, int]:
        if isinstance(source, FileSource):
            return source.get_image_size(name)
        return read_named_image(source, name).raster.image_size

    return ImageNameIndex(source.names, get_image_size, Provenance.from_inputs(inputs), sequence)


def resolve_image_name(key: Key, name_index: ImageNameIndex) -> str:
    """Return the name of the image that `key`, an index or a name, refers to."""
    if isinstance(key, str):
        return name_index.match(key)
    if not 0 <= key < len(name_index.names):
        raise Error(f"there is no image {key}; there are {len(name_index.names)}")
    return name_index.names[key]


def resolve_marks_argument(
    marks: PathArgument | MarkArrays | None,
    name_index: ImageNameIndex,
    origin: int | None,
    y_axis: str | None,
) -> Marks:
    if isinstance(marks, str | PathLike):
        return read_marks(Path(marks), name_index, origin, y_axis)
    if origin is not None or y_axis is not None:
        raise Error("--origin and --y-axis describe a marks file, and none was given")
    by_key = {} if marks is None else points.validate_annotations(marks)
    named = {resolve_image_name(key, name_index): value for key, value in by_key.items()}
    for name, image_points in named.items():
        check_on_image(name, image_points, name_index.get_image_size(name))
    return Marks(named)


def resolve_boxes_argument(
    boxes: PathArgument | Mapping[Any, ArrayLike] | None, name_index: ImageNameIndex
) -> InstanceBoxes:
    """Return the boxes of each image. A mapping's value is one box, or an array of them."""
    result: InstanceBoxes = {}
    boxes = {} if boxes is None else boxes
    for key, value in (boxes if isinstance(boxes, Mapping) else read_boxes(Path(boxes))).items():
        with nullcontext() if isinstance(boxes, Mapping) else add_error_context(Path(boxes)):
            name = resolve_image_name(key, name_index)
            array = np.atleast_2d(np.asarray(value, float))
        is_valid = array.shape[1:] == (4,) and array.size and np.isfinite(array).all()
        if not (is_valid and array[:, 2:].min() > 0):
            raise Error(f"the box of image {name} must be x, y, width, height with a positive size")
        result.setdefault(name, []).extend(array.tolist())
    return result


def open_instances(
    inputs: dict[str, Any], instances: InstanceBoxes
) -> tuple[Source, dict[str, Any]]:
    """Return the source and the new `inputs`, with a row for each of the boxes in `instances`."""
    if "paths" not in inputs or instances.keys() - Provenance.from_inputs(inputs).files.keys():
        raise Error("several specimens in an image need image files, not arrays or video frames")
    options = replace(get_read_options(inputs), instances=instances)
    source, opened = open_source(inputs["paths"], options)
    return source, inputs | opened


def resolve_mask_argument(mask: PathArgument | ArrayLike | None) -> ArrayLike | None:
    if not isinstance(mask, str | PathLike):
        return mask
    raster = read_image(Path(mask), labels=True)
    pixels = np.atleast_3d(raster.pixels).max(axis=2)
    if raster.alpha is not None and not pixels.any():  # it is drawn in black
        return raster.alpha > 0.5
    lossy = Path(mask).suffix.lower() in (".jpg", ".jpeg", ".webp")
    return np.asarray(pixels > (pixels.max() / 2 if lossy else 0))
