"""A build's options, and the layout that follows from them and the reference image."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import ArrayLike

from .._core import Error
from ..aam.model_config import ModelConfig
from ..config import MethodConfig
from ..datatypes.arrays import Array, Box
from ..detection.pose_prior import PoseConstraints
from ..features.dinov2 import Dinov2
from ..geometry.region import Region
from ..imaging.source import Source, read_named_image
from ..training.tracking.tracker_levels import TrackingOptions

DEFAULT_RESOLUTION = 256  # frame pixels across the region, at most, unless the user sets it
MAX_RESOLUTION = 768


@dataclass(frozen=True)
class Method:
    name: str
    sequence: bool | None = None  # the input type that it supports; None for both
    is_default: bool = False
    incremental: bool = False  # whether the tracker's template is a growing PCA


METHODS = {
    method.name: method
    for method in (
        Method("auto", is_default=True),
        Method("groupwise", sequence=False),
        Method("grounded", sequence=True),
        Method("incremental", sequence=True, incremental=True),
    )
}


@dataclass(frozen=True)
class Request:
    sequence: bool
    roi: ArrayLike | None = None
    mask: ArrayLike | None = None
    roi_frame: str | None = None
    boxes: Mapping[str, Box] = field(default_factory=dict)
    marks: Mapping[str, Array] = field(default_factory=dict)
    method: Method = METHODS["auto"]
    model_config: ModelConfig = field(default_factory=ModelConfig)
    resolution: float | None = None
    pose_constraints: PoseConstraints = field(default_factory=PoseConstraints)
    features: Dinov2 | None = None  # in addition to the gradients
    tracking: TrackingOptions | None = None
    excluded: frozenset[str] = frozenset()  # images that are not modelled
    config: MethodConfig = field(default_factory=MethodConfig)
    hidden: Mapping[str, Array] = field(default_factory=dict)  # (points,) bool, by image name
    training_steps: int | None = None  # of the landmark network; None uses the held-out error

    def __post_init__(self) -> None:
        """Reject options that would have no effect."""
        method, kinds = self.method, {True: "sequences", False: "unordered sets"}
        if method.sequence is not None and method.sequence != self.sequence:
            raise Error(f"the method {method.name} is for {kinds[method.sequence]}")
        if self.resolution is not None and not 16 <= self.resolution <= MAX_RESOLUTION:
            raise Error(f"resolution is {self.resolution}, but must be from 16 to {MAX_RESOLUTION}")
        if self.training_steps is not None and self.training_steps < 0:
            raise Error(f"training_steps is {self.training_steps}, but must not be negative")
        if self.sequence and self.boxes:
            raise Error("a box for each image is for unordered sets; a sequence takes one region")
        if self.tracking is not None and not method.sequence:
            raise Error("tracking options are for the methods grounded and incremental")
        if self.pose_constraints.any_rotation and method.sequence is False:
            raise Error(f"the method {method.name} does not search rotations; use auto")
        for name, given in (
            ("align_mirrored", self.pose_constraints.mirrored),
            ("features", self.features),
        ):
            if given and (self.sequence or not method.is_default):
                raise Error(f"{name} is for unordered sets under the method auto")

    @property
    def has_region(self) -> bool:
        """Whether a region, mask or boxes were given."""
        return self.roi is not None or self.mask is not None or bool(self.boxes)

    def get_reference_name(self, source: Source) -> str:
        """Return the name of the image in which the region is defined."""
        return self.roi_frame or next(iter(self.boxes), source.names[0])


@dataclass(frozen=True)
class Layout:
    """The region, and how finely it is modelled."""

    region: Region
    reference: str  # the name of the image in which the region is defined
    resolution: float  # of the model's pixels: frame pixels across the region
    read_pixels: float  # the useful pixel count of a decoded image
    boxes: Mapping[str, Box]  # the region in single images, by name

    @classmethod
    def from_request(cls, source: Source, request: Request) -> Layout:
        name = request.get_reference_name(source)
        size = read_named_image(source, name, pixels=0).raster.image_size
        roi = (
            request.boxes.get(name) if request.roi is None and request.mask is None else request.roi
        )
        try:
            region = Region.from_selection(size, roi, request.mask)
        except Error as error:
            raise Error(f"{source.label}: {error}") from None
        return cls(region, name, 0, 0, request.boxes).with_region(region, request)

    def with_region(self, region: Region, request: Request) -> Layout:
        """Return the layout for another region of the same image."""
        resolution = request.resolution or min(region.side, DEFAULT_RESOLUTION)
        pixels = np.prod(region.image_size) * (1.5 * resolution / region.side) ** 2
        # With a box for each image, the object's relative size is not known in advance.
        read_pixels = np.inf if request.boxes else float(pixels)
        return replace(self, region=region, resolution=resolution, read_pixels=read_pixels)

    @property
    def scale(self) -> float:
        return self.resolution / self.region.side

    def scale_count(self, max_count: int, min_count: int) -> int:
        """Return how many images to hold in memory; fewer above the default resolution."""
        return int(
            np.clip(max_count * (DEFAULT_RESOLUTION / self.resolution) ** 2, min_count, max_count)
        )

    def sample_size(self, max_count: int) -> int:
        return self.scale_count(max_count, 16)
