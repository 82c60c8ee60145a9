"""The coordinate convention of each landmark format, and conversion to and from autoaam's."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from ..._core import Error
from ...datatypes.arrays import Array
from ..provenance import Provenance
from ..readers.base import ImageJCalibration, decompose_orientation, to_displayed, to_stored

type Size = tuple[float, float]
type Units = Literal["pixels", "fraction", "percent", "imagej"]

ALL_OPTIONS = ("origin", "y_axis")
# The valid values of each option, and the message for a format that requires it.
OPTION_VALUES: dict[str, tuple[tuple[object, ...], str]] = {
    "origin": (
        (0, 1),
        "where pixels start; give --origin 1 (iBUG, menpo) or --origin 0 (Cootes' tools)",
    ),
    "y_axis": (("up", "down"), "whether y counts up or down; give --y-axis up or --y-axis down"),
}


@dataclass(frozen=True)
class Convention:
    """How a tool measures a position. The defaults are autoaam's own convention."""

    description: str  # for messages
    origin: float = 0  # the coordinate of the first pixel's centre
    y_axis: str = "down"
    bottom_row_y: float = 1  # with y up, the last row's y: 1 means y = height - row
    units: Units = "pixels"
    first_frame: int = 0
    orientation_tags: tuple[str, ...] = ("exif", "tiff")  # those that the tool applies
    options: tuple[str, ...] = ()  # the fields that the user may override
    required_option: str | None = None  # a field that differs between files, and is not stated
    # Coordinates that are all below this fraction of the image size are in physical units.
    min_extent: float = 0.01

    def apply_options(self, **values: int | str | None) -> Convention:
        """Return this convention with the user's `origin` and `y_axis`, where they are not None."""
        result = self
        for name, value in values.items():
            flag, (valid_values, question) = name.replace("_", "-"), OPTION_VALUES[name]
            if value is None:
                if name == self.required_option:
                    raise Error(f"{self.description} does not say {question}")
            elif value not in valid_values:
                expected = " or ".join(map(str, valid_values))
                raise Error(f"--{flag} is {value}, but must be {expected}")
            elif name in self.options:
                result = replace(result, **{name: value})  # type: ignore[arg-type]
            elif value != getattr(self, name):
                raise Error(
                    f"--{flag} {value} does not apply: {self.description} always has "
                    f"{flag} {getattr(self, name)}"
                )
        return result


CONVENTIONS = {
    "csv": Convention("a plain CSV", options=ALL_OPTIONS),
    "wide": Convention("a wide CSV", options=ALL_OPTIONS, required_option="y_axis"),
    "xy": Convention("a list of x and y", options=ALL_OPTIONS),
    "deeplabcut": Convention("a DeepLabCut file"),
    "sleap": Convention("SLEAP's CSV"),
    "openface": Convention("OpenFace's CSV", first_frame=1),
    "imagej": Convention(
        "ImageJ's table",
        bottom_row_y=0,
        units="imagej",
        first_frame=1,
        orientation_tags=(),
        options=ALL_OPTIONS,
        min_extent=0.1,
    ),
    "tps": Convention("a .tps file", y_axis="up", options=("y_axis",), min_extent=0.2),
    "stereomorph": Convention("a StereoMorph file"),
    "tem": Convention("a .tem file"),
    "asf": Convention("an .asf file", units="fraction"),
    # menpo decodes with Pillow, which rotates only TIFF files unasked.
    "pts": Convention(
        "a .pts file",
        origin=1,
        orientation_tags=("tiff",),
        options=("origin",),
        required_option="origin",
    ),
    "ljson": Convention("LJSON", orientation_tags=("tiff",)),
    "dlib": Convention("dlib's XML", orientation_tags=()),
    "coco": Convention("COCO"),
    "yolo": Convention("a YOLO label", origin=0.5, units="fraction"),
    "labelme": Convention("labelme", origin=0.5),
    "cvat": Convention("CVAT's XML", origin=0.5, orientation_tags=("exif", "tiff", "xmp")),
    "label-studio": Convention("Label Studio's JSON", origin=0.5, units="percent"),
}


@dataclass(frozen=True)
class ImageGeometry:
    """The properties of an image on which its coordinates in other tools depend."""

    name: str
    size: Size  # as displayed
    orientation: int = 1  # the one that autoaam applies
    orientation_tag: str = "exif"  # the kind of tag that states it
    xmp_orientation: int = 1  # where no other tag states one
    calibration: ImageJCalibration | None = None

    @classmethod
    def from_provenance(cls, name: str, size: Size, provenance: Provenance) -> ImageGeometry:
        file = provenance.get_file(name) or name
        return cls(
            name,
            size,
            provenance.orientations.get(file, 1),
            "tiff" if file.lower().endswith((".tif", ".tiff")) else "exif",
            provenance.xmp_orientations.get(file, 1),
            provenance.get_imagej_calibration(name),
        )

    def get_size(self, orientation: int) -> Size:
        """Return the width and height in a tool that applies `orientation`."""
        is_transposed = (
            decompose_orientation(orientation)[0] != decompose_orientation(self.orientation)[0]
        )
        return self.size[::-1] if is_transposed else self.size


def has_same_aspect_ratio(first: Size, second: Size) -> bool:
    """Return whether the ratios agree to within the rounding of the smaller size."""
    difference = abs(first[0] * second[1] - first[1] * second[0])
    return min(first) > 0 and difference <= max(*first, *second)


def _select_orientation(
    convention: Convention, image: ImageGeometry, stated_size: Size | None
) -> int:
    """Return the orientation that the tool applied. A stated size can show that it applied none."""
    orientation = image.orientation if image.orientation_tag in convention.orientation_tags else 1
    if "xmp" in convention.orientation_tags and orientation == 1:
        orientation = image.xmp_orientation
    if stated_size is None:
        return orientation
    for candidate in (orientation, 1):
        if has_same_aspect_ratio(stated_size, image.get_size(candidate)):
            return candidate
    raise Error(
        f"the marks of {image.name} are for {stated_size[0]:g}x{stated_size[1]:g} pixels, but it "
        f"has {image.size[0]}x{image.size[1]}"
    )


def _compute_axis_transform(
    convention: Convention, calibration: ImageJCalibration | None, size: Size
) -> tuple[Array, Array]:
    """Return (scale, offset), such that 0-based (column, row) = scale * coordinates + offset."""
    scale, offset = np.ones(2), np.full(2, -float(convention.origin))
    is_y_up, flip_row = convention.y_axis == "up", size[1] - 1 + convention.bottom_row_y
    if convention.units in ("fraction", "percent"):
        scale = np.divide(size, 100 if convention.units == "percent" else 1)
    elif convention.units == "imagej" and calibration is not None:
        scale /= calibration.pixel_width, calibration.pixel_height
        is_y_up |= bool(calibration.is_y_inverted)
        flip_row = calibration.y_origin or flip_row
        offset += calibration.x_origin, 0 if is_y_up else calibration.y_origin
    if is_y_up:
        scale[1], offset[1] = -scale[1], flip_row - offset[1]
    return scale, offset


def convert_points(
    points: Array,
    convention: Convention,
    image: ImageGeometry,
    *,
    to_file: bool = False,
    stated_size: Size | None = None,
) -> Array:
    """Convert (points, 2) from a file's coordinates to autoaam's, or the reverse if `to_file`.

    `stated_size` is the image size according to the file, which may describe a resized copy.
    """
    orientation = _select_orientation(convention, image, stated_size)
    tool_size = image.get_size(orientation)
    scale, offset = _compute_axis_transform(convention, image.calibration, stated_size or tool_size)
    zoom = np.divide(tool_size, stated_size or tool_size)
    scale, offset = scale * zoom, (offset + 0.5) * zoom - 0.5
    if orientation == image.orientation:
        return np.asarray((points - offset) / scale if to_file else points * scale + offset)
    if to_file:
        stored_points = to_stored(points, image.orientation, image.size)
        return np.asarray((to_displayed(stored_points, orientation, tool_size) - offset) / scale)
    stored_points = to_stored(points * scale + offset, orientation, tool_size)
    return to_displayed(stored_points, image.orientation, image.size)
