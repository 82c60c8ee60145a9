"""What the readers of landmark files give, and what the writers take."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from ..._core import Error
from ...datatypes.arrays import Array
from ..atomic_writes import prepare_output_directory
from ..image_output import make_file_name
from ..provenance import Provenance
from .conventions import CONVENTIONS, ImageGeometry, convert_points
from .provenance import HIDDEN, MIRRORED, PREDICTED, REFLECTED, format_comment

MIN_VISIBILITY = 0.5  # a predicted point below this probability is written as not visible


class UnknownFormat(Error):
    """The file is not in any landmark format."""


@dataclass
class FileMetadata:
    """What a file said besides its points, kept so that it can be written back."""

    ids: dict[str, str] = field(default_factory=dict)  # .tps: of the specimens, by image
    curves: list[int] = field(default_factory=list)  # .tps: the number of points in each
    outlines: list[int] = field(default_factory=list)  # the same; their points come last
    lines: list[str] = field(default_factory=list)  # .tem: the rows after the points
    scorer: str = ""  # DeepLabCut's
    individuals: dict[str, str] = field(default_factory=dict)  # DeepLabCut's, by body part
    category: dict[str, Any] = field(default_factory=dict)  # COCO's category record
    # By image, the (x, y) of marks that are flagged as occluded. Moving a mark clears its flag.
    occluded: dict[str, list[list[float]]] = field(default_factory=dict)

    def merge(self, new: FileMetadata) -> FileMetadata:
        """Return these values, overridden by the non-empty ones of `new`."""
        values = {name: value for name, value in vars(new).items() if value}
        values |= {"ids": self.ids | new.ids, "occluded": self.occluded | new.occluded}
        return replace(self, **values)


@dataclass
class Marks:
    """Points on some images: 0-based (x, y), with y down and NaN for a missing point."""

    points: dict[str, Array] = field(default_factory=dict)
    names: list[str] = field(default_factory=list)  # of the points
    scales: dict[str, float] = field(default_factory=dict)  # real length of a pixel, where known
    extras: FileMetadata = field(default_factory=FileMetadata)
    files: list[Path] = field(default_factory=list)  # that they were read from
    notes: list[str] = field(default_factory=list)  # on what was left out or changed
    # By image, (points,) bool. A NaN point is hidden if true, and not listed in the file if false.
    hidden: dict[str, Array] = field(default_factory=dict)
    # By image, (points,) of "manual" or "accepted". An absent image is all manual.
    sources: dict[str, Array] = field(default_factory=dict)
    # By photograph, the points of every object, while its specimens are not yet rows of their own.
    specimens: dict[str, list[Array]] = field(default_factory=dict)


@dataclass(frozen=True)
class LandmarkTable:
    """Points on every image, ready to be written."""

    images: Sequence[str]  # names in the run
    files: Sequence[str]  # what other tools should open
    sizes: Array  # (images, 2): width and height
    points: Array  # (images, points, 2)
    names: Sequence[str]  # of the points
    confidence: Array
    uncertainty: Array  # (images, points), in pixels
    status: Sequence[str]
    trusted: Array  # (images,): false where the points are no more than a guess
    is_reliable: Array  # whether it is probably right
    marked: Array  # (images, points)
    extrapolated: Array  # (points,)
    scales: Array  # (images,): NaN where unknown
    shapes: Array  # (images, vertices, 2): the meshes
    triangles: Array
    provenance: Provenance
    extras: FileMetadata
    # The next four are (images, points). Their defaults follow from `marked`.
    sources: Array = field(default_factory=lambda: np.empty(0))  # manual, accepted or predicted
    hidden: Array = field(default_factory=lambda: np.empty(0))  # whether the user hid the point
    visibility: Array = field(default_factory=lambda: np.empty(0))  # probability of being markable
    is_doubtful: Array = field(default_factory=lambda: np.empty(0))  # by a point's own uncertainty
    is_mirrored: Array = field(default_factory=lambda: np.empty(0))  # (images,)
    scale_unit: str = ""  # of `scales`, if it is known
    reflect_mirrored: bool = False  # whether a .tps file has mirrored specimens reflected
    fill_hidden: bool = False  # whether hidden points are written with predicted coordinates
    portable: bool = False  # whether the output will be moved, and must not refer to image paths

    def __post_init__(self) -> None:
        if not self.sources.size:
            object.__setattr__(self, "sources", np.where(self.marked, "manual", "predicted"))
        if not self.is_mirrored.size:
            object.__setattr__(self, "is_mirrored", np.zeros(len(self.images), bool))
        if not self.hidden.size:
            object.__setattr__(self, "hidden", np.zeros(self.marked.shape, bool))
        if not self.is_doubtful.size:
            object.__setattr__(self, "is_doubtful", np.zeros(self.marked.shape, bool))
        if not self.visibility.size:
            object.__setattr__(self, "visibility", np.where(self.hidden, 0.0, 1.0))

    def get_invisible(self, row: int) -> Array:
        """Return (points,) bool: hidden by the user, or predicted to be invisible."""
        is_unlikely = ~self.marked[row] & (self.visibility[row] < MIN_VISIBILITY)
        return np.asarray(self.hidden[row] | is_unlikely)

    def get_points(self, row: int, keep_invisible: bool = False) -> Array:
        """Return one image's points, with NaN for those that must be written as missing."""
        is_valid = self.marked[row] | self.trusted[row]
        if not (self.fill_hidden or keep_invisible):
            is_valid = is_valid & ~self.get_invisible(row)
        return np.asarray(np.where(is_valid[:, None], self.points[row], np.nan))

    def get_geometry(self, row: int) -> ImageGeometry:
        width, height = self.sizes[row].tolist()
        return ImageGeometry.from_provenance(self.images[row], (width, height), self.provenance)

    def convert_to_format(self, row: int, convention: str, points: Array | None = None) -> Array:
        """Return `points`, by default `get_points(row)`, in the coordinates of a format."""
        points = self.get_points(row) if points is None else points
        return convert_points(points, CONVENTIONS[convention], self.get_geometry(row), to_file=True)

    def get_states(self, row: int) -> list[str]:
        """Return "hidden" or the source for each point of one image."""
        return list(np.where(self.hidden[row], HIDDEN, self.sources[row]).tolist())

    def get_warning_status(self, row: int) -> str | None:
        """Return an image's status, or None if it is ok or has no predicted point."""
        is_reliable = self.is_reliable[row] or PREDICTED not in self.get_states(row)
        return None if is_reliable else self.status[row]

    def get_comment(self, row: int, file_points: Array) -> str:
        handedness = REFLECTED if self.reflect_mirrored else MIRRORED
        flags = self.get_warning_status(row), handedness if self.is_mirrored[row] else None
        status = ", ".join(dict.fromkeys(filter(None, flags)))
        return format_comment(self.get_states(row), file_points, status)

    def get_complete_rows(self) -> list[int]:
        """Return the indices of the images in which every point is located or hidden."""
        is_complete = self.trusted | (self.marked | self.hidden).all(axis=1)
        return list(np.flatnonzero(is_complete).tolist())

    def compute_accuracy_scores(self, row: int) -> Array:
        """Return (points,) from 1 to 0; 0.5 is an uncertainty of a tenth of the mesh's diagonal."""
        tolerance = np.linalg.norm(np.ptp(self.shapes[row], axis=0)) / 10
        return np.asarray(np.nan_to_num(tolerance / (tolerance + self.uncertainty[row])))

    def group_rows(self) -> dict[str, list[int]]:
        """Return the rows of each file: one, or one for each specimen in it."""
        rows: dict[str, list[int]] = {}
        for row, file in enumerate(self.files):
            rows.setdefault(file, []).append(row)
        return rows

    def create_output_paths(
        self, directory: Path, suffix: str, *, by_file: bool = False
    ) -> list[Path]:
        """Create `directory`, and return a path for each image.

        `suffix` replaces the image's own, or is appended if two paths would then be equal. With
        `by_file`, the specimens of a photograph share a path.
        """
        prepare_output_directory(directory, [suffix])
        paths = [(directory / file).with_suffix(suffix) for file in self.files]
        if len(set(paths)) == len(set(self.files) if by_file else paths):
            return paths
        if by_file and len(set(self.files)) < len(paths):
            return [directory / make_file_name(file, suffix) for file in self.files]
        return [directory / make_file_name(name, suffix) for name in self.images]
