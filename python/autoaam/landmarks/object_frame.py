"""Estimating the object's coordinate frame from annotated shapes."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .._core import ObjectFrame, SimilarityTransform, fit_pose
from ..config import LandmarkConfig
from ..datatypes.arrays import Array, sample_evenly
from ..geometry.meshes import as_complex, as_points
from ..geometry.shape_outliers import find_shape_outliers
from ..geometry.warps import map_pixels_to_cells
from .examples import ASSUMED_PRIOR_ERROR, Example, compute_point_medians

PROCRUSTES_ITERATIONS = 6
DEFAULT_EXEMPLAR_ERROR = 0.05  # object sizes


@dataclass(frozen=True)
class PoseStatistics:
    """How the annotated shapes vary about their mean."""

    reference: Array  # (points, 2): the mean shape, centred, with a diagonal of 1
    angles: Array  # (examples,): radians
    is_mirrored: Array
    sizes: Array  # pixels
    residual: float  # the median distance from the posed mean shape, in object sizes

    @property
    def rotation_spread(self) -> float:
        """The circular variance of the angles: 0 if they are equal, and 1 if uniform."""
        return float(1 - abs(np.exp(1j * self.angles).mean()))


def measure_diagonal(points: Array) -> float:
    return float(np.linalg.norm(np.nanmax(points, axis=0) - np.nanmin(points, axis=0)))


def align_shapes(examples: Sequence[Example], single_point_size: float) -> PoseStatistics:
    """Generalised Procrustes analysis with missing points and reflections.

    `single_point_size` is the object size in pixels if the points have no extent.
    """
    count, first = len(examples), max(examples, key=lambda example: example.is_annotated.sum())
    if measure_diagonal(first.pose_points) < 1:
        sizes, zeros = np.full(count, single_point_size), np.zeros(count)
        return PoseStatistics(0 * first.complete_points, zeros, zeros > 0, sizes, np.inf)
    # Points enter the reference as the shapes that have them are aligned.
    reference = first.pose_points
    for _ in range(PROCRUSTES_ITERATIONS):
        reference = (reference - np.nanmean(reference, axis=0)) / measure_diagonal(reference)
        shapes = [
            example.points
            if np.isfinite(example.points + reference).sum() >= 6
            else example.complete_points
            for example in examples
        ]
        poses = [fit_pose(reference, shape) for shape in shapes]
        aligned = np.array(list(map(map_pixels_to_cells, shapes, poses, strict=True)))
        factors = np.array([pose.factor for pose in poses])
        is_mirrored = np.array([pose.mirrored for pose in poses])
        result = PoseStatistics(
            np.nan_to_num(reference),
            np.angle(factors),
            is_mirrored,
            np.abs(factors),
            float(np.median(np.nanmean(np.linalg.norm(aligned - reference, axis=2), axis=1))),
        )
        # The next reference has the more common handedness, and the mean rotation of that.
        mean_shape = as_complex(np.ma.median(np.ma.masked_invalid(aligned), axis=0).filled(np.nan))
        is_reflected = is_mirrored.mean() > 0.5
        direction = np.exp(1j * result.angles[is_mirrored == is_reflected]).sum()
        mean_shape = -mean_shape.conj() if is_reflected else mean_shape
        reference = as_points(np.exp(1j * np.angle(direction)) * mean_shape)
    return result


def should_normalize_pose(
    examples: Sequence[Example], statistics: PoseStatistics, config: LandmarkConfig
) -> bool:
    """Whether the network sees the object at one pose, and not as it lies in the image.

    That needs a reliable pose from the mesh, or else a search, which pays only for an object that
    rotates as a whole. The more evenly its rotations spread, the less rigid it need be.
    """
    if len(statistics.reference) < 3 or not np.isfinite(statistics.residual):
        return False
    if statistics.rotation_spread < config.upright_spread:
        if find_shape_outliers({example.name: example.points for example in examples}):
            return False  # a similarity that is fitted to such a shape rotates the object
        errors = [
            np.nanmean(np.linalg.norm(example.prior - example.points, axis=1)) / size
            for example, size in zip(examples, statistics.sizes, strict=True)
            if example.prior is not None
        ]
        return bool(np.quantile(errors or [ASSUMED_PRIOR_ERROR], 0.75) < config.reliable_error)
    return statistics.residual < config.rigid_error * max(1, 4 * statistics.rotation_spread)


def _list_search_poses(
    statistics: PoseStatistics, relative_sizes: Array, config: LandmarkConfig
) -> list[SimilarityTransform]:
    def sample_range(values: Array, step: float) -> Array:
        low, high = np.quantile(values, [0.05, 0.95])
        count = max(round((high - low) / step), 1)
        return np.asarray((low + high) / 2 + step * (np.arange(count) - (count - 1) / 2))

    angles = sample_range(statistics.angles, config.search_step)
    if statistics.rotation_spread >= config.upright_spread:
        angles = np.linspace(0, 2 * np.pi, round(2 * np.pi / config.search_step), endpoint=False)
    return [
        SimilarityTransform(np.exp(log_size + 1j * angle), 0, is_mirrored)
        for log_size in sample_range(np.log(relative_sizes), config.search_step)[:4]
        for angle in angles
        for is_mirrored in sorted(set(statistics.is_mirrored.tolist()))
    ]


def _measure_exemplar_errors(shapes: Array) -> Array:
    """Return each point's median distance from the other shape that fits best after translation."""
    if shapes.shape[1] < 3:  # a pose fits so few points exactly
        return np.full(shapes.shape[1], DEFAULT_EXEMPLAR_ERROR)
    offsets = np.ma.masked_invalid(shapes[:, None] - shapes)
    distances = np.ma.sqrt(((offsets - offsets.mean(axis=2, keepdims=True)) ** 2).sum(axis=3))
    # Shapes that share few points match by chance.
    costs = (distances.sum(axis=2) + 0.1) / np.maximum(distances.count(axis=2) - 1, 1e-3)
    costs = costs.filled(np.inf) + np.diag(np.full(len(shapes), np.inf))
    nearest = distances[np.arange(len(shapes)), costs.argmin(axis=1)].filled(np.nan)
    return compute_point_medians(
        np.vstack([nearest, np.full(shapes.shape[1], DEFAULT_EXEMPLAR_ERROR)])
    )


def estimate_frame(
    examples: Sequence[Example],
    statistics: PoseStatistics,
    normalizes_pose: bool,
    config: LandmarkConfig,
) -> ObjectFrame:
    sizes = statistics.sizes
    if config.rigid_error < statistics.residual < np.inf and not normalizes_pose:
        # A similarity that fits poorly is too small.
        sizes = np.array([measure_diagonal(example.pose_points) for example in examples]).clip(1)
    diagonals = np.array([example.image_diagonal for example in examples])
    # Images of other sizes are taken as resized, unless the annotations show them to be cropped.
    size_exponent = float(np.log(sizes / diagonals).std() <= np.log(sizes).std() + 0.03)
    relative_sizes = sizes / diagonals**size_exponent
    frame = ObjectFrame(
        reference=statistics.reference,
        normalizes_pose=normalizes_pose,
        size_exponent=size_exponent,
        search_poses=_list_search_poses(statistics, relative_sizes, config)
        if normalizes_pose
        else [SimilarityTransform(np.median(relative_sizes), 0)],
    )
    chosen = [examples[index] for index in sample_evenly(len(examples), config.max_exemplar_count)]
    exemplars = np.array([_fill_missing_points(frame, example) for example in chosen])
    is_annotated = np.array([example.is_annotated for example in chosen])[..., None]
    frame.exemplar_errors = _measure_exemplar_errors(np.where(is_annotated, exemplars, np.nan))
    frame.exemplars = exemplars.reshape(-1, 2).clip(-10, 10)
    return frame


def _fill_missing_points(frame: ObjectFrame, example: Example) -> Array:
    """Return the example's points in `frame`, with the posed mean shape for the missing ones."""
    pose = fit_pose(frame.reference, example.pose_points)
    reference = as_complex(frame.reference)
    expected = pose.centre + pose.factor * (-reference.conj() if pose.mirrored else reference)
    points = np.where(np.isnan(example.pose_points), as_points(expected), example.pose_points)
    return map_pixels_to_cells(points, frame.estimate_pose(points, example.image_diagonal))
