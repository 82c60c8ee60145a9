"""Running a trained cascade over a run's images."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import batched
from typing import NamedTuple

import numpy as np

from .._core import (
    MIN_FOUND_SUPPORT,
    LandmarkLocator,
    LandmarkModel,
    Landmarks,
    Posterior,
    estimate_landmarks,
    smooth_trajectories,
)
from ..datatypes.arrays import Array
from ..execution.context import map_in_threads
from ..imaging.source import SourceImage
from .images import TokenSource

FRAMES_PER_TASK = 8  # each passes its landmarks to the next, which saves a search
SEGMENT_FRAMES = 2048  # whose posteriors are held and smoothed together


class Prediction(NamedTuple):
    """One row of Predictions."""

    points: Array
    uncertainty: Array
    visibility: Array
    object_size: float
    is_found: bool
    is_relocated: bool
    is_mirrored: bool

    @classmethod
    def from_landmarks(cls, posterior: Posterior, landmarks: Landmarks) -> Prediction:
        return cls(
            np.array(landmarks.points, np.float32),
            np.array(landmarks.uncertainty, np.float32),
            np.array(landmarks.visibility, np.float32),
            posterior.object_size,
            posterior.support >= MIN_FOUND_SUPPORT,
            posterior.is_relocated,
            posterior.is_mirrored,
        )


@dataclass(frozen=True)
class Predictions:
    """One row for each image. Lengths are in its pixels."""

    points: Array  # (images, points, 2)
    uncertainty: Array  # (images, points)
    visibility: Array  # (images, points)
    object_sizes: Array
    is_found: Array  # by the network
    is_relocated: Array  # whether the network rejected the mesh's position
    is_mirrored: Array

    @classmethod
    def from_rows(cls, rows: Iterable[Prediction]) -> Predictions:
        return cls(*(np.array(column) for column in zip(*rows, strict=True)))


def predict_landmarks(
    model: LandmarkModel,
    images: Iterable[SourceImage],
    priors: Mapping[str, Array],
    token_source: TokenSource | None,
    *,
    annotations: Mapping[str, Array],
    is_sequence: bool,
    channels: int,
    threads: int,
) -> dict[str, Prediction]:
    """Locate the landmarks in `images`, near the mesh's (points, 2) `priors`, by image name.

    A sequence's trajectories are smoothed, and pass through its `annotations`.
    """
    locator = LandmarkLocator(model)

    def locate_batch(batch: tuple[SourceImage, ...]) -> list[tuple[str, bool, Posterior]]:
        results, previous = [], None
        for image in batch:
            prior, raster = priors[image.name], image.raster
            step = locator.get_finest_step(prior, np.hypot(*raster.image_size))
            pyramid = raster.pyramid(channels, finest_step=step)
            posterior = locator.locate(pyramid, prior, previous, token_source)
            if is_sequence:
                if image.name in annotations:
                    posterior.set_annotations(annotations[image.name])
                previous = estimate_landmarks(posterior).points
            results.append((image.name, image.starts_clip, posterior))
        return results

    def generate_segments() -> Iterator[dict[str, Posterior]]:
        segment: dict[str, Posterior] = {}
        batches = batched(images, FRAMES_PER_TASK if is_sequence else 1, strict=False)
        for results in map_in_threads(locate_batch, batches, threads):
            for name, starts_clip, posterior in results:
                if starts_clip or not is_sequence or len(segment) == SEGMENT_FRAMES:
                    yield segment
                    segment = {}
                segment[name] = posterior
        yield segment

    return {
        name: Prediction.from_landmarks(segment[name], landmarks)
        for segment in generate_segments()
        for name, landmarks in zip(segment, smooth_trajectories([*segment.values()]), strict=True)
    }
