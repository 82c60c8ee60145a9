"""One DICOM file, with one frame or many."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
lazy import pydicom
lazy from pydicom.pixels.processing import apply_color_lut, apply_modality_lut
lazy from pydicom.pixels.utils import pixel_array

from ...datatypes.arrays import Array
from ...imaging.source import Raster
from .base import (
    ImageJCalibration,
    ImageReader,
    ReadOptions,
    Spacing,
    add_error_context,
    import_optional,
)

CENTIMETRES = 3  # the code of an ultrasound region's unit


class Frame(NamedTuple):
    number: int  # within its file
    time: float  # seconds
    plane: tuple[float, ...]  # the first pixel's position in mm, then the directions; or empty


def has_dicom_signature(path: Path) -> bool:
    """Scanners often write these files without a suffix."""
    with path.open("rb") as file:
        return path.name != "DICOMDIR" and file.read(132)[128:] == b"DICM"


def _parse_numbers(value: Any) -> list[float]:
    return [] if value in (None, "") else np.array(value, float).ravel().tolist()


class Dicom(ImageReader):
    uses = ("slice",)
    is_measured = True

    def __init__(self, path: Path, options: ReadOptions) -> None:
        self.path = path
        with add_error_context(path):
            self.header = header = import_optional("pydicom", "medical").dcmread(
                path, stop_before_pixels=True
            )
            # A presentation state or a report has no rows.
            is_image = (
                "Rows" in header or "Image Storage" in header.file_meta.MediaStorageSOPClassUID.name
            )
            total = int(header.get("NumberOfFrames") or 1) * is_image
            times = self._read_times(total)
            self.select_frames(
                [
                    Frame(number, times[number], self._get_position(number))
                    for number in range(total)
                ]
            )
            self.number = int(header.get("InstanceNumber") or 0)
            if total:
                self._read_calibration()

    def select_frames(self, frames: list[Frame]) -> None:
        """Use only these frames, in this order."""
        self.frames, self.count = frames, len(frames)

    def _get_functional_group(self, name: str, number: int) -> Any:
        """Where a frame's tags of one kind are: an enhanced file has them in functional groups."""
        item = self.header.get("PerFrameFunctionalGroupsSequence", [])[number : number + 1]
        for groups in (*item, *self.header.get("SharedFunctionalGroupsSequence", [])):
            if items := groups.get(name):
                return items[0]
        return self.header

    def _get_position(self, number: int) -> tuple[float, ...]:
        position = self._get_functional_group("PlanePositionSequence", number).get(
            "ImagePositionPatient"
        )
        directions = self._get_functional_group("PlaneOrientationSequence", number).get(
            "ImageOrientationPatient"
        )
        return (*_parse_numbers(position), *_parse_numbers(directions)) if position else ()

    def _read_times(self, total: int) -> list[float]:
        """From the first kind of tag that gives one for each frame. All are in milliseconds."""
        phases = (
            self._get_functional_group("CardiacSynchronizationSequence", number)
            for number in range(total)
        )
        header = self.header
        for times in (
            [
                time
                for item in phases
                for time in _parse_numbers(item.get("NominalCardiacTriggerDelayTime"))
            ],
            _parse_numbers(header.get("TriggerTime")),
            np.cumsum(_parse_numbers(header.get("FrameTimeVector"))).tolist(),
            np.outer(range(total), _parse_numbers(header.get("FrameTime"))).ravel().tolist(),
        ):
            if len(times) == total:
                return [time / 1000 for time in times]
        return [math.nan] * total

    def _read_calibration(self) -> None:
        """Set `spacing` and `imagej_calibration`. In both tags, the row spacing comes first."""
        if pixel_sizes := _parse_numbers(
            self._get_functional_group("PixelMeasuresSequence", 0).get("PixelSpacing")
        ):
            self.spacing = Spacing.from_unit(pixel_sizes[-1], pixel_sizes[0], "mm")
            return
        self.spacing = self._read_ultrasound_spacing()
        # ImageJ ignores ultrasound regions. It uses the spacing at an X-ray detector, which
        # magnification makes unsuitable for areas.
        pixel_sizes = _parse_numbers(self.header.get("ImagerPixelSpacing"))
        if pixel_sizes and min(pixel_sizes) > 0:
            self.imagej_calibration = ImageJCalibration(pixel_sizes[-1], pixel_sizes[0])
        elif self.spacing:
            self.imagej_calibration = ImageJCalibration()

    def _read_ultrasound_spacing(self) -> Spacing | None:
        regions = self.header.get("SequenceOfUltrasoundRegions", [])
        spacings = {
            Spacing.from_unit(
                region.get("PhysicalDeltaX") or 0, region.get("PhysicalDeltaY") or 0, "cm"
            )
            for region in regions
            if all(region.get(f"PhysicalUnits{axis}Direction") == CENTIMETRES for axis in "XY")
        }
        if not (valid_spacings := sorted(filter(None, spacings))):
            return None
        size = self.header.get("Columns", 0), self.header.get("Rows", 0)
        extent = [max(r.get(f"RegionLocationMax{axis}1") or 0 for r in regions) for axis in "XY"]
        if extent[0] > size[0] or extent[1] > size[1]:
            self.note = (
                f"its ultrasound regions extend to ({extent[0]}, {extent[1]}), outside its "
                f"{size[0]}x{size[1]} pixels, so their calibration is not used."
            )
        elif not np.allclose(valid_spacings, valid_spacings[0], rtol=1e-3):
            self.note = "its ultrasound regions differ in their calibration, so none is used."
        return None if self.note else valid_spacings[0]

    def read_rasters(self, numbers: Sequence[int], pixels: float) -> Iterator[Raster]:
        from . import dicom_codecs  # noqa: F401  (importing it adds the decoders)

        with add_error_context(self.path):
            # One frame cannot be found in a deflated file without inflating all.
            is_deflated = self.header.file_meta.TransferSyntaxUID.is_deflated
            source = pydicom.dcmread(self.path) if is_deflated else self.path
        for frame in (self.frames[number] for number in numbers):
            with add_error_context(self.path):
                values = pixel_array(source, index=frame.number)
                raster = Raster.from_pixels(self._convert_values(values, frame.number), frame.time)
            yield raster

    def _convert_values(self, values: Array, number: int) -> Array:
        header = self.header
        if header.PhotometricInterpretation == "PALETTE COLOR":
            colours = apply_color_lut(values, header)
            return np.asarray(colours >> (8 if colours.max() > 255 else 0), np.uint8)
        if header.PhotometricInterpretation == "MONOCHROME1":
            values = (2**header.BitsStored - 1 if header.PixelRepresentation == 0 else -1) - values
        rescale = self._get_functional_group("PixelValueTransformationSequence", number)
        if (rescale.get("RescaleSlope"), rescale.get("RescaleIntercept")) == (1, 0):
            return values
        return apply_modality_lut(values, rescale)
