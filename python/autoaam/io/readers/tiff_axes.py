"""The time, slice and channel axes of a TIFF file, and its pixel spacing."""

import math
from dataclasses import dataclass, field
from typing import Any
from xml.etree import ElementTree

import numpy as np

from ..._core import Error
from .base import SECONDS, ImageJCalibration, ReadOptions, Spacing, select_index

MAX_CHANNELS = 7  # of an ImageJ composite; tifffile calls the frames of a plain stack channels
INCH, CENTIMETRE = 2, 3  # values of the ResolutionUnit tag


@dataclass(frozen=True)
class Stack:
    planes: list[list[int]]  # for each frame: one plane, or its red, green and blue ones
    series: int | None = None  # that the planes are of; None where they are the file's pages
    times: list[float] = field(default_factory=list)  # seconds
    uses: tuple[str, ...] = ()  # of the reading options


def read_stack(file: Any, options: ReadOptions) -> Stack:
    """The frames that the options pick, by tifffile's axes where the file names them."""
    described = file.is_imagej or file.is_ome or file.is_shaped or file.is_lsm or file.is_stk
    largest = max(series.keyframe.size for series in file.series) if described else 0
    stacks = [
        number
        for number, series in enumerate(file.series if described else [])
        if series.keyframe.size > largest / 4 and series.size > series.keyframe.size
    ]
    if file.is_imagej and file.series[0].size < file.imagej_metadata.get("images", 0) * largest:
        raise Error(
            f"the file is truncated; it should have {file.imagej_metadata['images']} planes"
        )
    # A stack that was written a part at a time has a series for each part.
    if not stacks or (len(file.series) > 1 and not (file.is_ome or file.is_lsm)):
        # Thumbnails and reduced copies are not frames, even if they are not tagged as such.
        pages = [page.aspage() for page in file.pages]
        largest = max(page.size for page in pages)
        full = (not page.is_reduced and page.size > largest / 4 for page in pages)
        return Stack([[number] for number, is_full in enumerate(full) if is_full])
    return _select_stack(file, stacks, options)


def _find_time_axis(
    file: Any, axes: str, shape: tuple[int, ...], requested_axis: int | None
) -> int | None:
    if requested_axis is not None:
        if not 0 <= requested_axis < len(axes):
            raise Error(
                f"--time-axis is {requested_axis}, but the axes before the image's are {axes}"
            )
        return requested_axis
    unnamed = [k for k, axis in enumerate(axes) if axis not in "TCZ"]
    if "T" in axes or len(unnamed) == 1:
        return axes.index("T") if "T" in axes else unnamed[0]
    if unnamed:
        raise Error(f"nothing says which axis of {shape} is time; name it with --time-axis")
    if file.is_imagej and "Z" in axes:  # ImageJ calls the planes of any plain stack slices
        return axes.index("Z")
    is_composite = shape[0] <= MAX_CHANNELS and file.pages.first.ndim == 2
    return 0 if file.is_imagej and not is_composite else None


def _select_stack(file: Any, stacks: list[int], options: ReadOptions) -> Stack:
    series = file.series[stacks[0]]
    shape = series.shape[: series.axes.index(series.keyframe.axes[0])]
    axes = series.axes[: len(shape)]
    if any(file.series[other].shape != series.shape for other in stacks):
        raise Error("it holds stacks of different shapes; save one of them by itself")
    time = _find_time_axis(file, axes, shape, options.time_axis)
    # Planes by time, channel and slice. Stage positions and any other axes count as slices.
    order = [time, axes.find("C") if "C" in axes and axes.find("C") != time else None]
    named = [axis for axis in order if axis is not None]
    planes = np.moveaxis(np.arange(math.prod(shape)).reshape(shape), named, range(len(named)))
    planes = planes.reshape(*(1 if axis is None else shape[axis] for axis in order), -1)
    hint = "" if time is not None else ", or make them the frames with --time-axis 0"
    count = planes.shape[2]
    number, depth = divmod(select_index("slice", options.slice, len(stacks) * count, hint), count)
    is_colour = file.is_imagej and planes.shape[1] == 3 and series.keyframe.ndim == 2
    if options.channel is not None or not is_colour:
        planes = planes[:, [select_index("channel", options.channel, planes.shape[1], hint)]]
    frames = planes[:, :, depth].tolist()
    times = _read_times(file, stacks[number], len(frames), time is None or axes[time] == "T")
    if file.is_ome and not series.is_truncated:
        present_indices = [
            k for k, frame in enumerate(frames) if file.series[stacks[number]][frame[0]]
        ]
        has_companions = len({node.text for node in _parse_ome(file).iterfind(".//{*}UUID")}) > 1
        if len(present_indices) < len(frames) and not has_companions:
            raise Error(f"the file is truncated; it should have {len(frames)} frames")
        frames, times = [frames[k] for k in present_indices], [times[k] for k in present_indices]
    return Stack(frames, stacks[number], times, ("time_axis", "slice", "channel"))


def _parse_ome(file: Any) -> ElementTree.Element:
    return ElementTree.fromstring(file.ome_metadata)


def _read_times(file: Any, series: int, count: int, is_named: bool) -> list[float]:
    interval = math.nan
    if file.is_imagej:
        details = file.imagej_metadata
        interval = float(details.get("finterval", interval)) * _get_unit_seconds(
            details.get("tunit")
        )
    elif file.is_ome and is_named:
        pixels = _parse_ome(file).findall(".//{*}Pixels")[series]
        stamps: dict[int, float] = {}
        for plane in pixels.iterfind("{*}Plane[@DeltaT]"):
            stamp = float(plane.attrib["DeltaT"]) * _get_unit_seconds(plane.get("DeltaTUnit"))
            stamps.setdefault(int(plane.attrib["TheT"]), stamp)
        if sorted(stamps) == list(range(count)):
            return [stamps[number] - stamps[0] for number in range(count)]
        interval = float(pixels.get("TimeIncrement", interval)) * _get_unit_seconds(
            pixels.get("TimeIncrementUnit")
        )
    return [number * interval for number in range(count)]


def _decode_unit(unit: object) -> str:
    return str(unit).replace("\\u00B5", "\N{MICRO SIGN}")  # as ImageJ writes it


def _get_unit_seconds(unit: object) -> float:
    return SECONDS.get(_decode_unit(unit or "s").casefold(), math.nan)


def read_spacing(file: Any) -> Spacing | None:
    """Other files' resolution tags are for printing, and are not the specimen's scale."""
    if (
        file.is_ome
        and (pixels := _parse_ome(file).find(".//{*}Pixels[@PhysicalSizeX]")) is not None
    ):
        x = float(pixels.attrib["PhysicalSizeX"])
        return Spacing.from_unit(
            x, float(pixels.get("PhysicalSizeY", x)), pixels.get("PhysicalSizeXUnit", "um")
        )
    if file.is_imagej and all(per_unit := file.pages.first.resolution):
        return Spacing.from_unit(
            1 / per_unit[0], 1 / per_unit[1], _decode_unit(file.imagej_metadata.get("unit"))
        )
    return None


def get_imagej_calibration(file: Any) -> ImageJCalibration | None:
    """Return the calibration in ImageJ, which also uses resolution tags that are for printing."""
    if file.is_ome and read_spacing(file):  # Fiji opens these with Bio-Formats
        return None
    page, description = file.pages.first, file.imagej_metadata or {}
    try:
        sizes = np.array([1 / (resolution or 1) for resolution in page.resolution])
        x_origin, y_origin = (float(description.get(key, 0)) for key in ("xorigin", "yorigin"))
    except TypeError, ValueError, ZeroDivisionError:
        return None
    unit = page.tags.valueof("ResolutionUnit")
    if (unit is None and not description) or (unit == INCH and sizes[0] == 1 / 72):
        sizes = np.ones(2)
    elif unit == CENTIMETRE and (
        description.get("unit") == "um"
        or (description.get("unit", "cm") == "cm" and sizes[0] <= 1e-4)
    ):
        sizes *= 1e4  # micrometres
    is_y_inverted = str(description.get("inverty")).lower() == "true"
    calibration = ImageJCalibration(sizes.item(0), sizes.item(1), x_origin, y_origin, is_y_inverted)
    return None if calibration == ImageJCalibration() else calibration
