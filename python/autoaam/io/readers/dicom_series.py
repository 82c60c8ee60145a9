"""From the DICOM files of a study to the frames of one slice."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from .base import select_index
from .dicom import Dicom, Frame

# Frames of one slice differ by no more than rounding: in mm, then in the directions' cosines.
TOLERANCE = (0.1,) * 3 + (0.01,) * 6
MAX_LISTED = 60
SERIES_TAGS = ("SeriesInstanceUID", "ImageType", "EchoNumbers")  # phase and magnitude share a UID


@dataclass
class Slice:
    """The frames of one series at one position."""

    first: Dicom
    plane: tuple[float, ...]
    frames: dict[Dicom, list[Frame]] = field(default_factory=lambda: defaultdict(list))

    @property
    def times(self) -> list[float]:
        return [frame.time for group in self.frames.values() for frame in group]

    @property
    def is_timed(self) -> bool:
        return len({time for time in self.times if not math.isnan(time)}) == len(self.times)

    @property
    def depth(self) -> float:
        """Along the slice's normal, in mm."""
        normal = np.cross(self.plane[3:6], self.plane[6:]) if len(self.plane) == 9 else [0, 0, 1]
        return float(np.dot(self.plane[:3], normal)) if len(self.plane) >= 3 else 0.0

    def is_at(self, plane: tuple[float, ...]) -> bool:
        differences = zip(self.plane, plane, TOLERANCE, strict=False)
        return len(plane) == len(self.plane) and all(
            abs(a - b) <= tolerance for a, b, tolerance in differences
        )

    def __str__(self) -> str:
        series = [self.first.header.get(tag) for tag in ("SeriesNumber", "SeriesDescription")]
        name = " ".join(str(value) for value in series if value) or self.first.path.name
        return name + f" at {self.depth:.1f} mm" * bool(self.plane) + f", {len(self.times)} frames"


def _group_slices(parts: list[Dicom]) -> list[Slice]:
    series: dict[object, list[Slice]] = defaultdict(list)
    for part in parts:
        is_clip = part.count > 1 and not part.frames[0].plane
        group = series[part if is_clip else str([part.header.get(tag) for tag in SERIES_TAGS])]
        for frame in part.frames:
            match = next((entry for entry in reversed(group) if entry.is_at(frame.plane)), None)
            if match is None:
                group.append(match := Slice(part, frame.plane))
            match.frames[part].append(frame)
    return sorted(
        (entry for group in series.values() for entry in group),
        key=lambda entry: (int(entry.first.header.get("SeriesNumber") or 0), entry.depth),
    )


def _is_slice_ambiguous(slices: list[Slice]) -> bool:
    """Whether a study has a loop and other slices. Radiographs and clips need no choice."""
    positioned = [
        entry for entry in slices if entry.plane or (entry.first.count == 1 and entry.is_timed)
    ]
    studies = [str(entry.first.header.get("StudyInstanceUID")) for entry in positioned]
    counts = Counter(studies)
    return any(
        counts[study] > 1 and len(entry.times) > 1
        for study, entry in zip(studies, positioned, strict=True)
    )


class SliceSelection(NamedTuple):
    parts: list[Dicom]
    is_loop: bool  # whether they are one slice over time
    number: int | None  # of the slice, among those that these files hold


def select_slice(parts: list[Dicom], number: int | None) -> SliceSelection:
    """The files to use, in order, each keeping only the frames of the slice with this number."""
    slices = _group_slices(parts)
    if number is not None or _is_slice_ambiguous(slices):
        listing = "; ".join(f"{k}: {entry}" for k, entry in enumerate(slices[:MAX_LISTED]))
        entry = slices[select_index("slice", number, len(slices), f" ({listing})")]
        parts = list(entry.frames)
        number = [other for other in slices if other.frames.keys() & parts].index(entry)
        slices = [entry]
    if is_loop := len(slices) == 1 and (number is not None or slices[0].is_timed):
        for part, frames in slices[0].frames.items():
            part.select_frames(
                sorted(frames, key=lambda frame: frame.time) if slices[0].is_timed else frames
            )

    # UIDs are arbitrary, so each series takes the position of its first file.
    uids = {part: str(part.header.get("SeriesInstanceUID", "")) for part in parts}
    series_indices = {uid: index for index, uid in enumerate(dict.fromkeys(uids.values()))}

    def get_sort_key(part: Dicom) -> tuple[int, int, float]:
        return series_indices[uids[part]], part.number, float(np.nan_to_num(part.frames[0].time))

    return SliceSelection(sorted(parts, key=get_sort_key), is_loop, number)
