"""Images and their meshes during a build."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

import numpy as np

from .._core import STEP_MARGIN, MeshFit, Pyramid
from ..datatypes.arrays import Array, Box
from ..datatypes.status import Status, is_modelled
from ..datatypes.table import Table
from ..geometry import meshes
from ..geometry.warps import reflect_points
from ..imaging import previews
from ..imaging.source import Raster, SourceImage
from ..inference.fitter import get_coded_shape
from ..model import Model
from ..preprocessing.scene import StaticScene
from .request import Layout


@dataclass
class Item:
    """An image, cropped and downsampled around its mesh. If `flipped`, both are reflected."""

    index: int
    name: str
    image_size: tuple[int, int]
    time: float
    expected_pose: Array  # from Region.get_expected_pose
    matched: Pyramid
    coded: Pyramid
    shape: Array
    flipped: bool
    confidence: float = 0
    status: Status = Status.ok
    preview: bytes | None = None

    def reflect_points(self, points: Array) -> Array:
        """Convert `points` between the item's pixels and the input's, in either direction."""
        return reflect_points(points, self.image_size[0]) if self.flipped else points


@dataclass(frozen=True)
class ItemLoader:
    """Converts images to the pyramids that are matched and coded."""

    layout: Layout
    matched_channels: int
    coded_channels: int
    scene: StaticScene = field(default_factory=StaticScene)

    def pyramid(self, raster: Raster, around: Box | None, finest_step: float = 1) -> Pyramid:
        """Return the pyramid that is matched."""
        return raster.pyramid(self.matched_channels, around, finest_step, self.scene.core)

    def make_item(self, image: SourceImage, shape: Array, flipped: bool = False) -> Item:
        """`shape` is in the reflected image if `flipped`."""
        raster, layout, region = image.raster, self.layout, self.layout.region
        width = raster.image_size[0]
        box = meshes.compute_bounds(reflect_points(shape, width) if flipped else shape)
        scale, shift = region.get_expected_pose(raster.image_size, layout.boxes.get(image.name))
        size = min(np.sqrt(box[2] * box[3]), scale.real * region.side)
        finest_step = STEP_MARGIN * size / layout.resolution
        matched = coded = raster.pyramid(self.coded_channels, box, finest_step)
        if self.scene.background is not None or self.matched_channels != self.coded_channels:
            matched = self.pyramid(raster, box, finest_step)
        if flipped:
            shift += width - 1 - 2 * (scale * region.centre + shift).real
            matched, coded = matched.mirrored(width), coded.mirrored(width)
        identity = image.index, image.name, raster.image_size, raster.time
        return Item(*identity, np.array([scale, shift]), matched, coded, shape, flipped)

    def convert_fit(self, image: SourceImage, fit: MeshFit) -> Item:
        """Return the item of the core's `fit`, whose mesh is in the input's pixels."""
        item = self.make_item(image, get_coded_shape(fit, image.raster.image_size[0]), fit.mirrored)
        item.confidence, item.status = fit.confidence, Status(fit.status)
        return item


def attach_preview(item: Item, image: SourceImage) -> Item:
    item.preview = previews.preview(image.raster)
    return item


def index_marks_by_row(items: Iterable[Item], annotations: Mapping[str, Array]) -> dict[int, Array]:
    """Return `annotations` by row, in the pixels of `items`, which may be flipped."""
    return {
        row: item.reflect_points(annotations[item.name])
        for row, item in enumerate(items)
        if item.name in annotations
    }


def stack_field(items: Iterable[Item], name: str) -> Array:
    return np.array([getattr(item, name) for item in items])


def get_modelled_mask(items: Sequence[Item]) -> Array:
    return is_modelled(stack_field(items, "status"), stack_field(items, "flipped"))


def make_table(items: Sequence[Item], appearance_params: Array, rms_errors: Array) -> Table:
    return Table(
        index=stack_field(items, "index"),
        names=stack_field(items, "name"),
        sizes=stack_field(items, "image_size"),
        times=stack_field(items, "time"),
        flipped=stack_field(items, "flipped"),
        shapes=stack_field(items, "shape").astype(np.float32),
        confidence=stack_field(items, "confidence").astype(float),
        status=stack_field(items, "status").astype(np.uint8),
        appearance_params=appearance_params,
        rms_error=rms_errors,
    )


def is_blank(pixels: Array) -> bool:
    sparse = pixels[::8, ::8]
    return bool((sparse == pixels[0, 0]).all() and (pixels == pixels[0, 0]).all())


class ImageAligner(Protocol):
    """Finds the mesh of any image of the input. It must be picklable."""

    def align_image(self, image: SourceImage) -> Item: ...

    def select_range(self, first: int, stop: int) -> ImageAligner:
        """Return a copy for a worker, with only the state for indices `first` to `stop`."""


@dataclass(frozen=True)
class KnownMeshes:
    """The aligner of images whose meshes are in `table`."""

    table: Table
    loader: ItemLoader

    def align_image(self, image: SourceImage) -> Item:
        table, row = self.table, np.searchsorted(self.table.index, image.index)
        item = self.loader.make_item(image, table.shapes[row].astype(float), table.flipped[row])
        item.confidence, item.status = table.confidence[row], Status(table.status[row])
        return item

    def select_range(self, first: int, stop: int) -> KnownMeshes:
        return replace(self, table=self.table.select_index_range(first, stop))


@dataclass(frozen=True)
class ExcludingAligner:
    """An aligner that gives the images in `names` the status outlier."""

    aligner: ImageAligner
    names: frozenset[str]

    def align_image(self, image: SourceImage) -> Item:
        return self.classify_status(self.aligner.align_image(image))

    def classify_status(self, item: Item) -> Item:
        return replace(item, status=Status.outlier) if item.name in self.names else item

    def select_range(self, first: int, stop: int) -> ExcludingAligner:
        return replace(self, aligner=self.aligner.select_range(first, stop))


@dataclass
class Registration:
    """A method's result on the sample."""

    model: Model  # whose modes are not yet estimated
    loader: ItemLoader
    sample: list[Item]
    aligner: ImageAligner  # for the other images
    notes: list[str] = field(default_factory=list)  # messages for the user
    left_out: dict[str, Array] = field(default_factory=dict)  # as in a run
    matches_poorly: bool = False  # whether the typical quality is that of unrelated images

    def exclude_images(self, names: frozenset[str]) -> Registration:
        aligner = ExcludingAligner(self.aligner, names)
        return replace(self, sample=[*map(aligner.classify_status, self.sample)], aligner=aligner)

    def split_sample(self) -> tuple[list[Item], list[Item]]:
        """Return the two or more images of the sample that are modelled, and the others."""
        is_usable = get_modelled_mask(self.sample)
        if is_usable.sum() < 2:
            is_usable[np.argsort(-stack_field(self.sample, "confidence"), kind="stable")[:2]] = True
        used, unused = np.flatnonzero(is_usable), np.flatnonzero(~is_usable)
        return [self.sample[row] for row in used], [self.sample[row] for row in unused]
