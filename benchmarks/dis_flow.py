"""The fastest peer: OpenCV's DIS flow, from each marked image to every other, on one thread.

Prints the case's error and the CPU seconds inside the flow itself, without start-up or reading.
With --chained, it goes from each whole frame of a video to the next.
"""

import sys
import time
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

import av
import cv2
import numpy as np
import tifffile
from common import Case
from scipy.ndimage import map_coordinates


def read_grey_frames(case: Case) -> Iterable[np.ndarray]:
    if case.input.suffix == ".tif":
        stack = tifffile.imread(case.input)
        return (stack * (255 / stack.max())).astype(np.uint8)
    return (frame.to_ndarray(format="gray") for frame in av.open(str(case.input)).decode(video=0))


def read_grey_images(case: Case) -> tuple[dict[str, np.ndarray], np.ndarray]:
    """The images by name, and their top left corner. Video is cut to the region's surroundings."""
    if case.input.is_dir():
        return {
            name: cv2.imread(str(case.input / name), cv2.IMREAD_GRAYSCALE) for name in case.truth
        }, np.zeros(2)
    frames = read_grey_frames(case)
    x, y, width, height = case.roi
    left, top = max(x - width // 2, 0), max(y - height // 2, 0)
    window = np.s_[top : y + height + height // 2, left : x + width + width // 2]
    return {str(i): frame[window].copy() for i, frame in enumerate(frames)}, np.array([left, top])


class Flow:
    """Moves points, and counts the seconds inside the flow."""

    def __init__(self) -> None:
        cv2.setNumThreads(1)
        self._solver = cv2.DISOpticalFlow_create(cv2.DISOPTICAL_FLOW_PRESET_MEDIUM)
        self._solver.setFinestScale(0)
        self.seconds = 0.0

    def compute_displacements(
        self, one: np.ndarray, other: np.ndarray, points: np.ndarray
    ) -> np.ndarray:
        start = time.process_time()
        flow = self._solver.calc(one, other, None)
        self.seconds += time.process_time() - start
        at = points.T[::-1]
        return np.transpose(
            [map_coordinates(flow[..., k], at, order=1, mode="nearest") for k in (0, 1)]
        )


def track_chained(case: Case, flow: Flow) -> dict[str, np.ndarray]:
    """From the marks of the first frame."""
    points, predicted = case.marks["0"], {}
    for number, frames in enumerate(pairwise(read_grey_frames(case)), 1):
        points = predicted[str(number)] = points + flow.compute_displacements(*frames, points)
    return predicted


def from_marked(case: Case, flow: Flow) -> dict[str, np.ndarray]:
    images, corner = read_grey_images(case)
    # A set's images are resized to the first one's size.
    size = np.array(next(iter(images.values())).shape[::-1])
    scales = {name: size / image.shape[::-1] for name, image in images.items()}
    images = {name: cv2.resize(image, size.tolist()) for name, image in images.items()}
    marks = {name: (points + 0.5) * scales[name] - 0.5 for name, points in case.marks.items()}
    predicted = {}
    for name in (name for name in images if name not in case.marks):
        votes = [
            points + flow.compute_displacements(images[marked], images[name], points - corner)
            for marked, points in marks.items()
        ]
        predicted[name] = (np.median(votes, axis=0) + 0.5) / scales[name] - 0.5
    return predicted


def main() -> None:
    case, flow = Case(Path(sys.argv[1])), Flow()
    predicted = (track_chained if "--chained" in sys.argv else from_marked)(case, flow)
    print(case.compute_errors(predicted).mean(), flow.seconds)


if __name__ == "__main__":
    main()
