"""The first pass over a sequence: a coarse mesh for every frame, and a sample of the frames."""

import logging
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from threading import Event

import numpy as np

from ...alignment.level import Aligned
from ...datatypes.arrays import Array, sample_evenly
from ...datatypes.status import Status
from ...execution.context import ExecutionContext, map_in_threads
from ...imaging.source import Source, SourceImage, can_seek, read_reversed
from ..items import Item, attach_preview
from .passes import TrackerState, TrackingPasses, TrackRow
from .segments import join_segments

logger = logging.getLogger(__name__)

MIN_SEGMENT_LENGTH = 256  # frames; a search costs as much as tracking about twenty
MAX_SEGMENT_COUNT = 16
PROGRESS_INTERVAL = 0.2  # seconds


@dataclass(frozen=True)
class Track:
    """The first pass over the frames."""

    shapes: Array
    scores: Array  # (frames, 2): error and quality
    status: Array
    index: Array  # of each frame; it has gaps where a clip had fewer frames than packets

    @classmethod
    def from_rows(cls, rows: Iterable[TrackRow]) -> Track:
        return cls(*(np.array(column) for column in zip(*rows, strict=True)))

    def select_index_range(self, first: int, stop: int) -> Track:
        rows = slice(*np.searchsorted(self.index, [first, stop]))
        return Track(*(column[rows] for column in vars(self).values()))

    def rows(self, items: Sequence[Item]) -> Array:
        return np.searchsorted(self.index, [item.index for item in items])

    def aligned(self, items: Sequence[Item]) -> Aligned:
        frames = self.rows(items)
        error, quality = self.scores[frames].T
        return Aligned.at(self.shapes[frames], quality, error)


def _split_segments(source: Source) -> list[range]:
    """Return a power of two of segments, which common thread counts divide evenly."""
    total = len(source.names)
    max_count = MAX_SEGMENT_COUNT if can_seek(source) else 1
    count = min(2 ** max((total // MIN_SEGMENT_LENGTH).bit_length() - 1, 0), max_count)
    return [range(*ends) for ends in pairwise(total * k // count for k in range(count + 1))]


class FirstPass:
    """Tracks a sequence. The result does not depend on the thread count."""

    def __init__(self, source: Source, passes: TrackingPasses, context: ExecutionContext) -> None:
        self._source, self._passes, self._context = source, passes, context
        self._pixels = passes.preprocessor.layout.read_pixels
        self._rows: dict[int, TrackRow] = {}
        self._final_states: dict[int, TrackerState] = {}  # by the index after the segment
        # The sample's frames if none is lost. They are kept while tracking, to save reading them.
        self._expected_sample = self._select_sample(np.arange(len(source.names)))
        self._items: dict[int, Item] = {}

    def compute_track(self) -> Track:
        segments = _split_segments(self._source)
        self._track_segments(segments)
        boundaries = [segment.start for segment in segments[1:]]
        join_segments(self, boundaries, self._source, self._pixels, self._context)
        for earlier_index, index in self._passes.reinitialisations:
            self._track_backwards(earlier_index, index)
        return Track.from_rows(self._rows[index] for index in sorted(self._rows))

    def load_sample(self, track: Track) -> list[Item]:
        """Return an even sample of the frames with the object, and the annotated frames."""
        sample = self._select_sample(track.index[track.status != Status.lost])
        self._items = {index: item for index, item in self._items.items() if index in sample}
        missing = sample - self._items.keys()

        def load_item(frame: SourceImage) -> Item:
            return self._make_item(frame, track.shapes[np.searchsorted(track.index, frame.index)])

        frames = self._source.read_images(lambda index, _: index in missing, self._pixels)
        for item in map_in_threads(load_item, frames, self._context.threads):
            self._context.progress("Reading", item.index / len(self._source.names))
            self._items[item.index] = item
        return [self._items[index] for index in sorted(self._items)]

    def get_shape(self, index: int) -> Array | None:
        row = self._rows.get(index)
        return None if row is None or row.status == Status.lost else row.shape

    def resume_tracking(self, index: int) -> Callable[[SourceImage], None]:
        return partial(self._track_frame, self._final_states.pop(index))

    def _track_segments(self, segments: list[range]) -> None:
        """Track the segments in threads. A later one with a given frame is left for the join."""
        names, is_cancelled = self._source.names, Event()

        def track_segment(segment: range) -> None:
            state = self._passes.create_state() if segment.start else self._passes.initial_state
            frames = self._source.select_range(segment.start, segment.stop)
            for frame in frames.read_images(pixels=self._pixels):
                if is_cancelled.is_set():
                    return
                self._track_frame(state, frame)
            self._final_states[segment.stop] = state

        with ThreadPoolExecutor(self._context.threads) as pool:
            try:
                futures = [
                    pool.submit(track_segment, segment)
                    for segment in segments
                    if not segment.start
                    or not any(map(self._passes.is_given, names[segment.start : segment.stop]))
                ]
                for future in futures:
                    while not future.done():
                        self._context.progress("Tracking", len(self._rows) / len(names))
                        wait([future], PROGRESS_INTERVAL)
                    future.result()
            finally:
                is_cancelled.set()

    def _track_frame(self, state: TrackerState, frame: SourceImage) -> None:
        row = self._rows[frame.index] = self._passes.track_frame(state, frame)
        if frame.index in self._expected_sample:
            self._items[frame.index] = self._make_item(frame, row.shape)

    def _track_backwards(self, earlier_index: int, index: int) -> None:
        """Track backwards from the reinitialised frame `index`, until the two passes agree."""
        logger.info("The tracker was reinitialised at frame %d; tracking backwards", index)
        self._context.progress("Tracking back", index / len(self._source.names))
        frames = read_reversed(self._source, earlier_index + 1, index, self._pixels)
        for row, agrees in self._passes.track_backwards(frames, self._rows):
            old = self._rows[row.frame_index]
            # Nearer to the previous known frame, the forward pass is kept unless its quality is
            # lower.
            is_nearer_forward = earlier_index >= 0 and 2 * row.frame_index < earlier_index + index
            is_better = old.status == Status.lost or (
                not agrees and (not is_nearer_forward or row.scores[1] > old.scores[1])
            )
            if row.status == Status.lost or not is_better:
                return
            self._rows[row.frame_index] = row
            self._items.pop(row.frame_index, None)

    def _select_sample(self, indices: Array) -> set[int]:
        request, names = self._passes.request, self._source.names
        count = self._passes.preprocessor.layout.sample_size(request.config.sequences.sample)
        annotated = {index for index in indices.tolist() if names[index] in request.marks}
        return annotated | set(indices[sample_evenly(len(indices), count)].tolist())

    def _make_item(self, frame: SourceImage, shape: Array) -> Item:
        return attach_preview(self._passes.preprocessor.make_item(frame, shape), frame)


def track_sequence(
    source: Source, passes: TrackingPasses, context: ExecutionContext
) -> tuple[Track, list[Item]]:
    first_pass = FirstPass(source, passes, context)
    if saved := context.checkpoints.load_arrays("track"):
        track = Track(**saved)
    else:
        track = first_pass.compute_track()
        context.checkpoints.save_arrays("track", vars(track))
    return track, first_pass.load_sample(track)
