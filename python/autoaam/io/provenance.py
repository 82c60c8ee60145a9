"""The fingerprints and metadata of a run's input files or arrays."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from ..datatypes.arrays import Array
from ..imaging.source import Source
from .input_protection import compute_fingerprint
from .instances import InstanceBoxes, split_instance_name
from .readers.base import ImageJCalibration, Spacing


def parse_frame_number(name: str) -> int | None:
    """The number in a frame's name, which is "12" or "clip.mp4:12". None for an image's name."""
    number = name.rpartition(":")[2]
    return int(number) if number.isdecimal() else None


@dataclass(frozen=True)
class Provenance:
    """Stored as JSON in a run's `inputs`."""

    root: str = ""
    files: dict[str, str] = field(default_factory=dict)  # fingerprints, by path within the root
    arrays: list[int] = field(default_factory=list)  # checksums, where there were no files
    others: dict[str, str] = field(default_factory=dict)  # fingerprints of other input files
    orientations: dict[str, int] = field(default_factory=dict)  # EXIF's or TIFF's, if not 1
    spacings: dict[str, list[float]] = field(default_factory=dict)  # of those that state one
    first: int = 0  # the first image's number
    series: bool = False  # whether the files are the frames of one DICOM loop
    xmp_orientations: dict[str, int] = field(default_factory=dict)  # where only XMP states one
    imagej_calibrations: dict[str, list[float]] = field(default_factory=dict)  # if not `spacings`
    instances: InstanceBoxes = field(default_factory=dict)

    @classmethod
    def from_inputs(cls, inputs: Mapping[str, Any]) -> Provenance:
        return cls(**inputs.get("origins", {}))

    def to_inputs(self) -> dict[str, Any]:
        return {"origins": dict(vars(self))}

    def get_file(self, name: str) -> str:
        """Return the file that contains the image `name`, or "" if it is unknown."""
        only = next(iter(self.files)) if len(self.files) == 1 else ""
        candidates = (
            name,
            name.rpartition(":")[0],
            name.removesuffix(".dcm"),
            split_instance_name(name)[0],
        )
        return next((file for file in candidates if file in self.files), only)

    def get_instance_box(self, name: str) -> list[float] | None:
        """Return the box of a row that is one of several specimens in its photograph."""
        file, number = split_instance_name(name)
        boxes = [] if name in self.files else self.instances.get(file, [])
        return boxes[number - 1] if 0 < number <= len(boxes) else None

    def get_imagej_calibration(self, name: str) -> ImageJCalibration | None:
        file = self.get_file(name)
        values = self.imagej_calibrations.get(file) or self.spacings.get(file, [])[:2]
        return ImageJCalibration(*values) if values else None

    def get_spacing(self, name: str) -> Spacing | None:
        values = self.spacings.get(self.get_file(name))
        return Spacing(*values) if values else None

    def get_spacings_mm(self, names: Sequence[str]) -> Array:
        """(images, 2): a pixel's width and height, or NaN where the file has none."""
        unknown = Spacing(np.nan, np.nan, np.nan)
        values = np.array([self.get_spacing(name) or unknown for name in names])
        return np.asarray(values[:, :2] * values[:, 2:])

    def get_fingerprints(self) -> dict[Path, str]:
        """The fingerprint of each file that was read."""
        return {Path(self.root, name): value for name, value in (self.files | self.others).items()}


def compute_checksums(source: Source) -> list[int]:
    return [
        zlib.crc32(np.ascontiguousarray(image.raster.pixels).data) for image in source.read_images()
    ]


def record_argument_files(inputs: dict[str, Any], arguments: Iterable[object]) -> dict[str, Any]:
    """Return `inputs`, with the fingerprint of each of `arguments` that is a file path."""
    provenance = Provenance.from_inputs(inputs)
    paths = [Path(value).absolute() for value in arguments if isinstance(value, str | PathLike)]
    others = {str(path): compute_fingerprint(path) for path in paths if path.is_file()}
    return inputs | replace(provenance, others=provenance.others | others).to_inputs()
