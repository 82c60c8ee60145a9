"""Video files, through PyAV."""

import math
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import chain, dropwhile, pairwise, takewhile
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
lazy import av
lazy from av.video.frame import PictureType
lazy from av.video.reformatter import VideoReformatter

from ..._core import Error
from ...datatypes.arrays import Array, check_size
from ...execution.context import map_in_threads
from ...imaging.source import Raster
from ..atomic_writes import replace_atomically
from .base import ImageReader, ReadOptions, add_error_context
from .truncation import is_truncated

SUFFIXES: set[str] = {
    ".mp4", ".m4v", ".mov", ".avi", ".mkv", ".webm", ".mpg", ".mpeg", ".mts", ".m2ts", ".ts",
    ".wmv", ".flv", ".ogv", ".3gp", ".gif", ".mxf", ".dv", ".y4m",
}  # fmt: skip
FRAME_SECONDS = 0.04  # where there are no times


class Keyframe(NamedTuple):
    number: int
    stamp: int  # in the stream's time base


class Decoded(NamedTuple):
    number: int
    frame: Any
    time: float  # seconds from the clip's first frame


def _open_container(path: Path, **options: str) -> Any:
    # A playlist must not make the decoder fetch anything.
    container = av.open(path.resolve(), options={"protocol_whitelist": "file", **options})
    if not container.streams.video:
        container.close()
        raise Error("it holds no video")
    return container


class Video(ImageReader):
    def __init__(self, path: Path, options: ReadOptions) -> None:
        self.path, self._threads = path, options.threads
        with add_error_context(f"{path}: frame 0"), _open_container(path) as container:
            stream = container.streams.video[0]
            check_size(stream.cctx.width, stream.cctx.height)
            packets, is_complete = _scan_packets(container, stream)
            is_complete = is_complete and not is_truncated(path, container.format.name)
            self.count = len(packets)
            # Only then is each packet exactly one frame, so that its rank is the frame's number.
            indexed = "mp4" in container.format.name and stream.name in ("h264", "hevc")
            self._keyframes = _find_keyframes(packets) if indexed else []
            self.seeks = len(self._keyframes) > 1
            bits = stream.cctx.format.padded_bits_per_pixel if stream.cctx.format else 64
            self.frame_bytes = stream.cctx.width * stream.cctx.height * bits // 8
        self._cache: dict[int, Decoded] = {}
        self._is_cached = False
        if not self.count or (
            not is_complete and (options.stop is None or options.stop >= self.count)
        ):
            remedy = f"; --stop {self.count - 1} uses the frames before it" * (self.count > 2)
            raise Error(f"{path}: frame {self.count}: the file is truncated or damaged{remedy}")

    def enable_cache(self) -> None:
        """Keep the frames that are decoded from now on."""
        self._is_cached = self.seeks = True

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_cache": {}, "_is_cached": False}

    def read_rasters(self, numbers: Sequence[int], pixels: float) -> Iterator[Raster]:
        converter = VideoReformatter()
        frames = (
            self._read_cached(numbers)
            if self._is_cached
            else self._decode_frames(numbers, self._threads)
        )
        for number, frame, time in frames:
            with add_error_context(f"{self.path}: frame {number}"):
                raster = Raster.from_pixels(
                    _apply_display_matrix(_convert_frame(frame, converter), frame), time
                )
            yield raster

    def _read_cached(self, numbers: Sequence[int]) -> Iterator[Decoded]:
        """Each thread starts at a keyframe: the decoder's own threads gain little."""
        cache = self._cache
        if not all(number in cache for number in numbers):
            first, stop = numbers[0], numbers[-1] + 1
            keys = [key.number for key in self._keyframes if first < key.number < stop]
            ends = pairwise([first, *(keys if self._threads > 1 else ()), stop])
            parts = [range(*segment) for segment in ends]
            threads = -(-self._threads // len(parts))
            for segment in map_in_threads(
                lambda part: [*self._decode_frames(part, threads)], parts, self._threads
            ):
                cache.update((decoded.number, decoded) for decoded in segment)
        return (cache[number] for number in takewhile(cache.__contains__, numbers))

    def _decode_frames(self, numbers: Sequence[int], threads: int) -> Iterator[Decoded]:
        # Without generated timestamps, which are out of order for an AVI with B-frames.
        with _open_container(self.path, fflags="-genpts") as container:
            stream = container.streams.video[0]
            stream.cctx.thread_type, stream.cctx.thread_count = "AUTO", threads
            with add_error_context(f"{self.path}: frame {numbers[0]}"):
                origin, start, frames = self._seek_frame(numbers[0], container, stream)
            requested, time, period = set(numbers), math.nan, _get_frame_period(stream)
            for number in range(start, numbers[-1] + 1):
                with add_error_context(f"{self.path}: frame {number}"):
                    frame = next(frames, None)
                    if frame is None:  # some packets hold half a frame, or none
                        return
                    if frame.is_corrupt:
                        raise Error(
                            f"the frame is damaged; --stop {number} uses the frames before it"
                        )
                    # Frames still in the decoder at the file's end may have no stamp.
                    time = _get_frame_time(frame, otherwise=time + period)
                if number in requested:
                    yield Decoded(number, frame, time - origin)

    def _seek_frame(
        self, number: int, container: Any, stream: Any
    ) -> tuple[float, int, Iterator[Any]]:
        """The clip's first time; and a number no later than `number`, with the frames from it."""
        frames = container.decode(stream)
        if (first := next(frames, None)) is None:
            return math.nan, 0, frames
        earlier = [key for key in self._keyframes if key.number <= number]
        if len(earlier) < 2 or first.pts != earlier[0].stamp:
            return _get_frame_time(first), 0, chain([first], frames)
        start, stamp = earlier[-1]
        container.seek(stamp, stream=stream)
        frames = dropwhile(lambda frame: frame.pts < stamp, container.decode(stream))
        frame = next(frames, None)
        if frame is not None and (frame.pts, frame.pict_type) == (stamp, PictureType.I):
            return _get_frame_time(first), start, chain([frame], frames)
        # This keyframe only begins a gradual refresh, so what follows needs the frames before it.
        container.seek(first.pts, stream=stream)
        return _get_frame_time(first), 0, container.decode(stream)


def _apply_display_matrix(pixels: Array, frame: Any) -> Array:
    """Rotate and reflect by the display matrix, which maps (x, y) to (ax + cy, bx + dy)."""
    matrix = frame.side_data.get("DISPLAYMATRIX")
    if matrix is None:
        return pixels
    a, b, _, c, d = np.frombuffer(bytes(matrix), np.int32)[:5].tolist()
    pixels, x, y = (pixels.swapaxes(0, 1), c, b) if abs(b) > abs(a) else (pixels, a, d)
    return pixels[:: -1 if y < 0 else 1, :: -1 if x < 0 else 1]


def _get_frame_time(frame: Any, otherwise: float = math.nan) -> float:
    stamp = frame.best_effort_timestamp
    base = frame.time_base
    return otherwise if stamp is None else float(stamp * base.numerator / base.denominator)


def _get_frame_period(stream: Any) -> float:
    return 1 / float(stream.average_rate) if stream.average_rate else FRAME_SECONDS


def _find_keyframes(packets: list[tuple[int, bool]]) -> list[Keyframe]:
    """The first frame, and those that decoding can start from."""
    ranked = enumerate(sorted(packets))
    return [Keyframe(number, stamp) for number, (stamp, key) in ranked if key or not number]


def _convert_frame(frame: Any, converter: Any) -> Array:
    name, deep = frame.format.name, frame.format.components[0].bits > 8
    if name.startswith("gray"):
        pixel_format = "gray16le" if deep else "gray"
    elif deep:
        pixel_format = "rgb48le"
    else:  # without subsampled colour, the library converts to planes twice as fast
        pixel_format = "gbrp" if name.endswith("444p") else "rgb24"
    values = converter.reformat(frame, format=pixel_format, threads=1)
    if pixel_format != "gbrp":
        return np.asarray(values.to_ndarray())
    green, blue, red = (
        np.frombuffer(plane, np.uint8).reshape(plane.height, -1)[:, : plane.width]
        for plane in values.planes
    )
    return np.stack([red, green, blue]).transpose(1, 2, 0)


def _scan_packets(container: Any, stream: Any) -> tuple[list[tuple[int, bool]], bool]:
    """Each frame's stamp and whether it is a keyframe; and if the file is as long as it claims."""
    frames: list[tuple[int, bool]] = []
    packets, end = 0, 0.0
    try:
        for packet in container.demux():
            if packet.pts is not None:
                end = max(end, (packet.pts + (packet.duration or 0)) * float(packet.time_base))
            if packet.stream is stream and packet.size:
                if packet.is_corrupt:
                    return frames, False
                packets += 1
                if not packet.is_discard:
                    frames.append((packet.pts or 0, packet.is_keyframe))
    except av.FFmpegError:
        return frames, False
    if packets == stream.frames:
        return frames, True
    # AVI counts dropped frames and an edit list hides some, so the duration is the better test.
    period = _get_frame_period(stream)
    claimed = max(
        (container.duration or 0) / av.time_base,
        stream.frames * period if container.format.name == "avi" else 0,
    )
    return frames, end >= claimed - max(0.1, 2 * period)


def compute_playback_times(times: Array) -> Array:
    """Return increasing times from 0, for timestamps that may be NaN or may restart."""
    steps = np.diff(times)
    return np.concatenate([[0], np.where(steps > 0, steps, FRAME_SECONDS).cumsum()])


def write_video(path: Path, frames: Iterable[tuple[Array, float]]) -> None:
    """Write 8-bit images of one size, each with its time in seconds, as H.264."""
    tick = Fraction(1, 90_000)
    with replace_atomically(path) as partial, av.open(partial, "w", format="mp4") as container:
        stream, last = None, -1
        for pixels, time in frames:
            height, width = pixels.shape[:2]
            even = np.broadcast_to(np.atleast_3d(pixels), (height, width, 3))
            if height % 2 or width % 2:
                even = np.pad(even, ((0, height % 2), (0, width % 2), (0, 0)), "edge")
            if stream is None:
                options = {"crf": "18", "preset": "veryfast"}
                stream = container.add_stream("libx264", round(1 / FRAME_SECONDS), options)
                stream.cctx.thread_type = "AUTO"  # so that encoding goes on while the next is drawn
                stream.cctx.height, stream.cctx.width = even.shape[:2]
                stream.cctx.pix_fmt, stream.cctx.time_base = "yuv420p", tick
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(even), format="rgb24")
            last = max(round(time / tick), last + 1)
            frame.pts, frame.time_base = last, tick
            container.mux(stream.encode(frame))
        if stream is not None:
            container.mux(stream.encode(None))
