"""Unsupervised discovery of one small object that images with changing clutter share."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from .._core import Pyramid, SimilarityTransform
from ..config import DiscoveryConfig, MatchingConfig
from ..datatypes.arrays import Array
from ..execution.context import ExecutionContext, map_in_threads
from ..features.descriptors import DescriptorExtractor, normalize_rows, train_extractor
from ..geometry import meshes

WINDOW_RADIUS = 3  # cells from a window's centre to its outer descriptors
TILE_COUNT = 8  # along each side of an image
CONTEXT_SIZE = 21  # cells across the area in which the object's extent is estimated


@dataclass(frozen=True)
class Windows:
    """An image's sliding windows at every scale, sorted by the tile that contains them."""

    descriptors: Array  # a unit row for each window
    centres: Array  # complex
    cells: Array  # each window's cell size, in pixels
    tiles: Array  # as column + i row
    is_on_coarse_grid: Array  # whether the window is on the grid of every third cell

    def get_pose(self, index: int) -> SimilarityTransform:
        return SimilarityTransform(self.cells[index], self.centres[index])

    def find_best_matches(self, descriptors: Array) -> tuple[Array, Array]:
        """Return each row's most similar window, and its score margin over all distant ones.

        The margin rejects edges and corners, which match well at many positions.
        """
        similarity = descriptors @ self.descriptors.T
        tile_starts = np.flatnonzero(np.diff(self.tiles, prepend=np.nan))
        by_tile, best = (
            np.maximum.reduceat(similarity, tile_starts, axis=1),
            similarity.argmax(axis=1),
        )
        is_distant = np.abs(self.tiles[tile_starts] - self.tiles[best, None]) > 1.5
        return best, by_tile.max(axis=1) - by_tile.max(axis=1, where=is_distant, initial=0)


def _make_image_grid(image: Pyramid, cell_count: float) -> tuple[SimilarityTransform, int, int]:
    x, y, width, height = image.window
    cell = np.sqrt(width * height) / cell_count
    columns, rows = (
        int(np.clip(length / cell, 2 * WINDOW_RADIUS + 2, 1024)) for length in (width, height)
    )
    return SimilarityTransform(cell, complex(x + width / 2, y + height / 2)), columns, rows


def _extract_windows(
    image: Pyramid, extractor: DescriptorExtractor, config: DiscoveryConfig
) -> Windows:
    levels, (left, top, width, height) = [], image.window
    for cell_count in config.cell_counts:
        grid, columns, rows = _make_image_grid(image, cell_count)
        field = extractor.core.describe(image, grid, columns, rows).descriptors
        ys, xs = (
            axis.ravel()
            for axis in np.mgrid[
                WINDOW_RADIUS : rows - WINDOW_RADIUS, WINDOW_RADIUS : columns - WINDOW_RADIUS
            ]
        )
        steps = WINDOW_RADIUS * np.add.outer([-columns, 0, columns], [-1, 0, 1]).ravel()
        descriptors = normalize_rows(
            field[(ys * columns + xs)[:, None] + steps].reshape(len(xs), -1)
        )
        centres = grid.centre + grid.factor * (xs - (columns - 1) / 2 + 1j * (ys - (rows - 1) / 2))
        tiles = meshes.as_complex(
            (meshes.as_points(centres) - (left, top)) * TILE_COUNT // (width, height)
        )
        levels.append(
            (descriptors, centres, np.full(len(xs), grid.factor.real), tiles, xs % 3 + ys % 3 == 0)
        )
    joined = [np.concatenate(columns_by_level) for columns_by_level in zip(*levels, strict=True)]
    order = np.argsort(joined[3], kind="stable")
    return Windows(*(column[order] for column in joined))


def _find_distinctive_window(
    seed: Windows, others: Sequence[Windows], kept_fraction: float
) -> tuple[float, int]:
    """Return the largest sum of score margins and its window, pruning after each image."""
    indices = np.flatnonzero(seed.is_on_coarse_grid)
    margin_sums = np.zeros(len(indices))
    for other in others:
        margin_sums += other.find_best_matches(seed.descriptors[indices])[1]
        order = np.argsort(-margin_sums, kind="stable")[
            : max(int(kept_fraction * len(margin_sums)), 8)
        ]
        indices, margin_sums = indices[order], margin_sums[order]
    return float(margin_sums[0]), int(indices[0])


def _estimate_extent(
    extractor: DescriptorExtractor, views: Sequence[tuple[Pyramid, SimilarityTransform]]
) -> Array:
    """Return the cells, as complex offsets from the centre, on which `views` agree."""
    size = CONTEXT_SIZE
    descriptors = np.array(
        [extractor.core.describe(*view, size, size).descriptors for view in views]
    )
    agreement = (descriptors.sum(axis=0) ** 2).sum(axis=1) - (descriptors**2).sum(axis=(0, 2))
    axis = np.arange(size) - (size - 1) / 2
    cells = np.add.outer(1j * axis, axis).ravel()
    inside = np.abs(cells) < WINDOW_RADIUS
    is_consistent = agreement > 0.4 * np.median(agreement[inside])
    for _ in range(size // 2):
        inside |= is_consistent & (np.abs(cells[:, None] - cells[inside]).min(axis=1) <= 1)
    # A descriptor's support exceeds its cell, so the agreement overstates the extent.
    object_cells = cells[inside]
    return np.asarray(object_cells.mean() + 0.75 * (object_cells - object_cells.mean()))


def find_common_object(
    images: Sequence[Pyramid],
    matching: MatchingConfig,
    config: DiscoveryConfig,
    context: ExecutionContext,
) -> tuple[int, Array] | None:
    """Return the best seed image's row and (points, 2) that cover the object in it, or None."""
    views = [
        (image, _make_image_grid(image, cell_count)[0])
        for image in images
        for cell_count in config.cell_counts[::3]
    ]
    extractor = train_extractor(views, CONTEXT_SIZE, None, replace(matching, depth=config.depth))
    windows = list(
        map_in_threads(
            lambda pyramid: _extract_windows(pyramid, extractor, config), images, context.threads
        )
    )

    def evaluate_seed(row: int) -> tuple[float, int]:
        return _find_distinctive_window(
            windows[row], windows[row + 1 :] + windows[:row], config.retained_fraction
        )

    results = list(
        map_in_threads(evaluate_seed, range(min(config.seeds, len(images))), context.threads)
    )
    seed = results.index(max(results))
    if results[seed][0] < config.min_score_margin * (len(images) - 1):
        return None
    query = windows[seed].descriptors[results[seed][1]][None]
    matches = [image_windows.find_best_matches(query) for image_windows in windows]
    best_rows = np.argsort([-score_margin[0] for _, score_margin in matches])[
        : max(len(images) // 2, 3)
    ]
    cells = _estimate_extent(
        extractor, [(images[r], windows[r].get_pose(matches[r][0][0])) for r in best_rows]
    )
    pose = windows[seed].get_pose(results[seed][1])
    return seed, meshes.as_points(pose.centre + pose.factor * cells)
