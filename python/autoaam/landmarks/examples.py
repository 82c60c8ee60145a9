"""Annotated images, and the error statistics of predictions on them."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ..datatypes.arrays import Array

ASSUMED_PRIOR_ERROR = 0.01  # object sizes, where no example has a prior
MIN_ERROR = 1e-6  # the least that the core accepts


@dataclass(frozen=True)
class Example:
    """All arrays have one row for each point. Coordinates are (x, y) in the image's pixels."""

    name: str
    image_size: tuple[int, int]
    points: Array  # NaN where hidden or not annotated
    is_hidden: Array
    mesh_points: Array  # on the mesh that the annotations constrained
    prior: Array | None = None  # the prediction that did not use this image's annotations
    parent_name: str | None = None  # where the points are not manual: the image they come from

    def get_prior(self) -> Array:
        return self.mesh_points if self.prior is None else self.prior

    @property
    def image_diagonal(self) -> float:
        return float(np.hypot(*self.image_size))

    @property
    def is_annotated(self) -> Array:
        return np.asarray(np.isfinite(self.points[:, 0]))

    @property
    def pose_points(self) -> Array:
        """The points that define the object's pose: the annotations, unless they are too few."""
        if self.is_annotated.sum() >= 3:
            return self.points
        return self.complete_points

    @property
    def complete_points(self) -> Array:
        return np.where(self.is_annotated[:, None], self.points, self.mesh_points)


def compute_distances(examples: Iterable[Example], predictions: Iterable[Array]) -> Array:
    """Return (examples, points) distances in pixels, with NaN where there is no annotation."""
    pairs = zip(examples, predictions, strict=True)
    return np.array([np.linalg.norm(points - example.points, axis=1) for example, points in pairs])


def compute_point_medians(errors: Array, prior_count: float = 3) -> Array:
    """Return each column's median, shrunk towards the overall median as if by `prior_count` rows.

    `errors` is (examples, points), and may hold NaN. The mean is geometric, but a point that
    moves on its own keeps most of its large error among precise ones.
    """
    is_valid = np.isfinite(errors)
    overall = np.median(errors[is_valid]) + MIN_ERROR
    medians = np.ma.median(np.ma.masked_invalid(errors), axis=0).filled(overall) + MIN_ERROR
    weights = is_valid.sum(axis=0) / (is_valid.sum(axis=0) + prior_count)
    shrunk = np.maximum(medians**weights * overall ** (1 - weights), weights * medians)
    return np.asarray(shrunk.clip(MIN_ERROR))
