"""A build: register a sample, estimate the model, encode every image, train the networks."""

from dataclasses import replace

import numpy as np

from .._core import Appearance, Error, Features
from ..aam.appearance import estimate_appearance_basis, quantize_template
from ..alignment.level import Level
from ..datatypes.arrays import sample_evenly
from ..datatypes.status import Status
from ..execution.context import ExecutionContext
from ..execution.decisions import collect_decisions, record_decision
from ..geometry.shape_outliers import find_shape_outliers
from ..imaging.source import MAX_IMAGE_COUNT, Source, read_named_image
from ..model import Model
from ..results.point_transfer import PointTransfer
from ..run import Run
from ..training.detector.model_detector import get_pixel_type
from .items import Registration, stack_field
from .modes.estimation import estimate_modes, recompute_modes
from .region_estimation import locate_object_in_clutter, preprocess_set
from .request import Layout, Request
lazy from .networks.training import set_model_points, should_train, train_networks
lazy from .sequences.frame_preprocessing import preprocess_sequence
lazy from .sequences.identity import flag_identity_switches
lazy from .sequences.registration import register_sequence
lazy from .sets.registration import register_set

# What fitting a new image matches: frame pixels across, and appearance modes.
FITTING_LEVELS = ((32, 0), (56, 2), (96, 4))
MAX_FITTING_IMAGE_COUNT = 48


def _train_fitting_levels(registration: Registration, context: ExecutionContext) -> Model:
    used, layout, model = (
        registration.split_sample()[0],
        registration.loader.layout,
        registration.model,
    )
    used = [used[row] for row in sample_evenly(len(used), MAX_FITTING_IMAGE_COUNT)]
    # The inverse-compositional fit matches the coded pixels, which keep their background.
    images = [item.coded.with_channels(item.matched.channels) for item in used]
    features = Features.colour_gradients if images[0].channels == 3 else Features.gradients
    shapes, levels = stack_field(used, "shape"), list[Appearance]()
    for size, modes in FITTING_LEVELS:
        if not levels or size < 1.3 * layout.resolution:
            level = Level(model.mesh, size / layout.region.side, features)
            count = min(modes, len(images) // 8)
            levels.append(estimate_appearance_basis(level, images, shapes, count, context.threads))
    return model.changed(levels=[quantize_template(level) for level in levels])


def _register_set(
    source: Source, layout: Layout, request: Request, context: ExecutionContext
) -> Registration:
    """Register the images as they are framed; or, if that fails, a small object in them."""
    if outliers := find_shape_outliers(request.marks):  # they would distort the mean shape
        record_decision(f"The marks of {', '.join(outliers)} have another shape, and guide no mesh")
        marks = {name: points for name, points in request.marks.items() if name not in outliers}
        request = replace(request, marks=marks)
    image_set = preprocess_set(source, layout, request)
    whole = register_set(image_set, request, context)
    if whole.matches_poorly and (cropped := locate_object_in_clutter(image_set, request, context)):
        result = register_set(cropped, request, context)
        fraction = np.mean([item.status in (Status.ok, Status.mirrored) for item in result.sample])
        record_decision(f"With the small object, {fraction:.0%} of the images are ok")
        if fraction > request.config.discovery.min_ok_fraction:
            return result
    return whole


def _register_sample(source: Source, request: Request, context: ExecutionContext) -> Registration:
    total = len(source.names)
    if not 2 <= total <= MAX_IMAGE_COUNT:
        raise Error(
            f"{source.label}: a model needs from 2 to {MAX_IMAGE_COUNT:,} images or frames, "
            f"but has {total}"
        )
    layout = Layout.from_request(source, request)
    if request.sequence:
        result = register_sequence(*preprocess_sequence(source, layout, request), request, context)
    else:
        result = _register_set(source, layout, request, context)
    if result.loader.scene.overlay is not None:
        result.notes.append(
            "Something is static while the object moves, such as bars, a ruler or a label. It "
            "was painted out."
        )
    result = result.exclude_images(request.excluded)
    pixels = read_named_image(source, result.loader.layout.reference, pixels=0).raster.pixels
    model = _train_fitting_levels(result, context).changed(pixel_type=get_pixel_type(pixels))
    return replace(result, model=model)


def _score_shape_outliers(run: Run) -> Run:
    """Return `run` with leave-one-out predictions for the marks that guided no mesh.

    They may show a rare pose, and their errors then decide that a network is needed.
    """
    if run.sequence or not (rows := {*map(run.index_of, find_shape_outliers(run.marks))}):
        return run
    predictions = PointTransfer.from_marks(replace(run, left_out={}), run.marks).predict_left_out()
    unguided = {run.names[row]: points for row, points in predictions.items() if row in rows}
    return replace(run, left_out=run.left_out | unguided)


def build_run(source: Source, request: Request, context: ExecutionContext) -> Run:
    with collect_decisions() as decisions:
        registration = _register_sample(source, request, context)
        loader, left_out = registration.loader, registration.left_out
        inpainted = loader.scene.inpaint_source(source)
        run = estimate_modes(inpainted, registration, request, context)
        del registration
        run = replace(
            run, marks=dict(request.marks), hidden=dict(request.hidden), left_out=left_out
        )
        if any(run.table.get_modelled_mask()[run.index_of(name)] for name in run.marks):
            run = set_model_points(_score_shape_outliers(run))
            if should_train(run, request):
                run = train_networks(run, source, request, context)
        if run.model.has_network:
            run = recompute_modes(run, inpainted, loader, request, context)
        known_names = {loader.layout.reference, *run.marks}
        run = flag_identity_switches(run, inpainted, known_names, context)
    return replace(run, decisions=decisions)
