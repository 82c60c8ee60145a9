"""Registering an unordered set: train a model on some images, and infer every mesh with it."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from ..._core import MeshFit
from ...datatypes.arrays import Array
from ...datatypes.status import Status
from ...execution.context import ExecutionContext
from ...imaging.source import SourceImage
from ...training.detector import clustering
from ..items import Item, Registration, attach_preview, stack_field
from ..leave_one_out import constrain_items, predict_unguided, select_inlier_annotations
from ..region_estimation import PreprocessedSet
from ..request import Request
from .aligner import SetAligner
from .sample import Sample
from .training import TrainedSet, train_set
lazy from .baker import register_by_baker


def _calibrate_aligner(
    trained: TrainedSet, fits: Mapping[int, MeshFit], sample: Sample
) -> SetAligner:
    """Return the aligner with status thresholds from the sample's `fits`, by index."""
    mesh_model, is_member = trained.aligner.mesh_model, np.isin([*fits], [*trained.member_rows])
    thresholds = mesh_model.estimate_set_thresholds(
        [fit.scores for fit in fits.values()],
        trained.left_out_quality,
        is_member,
        np.isin([*fits], [*sample.training_indices]) & ~is_member,
        sample.request.config.sets,
    )
    return replace(trained.aligner, mesh_model=mesh_model.with_thresholds(thresholds))


def _cross_validate(
    trained: TrainedSet,
    items: list[Item],
    fits: Mapping[int, MeshFit],
    sample: Sample,
    context: ExecutionContext,
) -> tuple[dict[str, Array], dict[str, Array]]:
    """Return the leave-one-out predictions and the inlier annotations, by name.

    An item whose annotations are all rejected is replaced in `items` by its unguided one.
    """
    request, mesh = sample.request, trained.aligner.mesh_model.model.mesh
    if len(trained.left_out_fits) < 2:
        return {}, dict(request.marks)

    def fit_image(image: SourceImage) -> tuple[MeshFit, Item]:
        fit = trained.fit_left_out(image)
        return fit, trained.aligner.loader.convert_fit(image, fit)

    results = sample.map_images(fit_image, trained.left_out_fits.keys(), "Validating", context)
    unguided_fits = {[*fits].index(index): fit for index, (fit, _) in results.items()}
    predictions = predict_unguided(mesh, items, unguided_fits, request.marks)
    quality = np.array([fit.scores.quality for fit in fits.values()])
    inliers, rejected_rows = select_inlier_annotations(
        mesh, items, quality, unguided_fits, predictions, request.marks, request.config.uncertainty
    )
    for row in rejected_rows:
        items[row] = replace(results[items[row].index][1], preview=items[row].preview)
    return {items[row].name: predicted for row, predicted in predictions.items()}, inliers


def _register_by_congealing(sample: Sample, context: ExecutionContext) -> Registration:
    trained = train_set(sample, context)
    loader = trained.aligner.loader

    def fit_image(image: SourceImage) -> tuple[MeshFit, Item]:
        fit = trained.fit_image(image)
        return fit, attach_preview(loader.convert_fit(image, fit), image)

    results = sample.map_images(fit_image, sample.indices, "Fitting", context)
    fits = {index: fit for index, (fit, _) in results.items()}
    aligner = _calibrate_aligner(trained, fits, sample)
    model, classify_status = aligner.mesh_model.model, aligner.mesh_model.classify_status
    items = [replace(item, status=classify_status(fit)) for fit, item in results.values()]
    left_out, inliers = _cross_validate(trained, items, fits, sample, context)
    constrain_items(model.mesh, items, inliers)
    matches_poorly = trained.left_out_quality < sample.request.config.sets.min_quality
    return Registration(model, loader, items, aligner, [], left_out, matches_poorly)


def _list_notes(sample: Sample, items: list[Item]) -> list[str]:
    request, image_set, notes = sample.request, sample.image_set, []
    outliers = [item for item in items if item.status == Status.outlier]
    if np.mean(stack_field(items, "status") == Status.doubtful) > 0.5:
        steps = ["--marks"] * (not request.marks) + ["--features dinov2"] * (not request.features)
        notes.append(
            "Most images match poorly. If they all show one kind of thing, "
            + (f"build with {' or '.join(steps)}." if steps else "mark more of them.")
        )
    if clustering.is_large_cluster(len(outliers), len(items)):
        notes.append(
            "The images seem to show two kinds of thing. The model is of the commoner kind; "
            f"those like {outliers[0].name} are outliers. Build each kind on its own."
        )
    if image_set.location_prior.object_prior or image_set.seed:
        clause = "the images share" if image_set.seed else "stands out from a still or plain scene"
        notes.append(
            f"The model is of the small thing that {clause}. If something else was meant, build "
            "with --marks or --roi."
        )
    return notes


def register_set(
    image_set: PreprocessedSet, request: Request, context: ExecutionContext
) -> Registration:
    sample = Sample.from_set(image_set, request, context)
    register = _register_by_congealing if request.method.is_default else register_by_baker
    result = register(sample, context)
    for item in result.sample:
        if item.name in request.marks:
            item.status = Status.mirrored if item.flipped else Status.ok
    return replace(result, notes=_list_notes(sample, result.sample))
