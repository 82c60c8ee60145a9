"""TIFF files, with one image or a stack."""

import math
import struct
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
lazy import tifffile

from ..._core import Error
from ...datatypes.arrays import Array, check_size
from ...imaging.source import Raster
from . import tiff_axes
from .base import (
    ImageReader,
    ReadOptions,
    add_error_context,
    apply_orientation,
    decompose_orientation,
    is_numbered,
    split_alpha,
)
from .metadata import parse_orientation

DESCRIPTION = 270  # the tag that names the axes; OME writes its text at the very end


def _open_tiff(path: Path) -> Any:
    # Each file of an OME set is one input, so its companions are not read through it.
    return tifffile.TiffFile(path, _multifile=False)


def _check_complete(file: Any) -> None:
    """tifffile passes without an error over a page or tag that lies past the file's end."""
    count, handle, kind = len(file.pages), file.filehandle, file.tiff
    last = file.pages[-1]
    handle.seek(file.pages.first.offset)
    (tags,) = struct.unpack(kind.tagnoformat, handle.read(kind.tagnosize))
    codes = {
        struct.unpack(file.byteorder + "H", handle.read(kind.tagsize)[:2])[0] for _ in range(tags)
    }
    handle.seek(file.pages.next_page_offset or handle.size)
    following = handle.read(kind.offsetsize)
    if (
        (DESCRIPTION in codes and DESCRIPTION not in file.pages.first.tags)
        or len(following) < kind.offsetsize
        or struct.unpack(kind.offsetformat, following)[0] >= handle.size
        or max(map(sum, zip(last.dataoffsets, last.databytecounts, strict=False))) > handle.size
    ):
        raise Error(f"the file is truncated after {count} of its pages")


class Tiff(ImageReader):
    def __init__(self, path: Path, options: ReadOptions) -> None:
        self.path, self._labels = path, options.labels
        with add_error_context(path), _open_tiff(path) as file:
            first = file.pages.first
            check_size(first.imagewidth, first.imagelength)
            _check_complete(file)
            self._stack = tiff_axes.read_stack(file, options)
            self.uses, self.count = self._stack.uses, len(self._stack.planes)
            self.spacing = spacing = tiff_axes.read_spacing(file)
            self.imagej_calibration = tiff_axes.get_imagej_calibration(file)
            self._orientation = parse_orientation(first.tags.valueof("Orientation"))
            if spacing and decompose_orientation(self._orientation)[0]:
                self.spacing = spacing._replace(x=spacing.y, y=spacing.x)

    def read_orientations(self) -> tuple[int, int]:
        return self._orientation, 1

    def read_rasters(self, numbers: Sequence[int], pixels: float) -> Iterator[Raster]:
        times = self._stack.times
        with _open_tiff(self.path) as file:
            for number in numbers:
                with add_error_context(
                    f"{self.path}: frame {number}" if self.count > 1 else self.path
                ):
                    time = times[number] if times else math.nan
                    planes = [
                        self._read_plane(file, plane, time) for plane in self._stack.planes[number]
                    ]
                    raster = planes[0]
                    if len(planes) > 1:
                        raster = Raster.from_pixels(
                            np.dstack([plane.pixels for plane in planes]), time
                        )
                yield raster

    def _read_plane(self, file: Any, number: int, time: float) -> Raster:
        series = self._stack.series
        if series is None:
            page = file.pages[number].aspage()
            check_size(page.imagewidth, page.imagelength)
            values = page.asarray()
        elif (image_series := file.series[series]).is_truncated:
            # The first page describes all planes.
            page = image_series.keyframe
            file.filehandle.seek(image_series.dataoffset + number * page.nbytes)
            values = file.filehandle.read_array(file.byteorder + page.dtype.char, page.size)
            values = values.reshape(page.shape)
        else:
            page, values = image_series.keyframe, image_series[number].asarray()
        values = np.moveaxis(values, 0, -1) if page.axes.startswith("S") else values
        values = apply_orientation(values, parse_orientation(page.tags.valueof("Orientation")))
        if page.photometric.name == "PALETTE":
            palette = (page.colormap.T >> (8 if page.colormap.max() > 255 else 0)).astype(np.uint8)
            if self._labels and is_numbered(values, palette):
                return Raster.from_pixels(values, time, palette=palette[:256])
            return Raster.from_pixels(palette[values], time)
        values, alpha = _convert_page(page, values)
        return Raster.from_pixels(values, time, alpha=alpha)


def _convert_page(page: Any, values: Array) -> tuple[Array, Array | None]:
    """A page's pixels as grey or RGB, and their opacity."""
    kind = page.photometric.name
    if values.dtype == bool:
        values = values * np.uint8(255)
    top = np.iinfo(values.dtype).max if values.dtype.kind == "u" else 1
    if kind == "MINISWHITE":
        values = top - values
    elif kind == "SEPARATED":
        ink = 1 - values[..., :4] / np.float32(top)
        values = (ink[..., :3] * ink[..., 3:] * top).round(0 if top > 1 else 7).astype(values.dtype)
    elif kind not in ("MINISBLACK", "RGB") and not (
        kind == "YCBCR" and "JPEG" in page.compression.name
    ):
        raise Error(f"its colour space {kind} is not supported; save it as grey or RGB")
    elif page.extrasamples and values.shape[2] in (2, 4):
        meaning = page.extrasamples[0]  # 0: none stated; 1: alpha that is applied; 2: alpha
        colour, alpha = split_alpha(values) if meaning else (values, None)
        return colour if meaning == 2 else values[..., :-1], alpha
    return values, None
