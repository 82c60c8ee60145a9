"""Adapting a model's detector and alignment stages to new images with known meshes.

`weights` is (images,): each new image's fraction of the result. The model keeps the remainder.
"""

from collections.abc import Sequence

import numpy as np

from .. import _core
from .._core import Pyramid
from ..aam.appearance import warp_textures
from ..alignment.level import Level, compute_mean_texture
from ..config import MatchingConfig
from ..datatypes.arrays import Array, sample_evenly
from ..detection.part_model import NO_SEARCH, SearchTemplate
from ..features.descriptors import compute_lda_metric, normalize_rows
from ..geometry.meshes import Mesh
from ..geometry.warps import map_cells_to_pixels
from .detector.lda_filters import describe_rotated_views
from .detector.model_detector import VALIDATION_COUNT


def _blend_filters(filters: Array, new_filters: Array, fraction: float) -> Array:
    """Return `filters` with their directions moved towards `new_filters`, and their norms kept."""
    directions = normalize_rows(
        (1 - fraction) * normalize_rows(filters) + fraction * normalize_rows(new_filters)
    )
    return np.asarray(directions * np.linalg.norm(filters, axis=1, keepdims=True))


def adapt_detector(
    detector: _core.Detector, mesh: Mesh, images: Sequence[Pyramid], shapes: Array, weights: Array
) -> _core.Detector:
    """Return `detector` with the LDA filters of `images` blended into its own."""
    config, extractor, parts = MatchingConfig(), detector.describer, detector.parts
    images = [image.with_channels(1) for image in images]
    part_positions, search_positions = (
        mesh.locate(map_cells_to_pixels(template.points, detector.rest)).place(shapes)
        for template in (parts, detector.search)
    )
    matches = [
        _core.match_parts(extractor, parts, image, positions, False, NO_SEARCH, None, parts.filters)
        for image, positions in zip(images, part_positions, strict=True)
    ]
    grid_size = round(1.3 * config.cells)
    backgrounds = [
        extractor.describe(images[row], matches[row].pose, grid_size, grid_size).descriptors
        for row in sample_evenly(len(images), VALIDATION_COUNT)
    ]
    metric = compute_lda_metric(np.vstack(backgrounds), config.ridge)

    rotations = detector.search.rotations
    factors = np.array([rotation.factor for rotation in rotations])
    is_mirrored = np.array([rotation.mirrored for rotation in rotations])
    search = SearchTemplate(detector.search.points, factors, is_mirrored, detector.search.filters)
    part_sum, search_sum = np.zeros_like(parts.filters), np.zeros_like(search.filters)
    for image, match, positions, weight in zip(
        images, matches, search_positions, weights.tolist(), strict=True
    ):
        part_sum += weight * match.descriptors
        search_sum += weight * describe_rotated_views(
            extractor, search, image, match.pose, positions
        )
    fraction = float(weights.sum())
    return detector.with_filters(
        _blend_filters(parts.filters, part_sum @ metric, fraction),
        _blend_filters(search.filters, search_sum @ metric, fraction),
        detector.typical_score,
    )


def adapt_stages(
    model: _core.Model, images: Sequence[Pyramid], shapes: Array, weights: Array, threads: int
) -> list[_core.Stage]:
    """Return the stages with updated mean templates, and some exemplars replaced by `images`."""
    mesh, fraction, stages = model.mesh, float(weights.sum()), []
    for stage in model.stages:
        level = Level(stage.mesh, stage.scale, stage.features)
        mesh, shapes = stage.mesh, level.transfer_shapes(mesh.locate(stage.entry), shapes)
        stage_images = [image.with_channels(stage.channels) for image in images]
        template, exemplars = stage.textures[0], stage.textures[1:]
        textures, visible = warp_textures(level, stage_images, shapes, threads, template)
        new_template = compute_mean_texture(textures, visible, weights / fraction).ravel()
        new_count = min(int(np.ceil(fraction * len(exemplars))), len(images))
        rows = [
            (1 - fraction) * template + fraction * new_template,
            exemplars[sample_evenly(len(exemplars), len(exemplars) - new_count)],
            textures.reshape(len(images), -1)[len(images) - new_count :],
        ]
        stages.append(stage.with_textures(_core.quantize_blocks(np.vstack(rows))))
    return stages
