"""Deciding whether training crops may be reflected, and which points then exchange labels."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
lazy from scipy.ndimage import gaussian_filter
lazy from scipy.optimize import linear_sum_assignment
lazy from scipy.spatial import KDTree

from .._core import Pyramid, SimilarityTransform, cut_out, fit_pose
from ..config import LandmarkConfig
from ..datatypes.arrays import Array
from ..geometry.meshes import as_complex, as_points
from .examples import Example
from .object_frame import PoseStatistics

AXIS_COUNT = 180
PATCH_SIZE = 32  # pixels across the object, at which its symmetry is measured


@dataclass(frozen=True)
class Reflection:
    indices: list[int]  # each point's label after the reflection
    normal: complex = 1  # of the axis, in the object's frame


def _match_points(costs: Array) -> list[int] | None:
    """Return the cheapest assignment, if it is its own inverse."""
    indices = linear_sum_assignment(costs + costs.T)[1]
    return indices.tolist() if (indices[indices] == np.arange(len(indices))).all() else None


def _measure_mirror_similarity(
    examples: Sequence[Example], images: Sequence[Pyramid], reference: Array, normal: complex
) -> float:
    """Return how alike different images are with one of them mirrored, relative to neither."""
    patches = []
    for example, image in zip(examples, images, strict=True):
        pose = fit_pose(reference, example.pose_points)
        factor = pose.factor * (normal.conjugate() if pose.mirrored else normal) / PATCH_SIZE
        grid = SimilarityTransform(0.8 * factor, pose.centre, pose.mirrored)
        patch = cut_out(image, grid, PATCH_SIZE, PATCH_SIZE, 1).mean(axis=0)
        patch = patch.reshape(PATCH_SIZE, PATCH_SIZE)
        patch = gaussian_filter(patch, 0.7) - gaussian_filter(patch, 4)
        patches.append(patch / (np.linalg.norm(patch) + 1e-20))
    stack = np.array(patches)
    others = stack.sum(axis=0) - stack
    return float(np.vdot(others, stack[..., ::-1]) / max(np.vdot(others, stack), 1e-9))


def find_bilateral_symmetry(
    examples: Sequence[Example], images: Sequence[Pyramid], reference: Array, config: LandmarkConfig
) -> Reflection | None:
    """Return the reflection that maps both the mean shape and its appearance onto themselves."""
    if len(reference) < 3 or len(examples) < 2:
        return None
    shape = as_complex(reference)
    normals = np.exp(1j * np.pi * np.arange(AXIS_COUNT) / AXIS_COUNT)
    mirrored = -(normals[:, None] ** 2) * shape.conj()
    errors = KDTree(reference).query(as_points(mirrored))[0].mean(axis=1)
    is_minimum = (errors <= np.roll(errors, 1)) & (errors < np.roll(errors, -1))
    best, best_similarity = None, config.symmetric_similarity
    for axis in np.flatnonzero(is_minimum & (errors < config.symmetric_error)):
        distances = np.abs(mirrored[axis, :, None] - shape)
        indices = _match_points(distances**2)
        if indices is None or distances[range(len(shape)), indices].mean() > config.symmetric_error:
            continue
        similarity = _measure_mirror_similarity(examples, images, reference, normals[axis])
        if similarity > best_similarity:
            best, best_similarity = Reflection(indices, normals[axis]), similarity
    return best


def match_side_views(examples: Sequence[Example], statistics: PoseStatistics) -> Reflection | None:
    """Return the reflection of an object that is annotated facing both ways.

    Nearby points that are visible from opposite sides, such as the two eyes, exchange labels.
    """
    is_mirrored = statistics.is_mirrored
    if not is_mirrored.any():
        return None
    is_visible = ~np.array([example.is_hidden for example in examples])
    one_side, other_side = (is_visible[rows].mean(axis=0) for rows in (is_mirrored, ~is_mirrored))
    shape = as_complex(statistics.reference)
    costs = (one_side[:, None] - other_side) ** 2 + 3 * np.abs(shape[:, None] - shape)
    return Reflection(_match_points(costs) or list(range(len(shape))))
