"""Locating extracted frames in their video, which reveals their numbering and their crop."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
lazy from PIL import Image
lazy from scipy.signal import fftconvolve

from ..._core import Error
from ...datatypes.arrays import Array
from ..inputs import FileSource, read_image
from ..name_matching import ImageNameIndex
from ..readers.base import ReadOptions
from .conventions import Size, has_same_aspect_ratio

# Compression noise averages out within a block of this many pixels a side; a displaced object
# does not.
BLOCK_SIZE = 8
MAX_COMPARED_PIXELS = 1 << 19  # larger images are subsampled
MAX_BLOCK_ERROR = 0.12  # as a fraction of the extracted image's range of values
ONE_BASED_ERROR_RATIO = 0.9  # numbering from 1 must reduce the squared error to this fraction
MIN_SQUARED_ERROR = 1e-6  # relative to the range; smaller differences are rounding


class ExtractedFrame(NamedTuple):
    """An image file that is named after a frame of one of the run's clips."""

    path: Path
    clip_prefix: str  # of the names of the clip's frames: "" or "talk.mp4:"
    number: int  # in the file's name


class FrameLocation(NamedTuple):
    """Where an extracted image lies in the run."""

    image: str
    size: tuple[int, int]  # of the extracted image
    region: tuple[int, int, int, int]  # the left, top, width and height that it shows


@dataclass(frozen=True)
class Comparison:
    region: tuple[int, int, int, int]
    squared_error: float  # the mean over all pixels
    block_error: float  # the largest over all blocks


NO_MATCH = Comparison((0, 0, 0, 0), np.inf, np.inf)


def _to_grey(pixels: Array) -> Array:
    return np.asarray(np.atleast_3d(pixels).mean(axis=2, dtype=np.float32))


def _get_size(pixels: Array) -> tuple[int, int]:
    return pixels.shape[1], pixels.shape[0]


def _compare_region(grey: Array, frame: Array, region: tuple[int, int, int, int]) -> Comparison:
    """Regress `grey` on the region's channels, since decoders differ in their colour matrices."""
    left, top, width, height = region
    channels = np.moveaxis(np.atleast_3d(frame)[top : top + height, left : left + width], 2, 0)
    if (width, height) != _get_size(grey):
        planes = (Image.fromarray(plane.astype(np.float32)) for plane in channels)
        channels = np.array([plane.resize(_get_size(grey)) for plane in planes])
    stride = math.ceil(math.sqrt(grey.size / MAX_COMPARED_PIXELS))
    grey, channels = grey[::stride, ::stride], channels[:, ::stride, ::stride]
    predictors = channels.reshape(len(channels), -1).astype(float)
    predictors -= predictors.mean(axis=1, keepdims=True)
    target = (grey.ravel() - grey.mean()) / (np.ptp(grey) or 1)
    weights = np.linalg.lstsq(predictors @ predictors.T, predictors @ target)[0]
    residual = (target - weights @ predictors).reshape(grey.shape).astype(np.float32)
    block_means = np.asarray(Image.fromarray(residual).reduce(BLOCK_SIZE))
    return Comparison(region, float(np.mean(residual**2)), float(np.abs(block_means).max()))


def _sum_windows(values: Array, size: tuple[int, int]) -> Array:
    """Return the sum over each window of `size`, from an integral image."""
    integral = np.pad(values.cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
    rows = integral[size[1] :] - integral[: -size[1]]
    return np.asarray(rows[:, size[0] :] - rows[:, : -size[0]])


def _find_crop(grey: Array, frame: Array) -> tuple[int, int, int, int]:
    """Return the region of `frame` with the highest normalised cross-correlation."""
    values, template = _to_grey(frame).astype(float), (grey - grey.mean())[::-1, ::-1]
    sums, squares = (_sum_windows(values**power, _get_size(grey)) for power in (1, 2))
    variances = np.maximum(squares - sums**2 / grey.size, 1e-9 * squares.max() + 1e-30)
    scores = fftconvolve(values, template, "valid") / np.sqrt(variances)
    top, left = divmod(int(scores.argmax()), scores.shape[1])
    return left, top, *_get_size(grey)


def _compare_frame(grey: Array, frame: Array) -> Comparison:
    """Return the best explanation of `grey`: the whole frame, a resized copy, or a crop."""
    size, frame_size = _get_size(grey), _get_size(frame)
    regions = [(0, 0, *frame_size)] * has_same_aspect_ratio(size, frame_size)
    if size != frame_size and size[0] <= frame_size[0] and size[1] <= frame_size[1]:
        regions.append(_find_crop(grey, frame))
    comparisons = (_compare_region(grey, frame, region) for region in regions)
    return min(comparisons, key=lambda comparison: comparison.squared_error, default=NO_MATCH)


def _read_frames(video: FileSource, numbers: set[int]) -> Iterator[tuple[int, Array]]:
    """Yield those of the frames `numbers` that exist, in ascending order."""
    windows = [video]
    if video.seeks:
        windows = [
            video.select_range(number, number + 1) for number in sorted(numbers) if number >= 0
        ]
    for window in windows:
        for image in window.read_images(lambda index, _: index in numbers):
            yield image.index, image.raster.pixels


def _open_clip(clip_prefix: str, name_index: ImageNameIndex) -> tuple[FileSource | None, Size]:
    """Return the clip, or None if it was moved or needs reading options, and its frame size."""
    name = name_index.get_first_frame(clip_prefix)
    size, file = name_index.get_image_size(name), name_index.provenance.get_file(name)
    try:
        video = FileSource([Path(name_index.provenance.root, file)], ReadOptions())
        return (video if video.sequence and video.get_image_size("0") == size else None), size
    except Error:
        return None, size


def _locate_by_name(
    frame: ExtractedFrame, frame_size: Size, name_index: ImageNameIndex
) -> FrameLocation:
    size = read_image(frame.path).image_size
    if size != frame_size:
        raise Error(
            f"{frame.path.name} has {size[0]}x{size[1]} pixels and the run's frames have "
            f"{frame_size[0]}x{frame_size[1]}; the video is needed to locate the crop, but cannot "
            f"be read from {name_index.provenance.root}"
        )
    return FrameLocation(
        name_index.match(f"{frame.clip_prefix}{frame.number}"), size, (0, 0, *size)
    )


def locate_frames(
    frames: Sequence[ExtractedFrame], name_index: ImageNameIndex, notes: list[str]
) -> dict[ExtractedFrame, FrameLocation]:
    """Locate `frames`, which are of one clip and share one numbering, and append to `notes`."""
    clip_prefix, directory = frames[0].clip_prefix, frames[0].path.parent.resolve().name
    video, frame_size = _open_clip(clip_prefix, name_index)
    if video is None:
        notes.append(f"The frames in {directory} could not be compared with the video.")
        return {frame: _locate_by_name(frame, frame_size, name_index) for frame in frames}

    # For numbering from 0 and from 1.
    comparisons = [dict.fromkeys(frames, NO_MATCH) for _ in range(2)]
    sizes = {}
    numbers = {frame.number - first_number for frame in frames for first_number in (0, 1)}
    for number, pixels in _read_frames(video, numbers):
        for frame in frames:
            if (first_number := frame.number - number) in (0, 1):
                grey = _to_grey(read_image(frame.path).pixels)
                sizes[frame] = _get_size(grey)
                comparisons[first_number][frame] = _compare_frame(grey, pixels)
    zero_based_error, one_based_error = (
        np.mean([comparison.squared_error for comparison in candidate.values()])
        for candidate in comparisons
    )
    first_number = int(
        one_based_error + MIN_SQUARED_ERROR < ONE_BASED_ERROR_RATIO * zero_based_error
    )

    locations = {}
    for frame, comparison in comparisons[first_number].items():
        number = frame.number - first_number
        if comparison.block_error > MAX_BLOCK_ERROR:
            raise Error(
                f"{directory}/{frame.path.name} does not match frame {number} of {video.label}; "
                "it is from another clip, or the images are not numbered by frame from 0 or from 1"
            )
        image = name_index.match(f"{clip_prefix}{number}")
        locations[frame] = FrameLocation(image, sizes[frame], comparison.region)
    if first_number:
        notes.append(f"The frames in {directory} are numbered from 1; the run counts from 0.")
    if changed := [location for location in locations.values() if location.size != frame_size]:
        left, top, width, height = changed[0].region
        notes.append(
            f"The frames in {directory} are cropped or resized: they show {width}x{height} pixels "
            f"at ({left}, {top}). Their marks were converted to the video's pixels."
        )
    return locations
