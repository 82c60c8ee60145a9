"""Estimating a model's shape and appearance modes from meshes, and coding every image."""

from dataclasses import replace

import numpy as np

from ..._core import STEP_MARGIN, Appearance, Pca
from ...aam import shape_model
from ...aam.appearance import (
    create_appearance_level,
    encode_appearance,
    quantize_appearance,
    rotate_to_principal_axes,
)
from ...datatypes.arrays import Array, sample_evenly
from ...datatypes.table import Table
from ...execution.context import ExecutionContext, NullCheckpointStore, map_in_threads
from ...geometry import meshes
from ...geometry.warps import reflect_points
from ...imaging.source import Source, SourceImage
from ...preprocessing.scene import inpaint_raster
from ...run import Run
from ..items import ItemLoader, KnownMeshes, Registration, stack_field
from ..request import Request
from .encoding import encode_all_images
from .summary import summarise_build

MAX_SHAPE_COUNT = 5000  # evenly spread, that the shape modes are estimated from
# With few appearance modes, a last fit to the pixels is cheap and lowers the coding error most.
MAX_PIXEL_FIT_MODES = 12


def estimate_modes(
    source: Source, registration: Registration, request: Request, context: ExecutionContext
) -> Run:
    """Return a run of all images, whose model has the modes of the usable ones."""
    model_config, mesh, (used, _) = (
        request.model_config,
        registration.model.mesh,
        registration.split_sample(),
    )
    appearance, table, previews = encode_all_images(
        source, request.sequence, registration, model_config.appearance_modes, context
    )
    in_sample = np.isin(table.index, stack_field(used, "index"))
    rows = np.flatnonzero(table.get_modelled_mask() | in_sample)
    if len(rows) > len(used) and len(appearance.pca.variances):
        level = create_appearance_level(mesh, appearance)
        pca, params = rotate_to_principal_axes(
            level, appearance.pca, table.appearance_params, table.rms_error, rows
        )
        appearance = Appearance(level.scale, level.features, pca)
        table = replace(table, appearance_params=params)
    modelled = table[rows[:: -(-len(rows) // MAX_SHAPE_COUNT)]]
    model = registration.model.changed(
        shape=shape_model.estimate_shape_basis(
            mesh, modelled.shapes, model_config, context.threads
        ),
        appearance=quantize_appearance(appearance),
        combined=Pca(),
        has_pose=model_config.has_pose,
        fit_pixels=len(appearance.pca.variances) <= MAX_PIXEL_FIT_MODES,
    )
    model = shape_model.with_combined_modes(model, modelled.shapes, modelled.appearance_params)
    shapes, poses = stack_field(used, "shape"), stack_field(used, "expected_pose")
    summary = summarise_build(model, [item.coded for item in used], shapes, poses, context.threads)
    return Run(
        model, table, request.sequence, table.index_by_row(previews), summary, registration.notes
    )


def recompute_modes(
    run: Run, source: Source, loader: ItemLoader, request: Request, context: ExecutionContext
) -> Run:
    """Return `run` with the modes and codes of its current meshes."""
    table, layout, aligner = run.table, loader.layout, KnownMeshes(run.table, loader)
    count = layout.sample_size(request.config.sequences.sample)
    indices = set(table.index[sample_evenly(len(table.index), count)].tolist())
    images = source.read_images(lambda index, _: index in indices, layout.read_pixels)
    sample = list(map_in_threads(aligner.align_image, images, context.threads))
    # The checkpoints hold the earlier meshes' codes.
    context = replace(context, checkpoints=NullCheckpointStore())
    result = estimate_modes(
        source, Registration(run.model, loader, sample, aligner), request, context
    )
    return replace(run, model=result.model, table=result.table, summary=result.summary)


def recompute_codes(
    run: Run, table: Table, rows: Array, source: Source, context: ExecutionContext
) -> Run:
    """Return `run` with `table`, whose codes in `rows` are read again under their meshes."""
    table = table[np.arange(len(table.index))]  # a run's columns are read-only
    core, row_by_index = run.model.core, {run.names[row]: row for row in rows}
    level = create_appearance_level(run.model.mesh, core.appearance)

    def encode_image(source_image: SourceImage) -> None:
        row, raster = (
            row_by_index[source_image.name],
            inpaint_raster(core.scene, source_image.raster),
        )
        shape, width = table.shapes[row], raster.image_size[0]
        step = (
            STEP_MARGIN
            * abs(meshes.estimate_pose_factors(level.mesh.vertices, shape))
            / level.scale
        )
        box = meshes.compute_bounds(reflect_points(shape, width) if table.flipped[row] else shape)
        image = raster.pyramid(core.channels, box, float(step))
        seen = level.warp([image.mirrored(width) if table.flipped[row] else image], shape[None], 1)
        (table.appearance_params[row],), (table.rms_error[row],) = encode_appearance(
            core.appearance.pca, *seen
        )

    list(
        map_in_threads(
            encode_image, source.read_images(lambda _, name: name in row_by_index), context.threads
        )
    )
    return replace(run, table=table)
