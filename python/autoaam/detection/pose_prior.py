"""The search's prior on position, scale, rotation and reflection."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from .. import _core
from .._core import SimilarityTransform
from ..config import MatchingConfig
from ..datatypes.arrays import Array
from ..features.descriptors import CachedValue

ANGLES = np.linspace(0, 2 * np.pi, 72, endpoint=False)
# The spreads are regularised by two pseudo-observations with these deviations.
PRIOR_SHIFT = 0.2  # of the object's size
PRIOR_LOG_SCALE = 0.25  # natural logarithm


@dataclass(frozen=True)
class PoseConstraints:
    """Which rotations and reflections are allowed. None means estimated from the images."""

    any_rotation: bool | None = None
    mirrored: bool | None = None


@dataclass(frozen=True)
class PosePrior(CachedValue):
    """The fields of the core's PosePrior."""

    centre: complex
    spread: float
    size: float
    size_spread: float
    rotation_costs: Array
    noise: float

    @cached_property
    def core(self) -> _core.PosePrior:
        return _core.PosePrior(**self.__getstate__())

    def with_uniform_rotations(self) -> PosePrior:
        """Return a prior with each reflection's mass spread over the allowed rotations."""
        costs = self.rotation_costs.reshape(2, -1)
        means = np.exp(-costs).mean(axis=1, keepdims=True) + 1e-300
        return replace(
            self, rotation_costs=np.where(np.isinf(costs), costs, -np.log(means)).ravel()
        )


def compute_relative_poses(
    poses: Sequence[SimilarityTransform], expected: Sequence[SimilarityTransform]
) -> tuple[Array, Array]:
    """Return each pose's factor and centre, in the cells of its `expected` pose."""
    pairs = [
        (pose.factor / reference.factor, (pose.centre - reference.centre) / reference.factor)
        for pose, reference in zip(poses, expected, strict=True)
    ]
    factors, centres = np.array(pairs).T
    return factors, centres


def compute_complex_median(values: Array) -> complex:
    return complex(np.median(values.real), np.median(values.imag))


def _compute_angle_kernel(angles: Array, config: MatchingConfig) -> Array:
    """Return (ANGLES, angles): a triweight kernel of the angular distance."""
    distances = np.angle(np.exp(1j * (ANGLES[:, None] - angles))) / config.rotation_radius
    return np.asarray((1 - distances**2).clip(0) ** 3)


def find_modal_rotation(factors: Array, config: MatchingConfig) -> complex:
    """Return the most frequent rotation of `factors`, as a unit complex number."""
    kernel = _compute_angle_kernel(np.angle(factors), config)
    mean = kernel[kernel.sum(axis=1).argmax()] @ (factors / np.abs(factors))
    return complex(mean / abs(mean))


def _estimate_rotation_densities(angles: Array, mirrored: Array, config: MatchingConfig) -> Array:
    """Return (2, ANGLES): a kernel density mixed with a uniform one, by leave-one-out EM."""
    kernel, reflection_weights = (
        _compute_angle_kernel(angles, config),
        np.array([~mirrored, mirrored]) / len(angles),
    )
    observed, uniform = (
        reflection_weights @ kernel.T,
        reflection_weights.sum(axis=1, keepdims=True) * kernel.mean(),
    )
    bins = mirrored.astype(int), kernel.argmax(axis=0)
    left_out_densities = (len(angles) * observed[bins] - kernel.max(axis=0)).clip(1e-9) / max(
        len(angles) - 1, 1
    )
    uniform_weight = 0.5 if len(angles) > 1 else 0.0
    for _ in range(20):
        uniform_densities = uniform_weight * uniform[bins[0], 0]
        uniform_weight = float(
            np.mean(
                uniform_densities / (uniform_densities + (1 - uniform_weight) * left_out_densities)
            )
        )
    return np.asarray(uniform_weight * uniform + (1 - uniform_weight) * observed)


def estimate_pose_prior(
    poses: Sequence[SimilarityTransform],
    expected: Sequence[SimilarityTransform],
    score: float,
    pose_constraints: PoseConstraints,
    config: MatchingConfig,
    outlier_density: float | None = None,
    free_range: float = 0,
) -> PosePrior:
    """`score` is a typical match's, and `outlier_density` that of an unobserved rotation.

    `free_range` is how many cells the object could move across the image.
    """
    factors, centres = compute_relative_poses(poses, expected)
    count, sizes = len(factors), np.log(np.abs(factors))
    mirrored = np.array([pose.mirrored for pose in poses])

    def estimate_spread(deviations: Array, prior_deviation: float) -> float:
        return float(
            np.sqrt((count * np.median(deviations) ** 2 + 2 * prior_deviation**2) / (count + 2))
        )

    densities = _estimate_rotation_densities(np.angle(factors), mirrored, config)
    noise = config.noise * max(1 - score, 0.15)
    if outlier_density is None:
        unobserved_density = config.unseen_rotation_density / np.sqrt(count + 1)
        densities += [
            [min(unobserved_density, np.exp(-config.unseen_rotation_gain * score / noise))],
            [unobserved_density],
        ]
    else:
        densities += outlier_density
    if pose_constraints.any_rotation:
        densities[:] = densities.mean(axis=1, keepdims=True)
    costs = -np.log(densities)
    if pose_constraints.any_rotation is False:
        costs[:, np.cos(ANGLES) < np.cos(config.upright)] = np.inf
    if pose_constraints.mirrored is False:
        costs[1] = np.inf
    # A few images cannot show that a small object's position is fixed.
    shifts = np.append(
        np.abs(centres - compute_complex_median(centres)), [free_range / 2] * 2 * (count < 4)
    )
    return PosePrior(
        compute_complex_median(centres),
        estimate_spread(shifts, PRIOR_SHIFT * config.cells),
        float(np.exp(np.median(sizes))),
        estimate_spread(1.5 * np.abs(sizes - np.median(sizes)), PRIOR_LOG_SCALE),
        costs.ravel(),
        noise,
    )
