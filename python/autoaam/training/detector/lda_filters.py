"""Training a deformable part model's LDA filters and shape prior from matched images."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from ... import _core
from ..._core import Match, Pyramid, SimilarityTransform
from ...config import MatchingConfig
from ...datatypes.arrays import Array
from ...detection.part_model import Parts, SearchTemplate
from ...detection.pose_prior import PoseConstraints
from ...execution.context import ExecutionContext, map_in_threads
from ...features.descriptors import DescriptorExtractor
from ...geometry import meshes, warps
from ...geometry.warps import map_pixels_to_cells

Matches = Mapping[int, Match]  # by the image's row in the group


def initialise_parts(
    extractor: DescriptorExtractor, points: Array, config: MatchingConfig
) -> Parts:
    """Return parts with a Gaussian process shape prior and untrained filters."""
    deviations = config.shift, config.affine, config.broad, config.fine
    size = 0.8 * config.cells  # of the object, without the margin
    variances, axes = np.linalg.eigh(warps.compute_covariance(points, points, size, deviations))
    smooth = (size * axes * np.sqrt(variances.clip(0))).T[::-1][: config.smooth_modes]
    return Parts(
        extractor,
        points,
        _compute_density_weights(points, config),
        np.kron(smooth, np.eye(2)),
        np.empty((0, 2)),
        np.zeros((1, len(points), len(extractor.metric)), np.float32),
        np.ones(1),
        np.array([-1]),
        config.similarity_gain,
    )


def _compute_density_weights(points: Array, config: MatchingConfig) -> Array:
    """Return weights inverse to the density of `points`, since close parts are redundant."""
    squared_distances = ((points[:, None] - points) ** 2).sum(axis=2)
    weights = 1 / np.exp(-2 * squared_distances / config.part_spacing**2).sum(axis=1)
    return np.asarray(weights / weights.mean(), np.float32)


def train_parts(
    initial: Parts, matches: Matches, row_weights: Mapping[int, float], config: MatchingConfig
) -> Parts:
    """Estimate filters from the rows of `row_weights`, and shape modes from the inlier matches."""
    rows, exemplar_weights = (
        np.array(list(row_weights)),
        np.array(list(row_weights.values()), np.float32),
    )
    exemplar_weights /= exemplar_weights.sum()
    descriptors = np.array([matches[row].descriptors for row in row_weights])
    exemplars = descriptors @ initial.extractor.metric

    # A part's weight is the agreement of its descriptors between different images.
    agreement = np.einsum(
        "pd,pd->p",
        np.tensordot(exemplar_weights, descriptors, 1),
        np.tensordot(exemplar_weights, exemplars, 1),
    )
    if len(rows) > 1:
        agreement -= exemplar_weights**2 @ np.einsum("epd,epd->ep", descriptors, exemplars)
    weights = initial.weights * (
        agreement.clip(0) / max(agreement.max(), 1e-6) + config.min_part_weight
    )

    min_score = np.quantile([match.score for match in matches.values()], 0.2)
    displacements = np.array(
        [
            (map_pixels_to_cells(match.points, match.pose) - initial.points).ravel()
            for row, match in matches.items()
            if row in row_weights or match.score >= min_score
        ]
    )
    axes = np.linalg.eigh(displacements @ displacements.T)[1][:, -config.pca_modes :]
    return replace(
        initial,
        weights=weights / weights.mean(),
        modes=np.vstack([initial.modes, axes.T @ displacements / np.sqrt(len(displacements))]),
        exemplars=exemplars,
        exemplar_weights=exemplar_weights,
        rows=rows,
    )


def describe_rotated_views(
    extractor: _core.Describer,
    search: SearchTemplate,
    image: Pyramid,
    pose: SimilarityTransform,
    points: Array,
) -> Array:
    """Return the descriptors at `points`, the parts of `search`, in the order of its filters."""
    radius = np.abs(search.factors[0] * meshes.as_complex(search.points)).max()
    size, views = max(2 * int(radius + 3), _core.MIN_GRID_SIZE), []
    for factor, is_reflected in zip(search.factors.tolist(), search.mirrored.tolist(), strict=True):
        mirrored = pose.mirrored != is_reflected
        grid_factor = pose.factor / (factor.conjugate() if mirrored else factor)
        grid = SimilarityTransform(grid_factor, pose.centre, mirrored)
        views.append(
            extractor.describe(image, grid, size, size).at(map_pixels_to_cells(points, grid))
        )
    return np.vstack(views)


def train_search_template(
    parts: Parts,
    examples: Sequence[tuple[Pyramid, Match]],
    pose_constraints: PoseConstraints,
    config: MatchingConfig,
    context: ExecutionContext,
) -> SearchTemplate:
    """Return the Hough voting template: the most reliable parts on coarse, rotated grids."""
    selected: list[int] = []
    coarse = config.search_scale * meshes.as_complex(parts.points)
    for part in np.argsort(-parts.weights, kind="stable").tolist():
        if (np.abs(coarse[selected] - coarse[part]) > 0.8 * config.part_spacing).all():
            selected.append(part)
    selected = selected[: config.search_parts]
    rotations = np.exp(2j * np.pi * np.arange(config.rotation_count) / config.rotation_count)
    if pose_constraints.any_rotation is False:
        rotations = rotations[rotations.real > np.cos(config.upright)]
    factors = config.search_scale * np.tile(rotations, 1 + (pose_constraints.mirrored is not False))
    mirrored = np.arange(len(factors)) >= len(rotations)
    search = SearchTemplate(parts.points[selected], factors, mirrored, np.empty(0))

    def describe_example(example: tuple[Pyramid, Match]) -> Array:
        image, match = example
        points = match.points[selected]
        return describe_rotated_views(parts.extractor.core, search, image, match.pose, points)

    descriptors = np.sum(list(map_in_threads(describe_example, examples, context.threads)), axis=0)
    filters = parts.extractor.filters(descriptors.reshape(len(factors), len(selected), -1))
    filters *= (parts.weights[selected] / parts.weights[selected].sum())[:, None]
    return replace(search, filters=filters.reshape(-1, filters.shape[2]))
