"""Training the detector that a model stores."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ... import _core
from ..._core import Match, Pyramid, SimilarityTransform
from ...config import MatchingConfig
from ...datatypes.arrays import Array, sample_evenly
from ...detection.part_model import NO_SEARCH, WIDE_SEARCH, Detector, Parts
from ...detection.pose_prior import PoseConstraints, PosePrior, estimate_pose_prior
from ...execution.context import ExecutionContext
from ...features.descriptors import train_extractor
from ...geometry import meshes, outline
from ...geometry.meshes import Mesh
from ...geometry.region import Region
from ...geometry.warps import map_cells_to_pixels, map_pixels_to_cells
from .initialisation import PartGrid, create_part_layout
from .lda_filters import initialise_parts, train_parts, train_search_template

MAX_EXAMPLE_COUNT = 48  # images from which the template and the pose prior are estimated
VALIDATION_COUNT = 10  # of those, for the descriptor statistics, the bias and the typical score
# The dead-leaves image that measures the chance score. Its size and cell are in pixels.
CLUTTER_SIZE, CLUTTER_CELL, DISC_COUNT = 192, 2.5, 160


@dataclass(frozen=True)
class Example:
    """An image with a known mesh. If `flipped`, both are reflections of the input."""

    image: Pyramid
    shape: Array
    image_size: tuple[int, int]
    flipped: bool = False


@dataclass(frozen=True)
class TrainedDetector:
    """A deformable part model on gradient descriptors, trained on images with known meshes."""

    finder: Detector
    rest: SimilarityTransform  # of the parts on the base shape
    typical_score: float
    train_without: Callable[[int], Detector]  # an example's index

    @cached_property
    def chance_score(self) -> float:
        """The mean score of the best matches in a dead-leaves image of random discs."""
        parts, coordinates = self.finder.parts, np.arange(CLUTTER_SIZE, dtype=np.float32)
        pixels = np.zeros((CLUTTER_SIZE, CLUTTER_SIZE), np.float32)
        for x, y, size, intensity in np.random.default_rng(0).random((DISC_COUNT, 4)).tolist():
            dx2, dy2 = (np.square(coordinates - CLUTTER_SIZE * centre) for centre in (x, y))
            pixels[dx2 + dy2[:, None] < (CLUTTER_SIZE * (0.02 + 0.15 * size**2)) ** 2] = intensity
        image, grid = Pyramid(pixels, _core.PyramidOptions()), SimilarityTransform(CLUTTER_CELL, 0)
        options = _core.SearchOptions(size_range=1)
        poses = _core.search_poses(
            parts.extractor.core, self.finder.search.core, _core.PosePrior(), image, grid, options
        )
        starts = [(map_cells_to_pixels(parts.points, pose), pose.mirrored) for pose in poses]
        return float(np.mean([parts.match(image, *start, WIDE_SEARCH).score for start in starts]))

    def to_core(self, excluded_example: int | None = None) -> _core.Detector:
        detector = self.finder if excluded_example is None else self.train_without(excluded_example)
        scores = self.typical_score, self.chance_score
        extractor, parts = detector.parts.extractor.core, detector.parts.core
        return _core.Detector(
            extractor, parts, detector.search.core, detector.poses.core, self.rest, *scores
        )


def _get_unflipped_pose(example: Example, match: Match) -> SimilarityTransform:
    """Return the pose of `match` in the input image, undoing any flip of `example`."""
    pose = match.pose
    if not example.flipped:
        return pose
    centre = example.image_size[0] - 1 - pose.centre.conjugate()
    return SimilarityTransform(pose.factor.conjugate(), centre, True)


def _calibrate_parts(
    parts: Parts, images: Sequence[Pyramid], matches: dict[int, Match], rows: Sequence[int]
) -> tuple[Parts, float]:
    """Return `parts` with their matching bias, and the median leave-one-out score."""
    residuals, scores = [], []
    for row in rows:
        reference = matches[row]
        match = parts.match(
            images[row], reference.points, False, WIDE_SEARCH, parts.compute_filters([row])[0]
        )
        residuals.append(
            map_pixels_to_cells(reference.points, reference.pose)
            - map_pixels_to_cells(match.points, reference.pose)
        )
        scores.append(match.score)
    return replace(parts, bias=np.median(residuals, axis=0)), float(np.median(scores))


def make_mesh_region(mesh: Mesh, image_size: tuple[int, int], margin: float = 0) -> Region:
    """Return the convex hull of `mesh`, padded by the fraction `margin` of its size."""
    padding = margin * outline.measure_object_size(mesh.vertices)
    return Region.within(outline.compute_padded_hull(mesh.vertices, padding), image_size)


def train_detector(
    mesh: Mesh,
    region: Region,
    examples: Sequence[Example],
    pose_constraints: PoseConstraints,
    config: MatchingConfig,
    context: ExecutionContext,
    weights: Mapping[int, float] | None = None,
    part_points: Array | None = None,
) -> TrainedDetector:
    """`region` is on the base shape, as are the `part_points`, which default to a regular grid.

    `weights` has the examples that the filters are estimated from, by index. By default an even
    sample has equal weights.
    """
    if weights is None:
        examples = [examples[row] for row in sample_evenly(len(examples), MAX_EXAMPLE_COUNT)]
        weights = dict.fromkeys(range(len(examples)), 1.0)
    validation_rows = [[*weights][index] for index in sample_evenly(len(weights), VALIDATION_COUNT)]
    images = [example.image.with_channels(1) for example in examples]
    grid = PartGrid.from_region(region, config)
    rest = SimilarityTransform(grid.cell, grid.centre)
    cells = (
        create_part_layout(region, grid, np.empty((0, 2)), config)
        if part_points is None
        else grid.cells(part_points)
    )

    shapes = np.array([example.shape for example in examples])
    part_positions = mesh.locate(map_cells_to_pixels(cells, rest)).place(shapes)
    factors, centres = (
        meshes.estimate_pose_factors(cells, part_positions),
        meshes.as_complex(part_positions.mean(axis=1)),
    )
    views = [
        (images[row], SimilarityTransform(factors[row], centres[row])) for row in validation_rows
    ]
    extractor = train_extractor(views, round(1.3 * config.cells), None, config)
    initial_parts = initialise_parts(extractor, cells, config)
    matches = {
        row: initial_parts.match(pyramid, part_positions[row], False, NO_SEARCH)
        for row, pyramid in enumerate(images)
    }
    parts = train_parts(initial_parts, matches, weights, config)
    parts, score = _calibrate_parts(parts, images, matches, validation_rows)
    search_examples = [(images[row], matches[row]) for row in validation_rows]
    search = train_search_template(parts, search_examples, pose_constraints, config, context)

    def estimate_prior(rows: Sequence[int]) -> PosePrior:
        poses = [_get_unflipped_pose(examples[row], matches[row]) for row in rows]
        sizes = [examples[row].image_size for row in rows]
        expected = [grid.compute_transform(region.get_expected_pose(size)) for size in sizes]
        # A weak detector also scores well on clutter, so its prior keeps the larger weight.
        noise = config.converged_noise if score >= config.confident_score else config.noise
        return estimate_pose_prior(
            poses, expected, score, pose_constraints, replace(config, noise=noise)
        )

    def train_without(excluded: int) -> Detector:
        others = {row: match for row, match in matches.items() if row != excluded}
        other_weights = {row: weight for row, weight in weights.items() if row != excluded}
        other_parts = train_parts(initial_parts, others, other_weights, config)
        return Detector(replace(other_parts, bias=parts.bias), search, estimate_prior([*others]))

    detector = Detector(parts, search, estimate_prior([*matches]))
    return TrainedDetector(detector, rest, score, train_without)


def get_pixel_type(pixels: Array) -> _core.PixelType:
    return _core.PixelType[pixels.dtype.name]
