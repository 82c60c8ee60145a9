"""Exports with a file for each image.

A repeated export removes the files of the earlier one, and no others.
"""

import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np

from .._core import Error
from ..datatypes.arrays import Array, resolve_choice
from ..execution.context import map_in_threads, resolve_thread_count
from ..imaging import previews
from ..imaging.source import SourceImage
from ..io import image_output
from ..io.arguments import Input, PathArgument, list_input_items, read_run_images
from ..io.atomic_writes import prepare_output_directory, replace_atomically
from ..io.file_discovery import find_root_directory
from ..io.image_output import list_image_files, make_file_name
from ..io.input_protection import protect_inputs
from ..io.layers import read_layers
from ..io.name_matching import LABELED_DATA
from ..results import dense_correspondence
from ..run import Key, Run


def run_in_threads[Value](action: Callable[[Value], object], values: Iterable[Value]) -> None:
    list(map_in_threads(action, values, resolve_thread_count(None)))


def list_aligned_names(run: Run) -> list[str]:
    return [
        name
        for name, is_modelled in zip(run.names, run.table.get_modelled_mask(), strict=True)
        if is_modelled
    ]


@protect_inputs
def aligned(
    run: Run,
    folder: PathArgument,
    *,
    rigid: bool = False,
    images: Input | None = None,
    layers: PathArgument | None = None,
    labels: PathArgument | None = None,
) -> None:
    """Write each aligned image, warped to the base shape.

    Parameters
    ----------
    run : Run
        A build or a fit.
    folder : path
        A new directory, or that of an earlier export.
    rigid : bool
        Only translate, scale and rotate each image, so that it keeps its own shape.
    images : path, list of paths or (N, H, W[, 3]) array, optional
        The run's images, if they have moved or were arrays.
    layers : path, optional
        A directory or stack with a layer for each image, such as a second channel, of the same
        name and size. These are warped and written in place of the images.
    labels : path, optional
        The same for label masks, which are warped by nearest neighbour.

    Examples
    --------
    >>> autoaam.export.aligned(run, "aligned", images=examples.images)
    """
    if sum(given is not None for given in (images, layers, labels)) > 1:
        raise Error("give only one of --input, --layers and --labels: each says what to warp")
    if (other := layers or labels) is None:
        source_images = read_run_images(run, images, only_aligned=True)
    else:
        source_images = read_layers(run, Path(other), labels is not None)
    directory = prepare_output_directory(Path(folder))
    level = dense_correspondence.create_full_size_level(run)
    warp = (
        dense_correspondence.warp_image_to_base
        if labels is None
        else dense_correspondence.warp_labels_to_base
    )

    def write(image: SourceImage) -> None:
        pixels = warp(run, image.raster, image.name, level, rigid)
        dtype = image.raster.pixels.dtype
        pixels = pixels if pixels.dtype == dtype else image_output.convert_dtype(pixels, dtype)
        path = directory / make_file_name(image.name, image_output.choose_suffix(pixels))
        image_output.write_image(path, pixels, image.raster.palette)

    run_in_threads(write, source_images)


@protect_inputs
def frames(run: Run, folder: PathArgument, *, images: Input | None = None) -> None:
    """Write a run's frames as 8-bit PNG files, under the names that the landmark files give them.

    Parameters
    ----------
    run : Run
        A build or a fit. Its photographs, if it has any, are copied as they are.
    folder : path
        A new directory, that of an earlier export, or one of a DeepLabCut project's labeled-data.
    images : path, list of paths or (N, H, W[, 3]) array, optional
        The run's images, if they have moved or were arrays.

    Examples
    --------
    >>> autoaam.export.frames(run, "frames", images=examples.images)
    """
    source_images = read_run_images(run, images)
    root = find_root_directory(
        list_input_items(run.inputs["paths"] if images is None else images)[1] or [Path()]
    )
    names = dict(zip(run.names, list_image_files(run.names), strict=True))
    shared = LABELED_DATA in Path(folder).resolve().parts[-2:]
    directory = prepare_output_directory(Path(folder), shared=shared)

    def write(image: SourceImage) -> None:
        path = directory / names[image.name]
        if shared and path.exists():  # DeepLabCut has extracted this frame itself
            return
        if names[image.name] == image.name and path.suffix.lower() not in (".tif", ".tiff"):
            with replace_atomically(path) as partial:
                shutil.copyfile(root / image.name, partial)
        else:
            image_output.write_image(path, previews.to_uint8(image.raster.pixels))

    run_in_threads(write, source_images)


@protect_inputs
def flows(run: Run, folder: PathArgument, *, source: Key = 0, format: str = "flo") -> None:
    """Write the dense flow from one image to every aligned image, as `flow` gives it.

    Parameters
    ----------
    run : Run
        A build or a fit.
    folder : path
        A new directory, or that of an earlier export.
    source : int or str
        The index or name of the image that the flow starts from. It must have been aligned.
    format : {"flo", "npy"}
        Middlebury's format, with 1e10 outside the mesh; or (H, W, 2) arrays, with NaN.

    Examples
    --------
    >>> autoaam.export.flows(run, "flow", format="npy")
    >>> np.load("flow/img000001.npy").shape
    (64, 64, 2)
    """

    def write_npy(path: Path, values: Array) -> None:
        with replace_atomically(path) as partial:
            np.save(partial, values)

    write = resolve_choice("format", format, {"flo": image_output.write_flo, "npy": write_npy})
    run.aligned_index(source)
    directory = prepare_output_directory(Path(folder), [f".{format}"])

    def write_flow(name: str) -> None:
        write(
            directory / make_file_name(name, f".{format}"),
            dense_correspondence.flow(run, source, name),
        )

    run_in_threads(write_flow, list_aligned_names(run))
