"""Transferring a label mask from one image to all images."""

from os import PathLike
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from .._core import Error
from ..datatypes.arrays import Array
from ..io import image_output
from ..io.arguments import PathArgument
from ..io.atomic_writes import prepare_output_directory
from ..io.csv_tables import write_records
from ..io.image_output import make_file_name
from ..io.input_protection import protect_inputs
from ..io.inputs import read_image
from ..io.provenance import Provenance
from ..io.transfer import compute_scales
from ..results import dense_correspondence
from ..run import Key, Run
from .dense import list_aligned_names, run_in_threads
from .measures import format_columns


@protect_inputs
def masks(
    run: Run, folder: PathArgument, labels: PathArgument | ArrayLike, *, source: Key = 0
) -> None:
    """Transfer a label image to every aligned image, and write areas.csv with each label's area.

    Areas are in pixels. Columns that end in `_scaled` are in the square of the run's scale unit,
    and those that end in `_mm2` use the pixel spacing that the files state.

    Parameters
    ----------
    run : Run
        A build or a fit.
    folder : path
        A new directory, or that of an earlier export.
    labels : path or (H, W[, 3]) array
        Label numbers or colours, with 0 for the background. A palette image keeps its numbers.
    source : int or str
        The index or name of the image that the labels were drawn on.

    Examples
    --------
    >>> labels = np.zeros((64, 64), np.uint8)
    >>> labels[28:36, 28:36] = 1
    >>> autoaam.export.masks(run, "masks", labels)
    """
    palette = None
    if isinstance(labels, str | PathLike):
        raster = read_image(Path(labels), labels=True)
        labels, palette = raster.pixels, raster.palette
    mask = np.array(labels)
    mask = mask * np.uint8(255) if mask.dtype == bool else mask
    label_transfer = dense_correspondence.LabelTransfer(run, mask, source)
    values = _find_label_values(mask)
    if len(values) > 256:
        raise Error(
            f"the mask has {len(values)} different values; save labels as PNG or TIFF, "
            "without smoothing"
        )
    directory = prepare_output_directory(Path(folder))
    areas = np.full((len(run.names), len(values)), np.nan)

    def write(name: str) -> None:
        pixels, region = label_transfer.transfer_labels(name)
        areas[run.index_of(name)] = [
            (np.atleast_3d(region) == value).all(axis=2).sum() for value in values
        ]
        image_output.write_image(
            directory / make_file_name(name, image_output.choose_suffix(pixels)), pixels, palette
        )

    run_in_threads(write, list_aligned_names(run))
    titles = ["area_" + "_".join(f"{channel:g}" for channel in value) for value in values]
    columns = dict(zip(titles, areas.T, strict=True))
    spacings = Provenance.from_inputs(run.inputs).get_spacings_mm(run.names)
    pixel_areas = {"_mm2": spacings.prod(axis=1), "_scaled": compute_scales(run, {}) ** 2}
    for suffix, pixel_area in pixel_areas.items():
        if np.isfinite(pixel_area).any():
            columns |= {title + suffix: columns[title] * pixel_area for title in titles}
    records = format_columns(run, run.status, columns, run.annotations.properties.scale_unit)
    write_records(directory / "areas.csv", records)


def _find_label_values(labels: Array) -> Array:
    """(labels, channels): the values other than 0. Only each row segment's start is read."""
    values = np.atleast_3d(labels)
    starts = np.vstack([values[:, 0], values[:, 1:][(values[:, 1:] != values[:, :-1]).any(axis=2)]])
    return np.unique(starts[starts.any(axis=1)], axis=0)
