"""Joining the segments of a sequence, which were tracked independently, each from a search.

The tracker of the preceding segment continues into each segment, and replaces its results until
the two meshes agree. The joined track therefore follows the object that the first segment did.
"""

import logging
from collections.abc import Callable, Iterable
from typing import Protocol

from ...datatypes.arrays import Array
from ...execution.context import ExecutionContext
from ...geometry.outline import is_same_mesh
from ...imaging.source import Source, SourceImage

logger = logging.getLogger(__name__)


class SegmentedTrack(Protocol):
    """The results of a sequence, by frame index."""

    def get_shape(self, index: int) -> Array | None:
        """Return a frame's mesh, or None if the frame is lost or not yet tracked."""

    def resume_tracking(self, index: int) -> Callable[[SourceImage], None] | None:
        """Return the tracker of the segment that ends before `index`, which stores its results.

        Return None if it would only repeat the search that the next segment began with.
        """


def join_segments(
    track: SegmentedTrack,
    boundaries: Iterable[int],
    source: Source,
    pixels: float,
    context: ExecutionContext,
) -> None:
    """Join `track` at `boundaries`: the first index of each segment after the first."""
    total, joined_index = len(source.names), 0
    for boundary in boundaries:
        if boundary <= joined_index or (track_frame := track.resume_tracking(boundary)) is None:
            continue
        for frame in source.select_range(boundary, total).read_images(pixels=pixels):
            context.progress("Joining", frame.index / total)
            independent_shape, joined_index = track.get_shape(frame.index), frame.index
            track_frame(frame)
            if is_same_mesh(independent_shape, track.get_shape(frame.index)):
                logger.info("The segment from frame %d is joined at %d", boundary, joined_index)
                break
        else:
            return
