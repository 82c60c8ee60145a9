"""Training the detector and the stages of a set on its training images."""

from dataclasses import dataclass, replace

import numpy as np

from ..._core import Exclusion, Features, MeshFit, SimilarityTransform
from ...alignment.level import Aligned
from ...alignment.stage import Stage, locate_last_mesh
from ...datatypes.arrays import Array
from ...execution.context import ExecutionContext
from ...geometry.warps import map_cells_to_pixels
from ...imaging.source import SourceImage
from ...training.congealing.group import Group, compute_typical_quality
from ...training.congealing.stage_selection import list_steps, select_steps
from ...training.detector.group_matching import compute_template_weights
from ...training.detector.model_detector import TrainedDetector
from ..items import Item, ItemLoader, index_marks_by_row, stack_field
from ..mesh_model import train_mesh_model
from .aligner import SetAligner
from .initialisation import InitialFits, Initialiser, initialise_sample
from .sample import Sample


@dataclass(frozen=True)
class TrainedSet:
    """A set's aligner, and the training results of single images. Keys are their indices."""

    aligner: SetAligner
    detector: TrainedDetector
    stages: tuple[Stage, ...]
    member_rows: dict[int, int]  # of the main class's training images, in the congealed group
    guided_shapes: dict[int, Array]  # of the annotated ones
    initial_fits: InitialFits
    left_out_fits: InitialFits  # initialised without their annotations
    left_out_quality: float  # the typical quality against a template without the image itself

    def fit_image(self, image: SourceImage) -> MeshFit:
        """An annotated image starts from the mesh that its annotations guided."""
        if (shape := self.guided_shapes.get(image.index)) is None:
            return self.aligner.fit_image(image, self.initial_fits.get(image.index))
        return self.aligner.mesh_model.fitter.align(image.raster.get_view(), MeshFit(shape=shape))

    def fit_left_out(self, image: SourceImage) -> MeshFit:
        """Fit an image of `left_out_fits` without its annotations or its part in the model."""
        row, stages = self.member_rows[image.index], self.stages
        means = [s.left_out_means[row][None] for s in stages if s.left_out_means is not None]
        exclusion = Exclusion(
            self.detector.to_core(row),
            [stage.find_exemplar(row) for stage in stages],
            means if len(means) == len(stages) else [],
        )
        return self.aligner.fit_image(image, self.left_out_fits[image.index], exclusion)


def _load_items(
    sample: Sample, loader: ItemLoader, fits: InitialFits, context: ExecutionContext
) -> list[Item]:
    """Return the items of `fits`, with their part scores as confidence."""

    def load_item(image: SourceImage) -> Item:
        fit = fits[image.index]
        return replace(loader.convert_fit(image, fit), confidence=fit.scores.part_score)

    return list(sample.map_images(load_item, fits.keys(), "Reading", context).values())


def _congeal_items(
    items: list[Item],
    unguided_items: list[Item],
    initialiser: Initialiser,
    sample: Sample,
    context: ExecutionContext,
) -> Group:
    request, layout = sample.request, sample.image_set.location_prior.layout

    def make_group(members: list[Item]) -> Group:
        return Group(
            [item.matched for item in members],
            initialiser.mesh,
            Aligned.at(stack_field(members, "shape"), stack_field(members, "confidence")),
            layout.region,
            Features.colour_gradients,
            index_marks_by_row(members, request.marks),
            request.config,
            is_centred=True,
        )

    unannotated = [item for item in items if item.name not in request.marks]
    stride = 1 + len(unannotated) // request.config.refining.trial_unmarked_count
    trial = make_group(unguided_items + unannotated[::stride]) if unguided_items else None
    group = make_group(items)
    steps = list_steps(layout.region.side, layout.resolution, request.config.sets)
    steps = select_steps(group, trial, steps, context)
    group = group.measure_residual(steps[0], context)[0].refine_stages(steps, "Aligning", context)
    return group.select_stiffness(context)


def _train_aligner(
    items: list[Item],
    group: Group,
    initialiser: Initialiser,
    loader: ItemLoader,
    sample: Sample,
    context: ExecutionContext,
) -> tuple[SetAligner, TrainedDetector]:
    """`items` are those of `group`, with its meshes."""
    request, rows = sample.request, np.flatnonzero(group.find_inliers()).tolist()
    confidence = dict(zip(rows, group.aligned.confidence[rows], strict=True))
    grid = initialiser.pyramid_loader.grid
    vertices = locate_last_mesh(initialiser.mesh, group.stages)
    parts = map_cells_to_pixels(
        initialiser.detector.parts.points, SimilarityTransform(grid.cell, grid.centre)
    )
    mesh_model, detector = train_mesh_model(
        group.mesh,
        items,
        group.stages,
        loader,
        request,
        context,
        weights=compute_template_weights(confidence, group.marks, request.config.matching, True),
        part_points=group.mesh.locate(parts, vertices).place(group.mesh.vertices[None])[0],
        pose_constraints=initialiser.pose_constraints,
    )
    pretrained = None if request.features is None else (initialiser, vertices)
    return SetAligner(mesh_model, loader, sample.image_set.location_prior, pretrained), detector


def _measure_left_out_quality(group: Group) -> float:
    """Return the group's typical quality, in which no image is part of its own template."""
    aligned = group.aligned
    if len(group.images) == 2:  # converts the correlation with their mean to that with each other
        aligned = replace(aligned, correlation=2 * aligned.correlation**2 - 1)
    return compute_typical_quality(aligned.quality)


def train_set(sample: Sample, context: ExecutionContext) -> TrainedSet:
    initialiser, initial_fits, left_out_fits = initialise_sample(sample, context)
    loader = sample.make_loader()
    members = _load_items(sample, loader, initial_fits, context)
    unguided_items = _load_items(sample, loader, left_out_fits, context)
    group = _congeal_items(members, unguided_items, initialiser, sample, context)
    for item, shape in zip(members, group.aligned.shapes, strict=True):
        item.shape = shape
    annotated = [members[row] for row in group.marks]
    guided_shapes = {item.index: item.reflect_points(item.shape) for item in annotated}
    return TrainedSet(
        *_train_aligner(members, group, initialiser, loader, sample, context),
        group.stages,
        {item.index: row for row, item in enumerate(members)},
        guided_shapes,
        initial_fits,
        {index: fit for index, fit in left_out_fits.items() if index in guided_shapes},
        _measure_left_out_quality(group),
    )
