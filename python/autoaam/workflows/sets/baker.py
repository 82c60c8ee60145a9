"""Registering a set by the method of Baker et al., which starts from the expected pose."""

from dataclasses import dataclass, replace

from ... import _core
from ...alignment.level import Aligned
from ...datatypes.status import Status
from ...execution.context import ExecutionContext
from ...geometry import meshes
from ...imaging.source import SourceImage
from ...training import baker
from ...training.congealing.group import compute_typical_quality
from ..items import Item, ItemLoader, Registration, attach_preview, stack_field
from ..leave_one_out import fit_annotations
from ..mesh_model import train_mesh_model
from .sample import Sample


def _load_item(loader: ItemLoader, image: SourceImage) -> Item:
    layout = loader.layout
    pose = layout.region.get_expected_pose(image.raster.image_size, layout.boxes.get(image.name))
    vertices = baker.make_regular_mesh(layout.region).vertices
    return loader.make_item(image, meshes.apply_poses(vertices, pose[None])[0])


@dataclass(frozen=True)
class BakerSetAligner:
    loader: ItemLoader
    levels: baker.BakerAligner
    typical_quality: float

    def align_image(self, image: SourceImage) -> Item:
        item = _load_item(self.loader, image)
        aligned = self.levels.align([item.matched], item.shape[None], ExecutionContext(1))
        return self.apply_alignment([item], aligned)[0]

    def apply_alignment(self, items: list[Item], aligned: Aligned) -> list[Item]:
        thresholds = _core.make_status_thresholds(self.typical_quality, 0, 0)
        statuses = [
            Status(_core.classify_status(_core.MatchScores(quality=quality), False, thresholds))
            for quality in aligned.quality
        ]
        rows = zip(items, aligned.shapes, aligned.confidence, statuses, strict=True)
        return [
            replace(item, shape=shape, confidence=confidence, status=status)
            for item, shape, confidence, status in rows
        ]

    def select_range(self, first: int, stop: int) -> BakerSetAligner:
        return self


def register_by_baker(sample: Sample, context: ExecutionContext) -> Registration:
    sample.map_images(lambda _: None, sample.indices, "Reading", context)
    loader, request = sample.make_loader(), sample.request
    loaded = sample.map_images(
        lambda image: attach_preview(_load_item(loader, image), image),
        sample.indices,
        "Reading",
        context,
    )
    items, layout = list(loaded.values()), loader.layout
    levels, aligned = baker.train_baker_model(
        [item.matched for item in items],
        stack_field(items, "expected_pose"),
        layout.region,
        layout.resolution,
        request.model_config,
        context,
    )
    aligner = BakerSetAligner(loader, levels, compute_typical_quality(aligned.quality))
    items, mesh = aligner.apply_alignment(items, aligned), baker.make_regular_mesh(layout.region)
    left_out = fit_annotations(mesh, items, request.marks)
    model = train_mesh_model(mesh, items, (), loader, request, context)[0].model
    return Registration(model, loader, items, aligner, left_out=left_out)
