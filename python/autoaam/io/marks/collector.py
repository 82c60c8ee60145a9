"""From the numbers in landmark files to points in the pixels of the run's images."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import numpy as np

from ..._core import Error
from ...annotations.editing import normalize_point_name
from ...datatypes.arrays import Array
from ...imaging.source import check_on_image
from ..instances import find_instance, split_instance_name
from ..name_matching import ImageNameIndex
from ..provenance import parse_frame_number
from .common import Marks
from .conventions import CONVENTIONS, Convention, ImageGeometry, Size, convert_points
from .curves import orient_curves
from .extracted_frames import ExtractedFrame, FrameLocation, locate_frames
from .provenance import ACCEPTED, HIDDEN, MANUAL, PREDICTED

EXTRACTED_SUFFIXES = (".png", ".jpg", ".jpeg", ".tif", ".tiff", ".bmp")
MAX_COORDINATE = 1e7
SEVERAL_OBJECTS_HINT = "a model follows one object in each image, unless --max-instances is given"


class Point(NamedTuple):
    """A point in a file's coordinates, which are NaN if it is hidden."""

    x: float
    y: float
    state: str = MANUAL
    is_occluded: bool = False  # located, but flagged as not visible


@dataclass
class ImageRecord:
    """What the files state about one image."""

    name: str  # for messages
    convention: Convention
    points: dict[str, Point] = field(default_factory=dict)
    size: Size | None = None
    scale: float = math.nan  # physical length of a pixel
    specimen_id: str = ""

    def set_size(self, width: float | str | None, height: float | str | None) -> None:
        if width and height and float(width) > 0 and float(height) > 0:
            self.size = float(width), float(height)


class SpecimenKey(NamedTuple):
    """One of the objects in a photograph. Its position decides which row it is."""

    image: str
    path: Path
    number: int  # within the landmark file


RecordKey = str | ExtractedFrame | SpecimenKey


def _is_index(name: str) -> bool:
    return name.isdecimal() and len(name) < 10


class Collector:
    """Gathers points by image and by name, so that the order of rows never matters."""

    def __init__(
        self,
        name_index: ImageNameIndex,
        origin: int | None,
        y_axis: str | None,
        directory: Path | None,
    ) -> None:
        """`directory` is the one that the user gave in place of a file."""
        self.name_index, self.directory, self.result = name_index, directory, Marks()
        self._options = {"origin": origin, "y_axis": y_axis}
        self._path, self._convention = Path(), CONVENTIONS["csv"]
        self._records: dict[RecordKey, ImageRecord] = {}
        self._keys: dict[tuple[str, int | None], RecordKey] = {}  # cached for one file
        self._names: dict[str, None] = {}
        self._list_length: int | None = None
        self._predicted_count = 0
        self._prediction_evidence = ""

    def start_file(self, path: Path, convention: str, prediction_evidence: str = "") -> None:
        """Start a file. `prediction_evidence` tells the user how it identifies predictions."""
        self._path, self._keys = path, {}
        self._convention = CONVENTIONS[convention].apply_options(**self._options)
        self._prediction_evidence = prediction_evidence or "the file records them as predicted"

    def get_record(
        self, name: str, directory_depth: int | None = None, specimen: int = 0
    ) -> ImageRecord:
        """Return the record of the image that the file calls `name`. See `ImageNameIndex.match`.

        `specimen` distinguishes the objects of a file, where an image can have several.
        """
        if (name, directory_depth) not in self._keys:
            self._keys[name, directory_depth] = self._find_key(name, directory_depth)
        key = self._keys[name, directory_depth]
        if isinstance(key, SpecimenKey):
            key, label = key._replace(number=key.number or specimen), key.image
        else:
            label = key if isinstance(key, str) else key.path.name
        if key not in self._records:
            self._records[key] = ImageRecord(label, self._convention)
        return self._records[key]

    def _find_key(self, name: str, depth: int | None) -> RecordKey:
        name_index, number = self.name_index, 0
        if frame := self._find_extracted_frame(name, depth):
            return frame
        if name_index.instances or name_index.expects_instances:
            file, number = split_instance_name(name)
            # A file's own name may contain a number sign too.
            name, number = (file, number) if PurePosixPath(file).suffix else (name, 0)
        image = name_index.match_image(name, depth)
        if image in name_index.instances or name_index.expects_instances:
            return SpecimenKey(image, self._path, number)
        return image

    def get_frame_record(self, number: int, clip: str = "") -> ImageRecord:
        """Return the record of a frame, by its `number` in the format's own numbering."""
        index = number - self._convention.first_frame
        return self.get_record(f"{clip}:{index}" if clip else str(index))

    def get_sidecar_record(self, path: Path) -> ImageRecord:
        """Return the record of the image that the file at `path` is named after."""
        depth = len(path.relative_to(self.directory or path.parent).parts) - 1
        return self.get_record(str(path), depth)

    def _find_extracted_frame(self, name: str, depth: int | None) -> ExtractedFrame | None:
        """Return the image file that `name` refers to, if it exists and is named after a frame."""
        if not (self.name_index.has_clips and self.name_index.provenance.files):
            return None
        given = PurePosixPath(name.replace("\\", "/"))
        if given.suffix.lower() in EXTRACTED_SUFFIXES:
            directory = self._path.absolute().parent
            candidates = [directory / given, directory / given.name]
            if len(given.parts) > 1:  # the file may be in the project's root, or in labeled-data
                candidates.insert(1, directory.joinpath(*given.parts[-2:]))
                candidates.append(directory.joinpath(*given.parts[-3:]))
        elif depth is not None:
            candidates = [Path(name).with_suffix(suffix) for suffix in EXTRACTED_SUFFIXES]
        else:
            return None
        path = next(filter(Path.is_file, candidates), None)
        if path is None:
            return None
        try:
            image, offset = self.name_index.match(name, depth), 0
        except Error:  # with numbering from 1, the last number is past the end
            image, offset = self.name_index.match(name, depth, first_frame=1), 1
        if (number := parse_frame_number(image)) is None:
            return None
        return ExtractedFrame(path, image.removesuffix(str(number)), number + offset)

    def add_names(self, names: Iterable[str]) -> None:
        self._names.update(dict.fromkeys(str(int(n)) if _is_index(n) else n for n in names))

    def skip_predictions(self, point_count: int) -> None:
        self._predicted_count += point_count

    def add_point(self, record: ImageRecord, name: str, point: Point) -> None:
        name, (x, y, state, _) = str(int(name)) if _is_index(name) else name, point
        if not name:
            raise Error(f"a point of {record.name} has no name or number")
        if math.isnan(x) != math.isnan(y) or max(abs(x), abs(y)) > MAX_COORDINATE:
            raise Error(
                f"point {name} of {record.name} is at ({x}, {y}); it needs two pixel coordinates, "
                "or none"
            )
        self._names[name] = None
        if state == PREDICTED:
            self.skip_predictions(not math.isnan(x))
            return
        if state == HIDDEN:
            point = Point(math.nan, math.nan)
        earlier = record.points.get(name)
        if earlier is None or math.isnan(earlier.x):
            record.points[name] = point
        elif not math.isnan(point.x) and earlier[:2] != point[:2]:
            raise Error(
                f"point {name} of {record.name} is given twice, at different positions; "
                f"{SEVERAL_OBJECTS_HINT}"
            )

    def add_row(self, record: ImageRecord, names: Sequence[str], points: Sequence[Point]) -> None:
        """Add a row that has a cell for every point. An empty row means not annotated."""
        self.add_names(names)
        if not all(math.isnan(point.x) and math.isnan(point.y) for point in points):
            for name, point in zip(names, points, strict=True):
                self.add_point(record, name, point)

    def add_list(self, record: ImageRecord, points: Sequence[Point]) -> None:
        """Add points that only their order identifies, so that every image needs all of them."""
        if self._list_length not in (None, len(points)):
            raise Error(
                f"{record.name} has {len(points)} points, but earlier images have "
                f"{self._list_length}"
            )
        self._list_length = len(points)
        self.add_row(record, [str(index) for index in range(len(points))], points)

    def add_labelled(
        self, record: ImageRecord, labels: Sequence[str], points: Sequence[Point]
    ) -> None:
        """Add points by label, or by order if all have the same label."""
        if len(set(labels)) == 1 < len(labels):
            self.add_list(record, points)
        else:
            for label, point in zip(labels, points, strict=True):
                self.add_point(record, label, point)

    def create_marks(self) -> Marks:
        """Convert the collected points, and return the result."""
        self._merge_spellings()
        result = self.result
        result.names = list(self._names)
        if all(map(_is_index, result.names)):
            result.names.sort(key=int)
        for record in self._records.values():
            _drop_placeholders(record)
        locations = self._locate_extracted_frames()
        is_in_corner = []
        for key, record in self._records.items():
            if isinstance(key, str):
                image, location = key, None
            elif isinstance(key, SpecimenKey):
                if not (image := self._assign_specimen(key.image, record)):
                    continue
                location = None
            elif location := locations.get(key):
                image = location.image
            else:
                continue
            if record.scale > 0:
                result.scales[image] = record.scale
            if record.specimen_id:
                result.extras.ids[image] = record.specimen_id
            if record.points:
                is_in_corner.append(self._store_record(image, record, location))
        if is_in_corner and all(is_in_corner):
            raise Error(
                "the coordinates are not in pixels: all lie in one corner of their images; save "
                "them without a scale (in ImageJ: Analyze, Set Scale; in geomorph: use the file "
                "that was digitised)"
            )
        if self._predicted_count:
            summary = f"{self._predicted_count} predicted points ({self._prediction_evidence})"
            if not result.points:
                raise Error(f"it holds only {summary}, and predictions are never used as marks")
            result.notes.append(f"Ignored {summary}: predictions are never used as marks.")
        if not result.points:
            raise Error("it holds no points")
        return orient_curves(result)

    def _assign_specimen(self, image: str, record: ImageRecord) -> str:
        """Return the row of an object in `image`, or "" if it is not to be stored."""
        listed = [record.points.get(name, Point(math.nan, math.nan)) for name in self.result.names]
        boxes = self.name_index.instances.get(image, {})
        size = self.name_index.get_image_size(next(iter(boxes), image))
        geometry = ImageGeometry.from_provenance(image, size, self.name_index.provenance)
        points, _ = _convert_record(np.reshape([p[:2] for p in listed], (-1, 2)), record, geometry)
        if np.isnan(points).all():
            if record.scale > 0:  # an unmarked specimen can state its photograph's scale
                self.result.scales.setdefault(next(iter(boxes), image), record.scale)
            return ""
        if not boxes:  # the specimens are not detected yet, so the first one represents the image
            self.result.specimens.setdefault(image, []).append(points)
            return "" if image in self.result.points else image
        if (name := find_instance(boxes, points)) is None:
            raise Error(
                f"the marks of an object in {image} are in none of its {len(boxes)} boxes; to add "
                "the specimen, give these marks to `autoaam build` with --max-instances"
            )
        if name in self.result.points:
            raise Error(f"two marked objects are in the box of {name}")
        return name

    def _merge_spellings(self) -> None:
        """Merge names that differ in case or Unicode form, unless one image has both."""
        spellings = defaultdict(list)
        for name in self._names:
            spellings[normalize_point_name(name)].append(name)
        for names in (names for names in spellings.values() if len(names) > 1):
            uses = [
                (record, [name for name in names if name in record.points])
                for record in self._records.values()
            ]
            if any(len(used) > 1 for _, used in uses):
                continue
            counts = Counter(name for _, used in uses for name in used)
            common_name = max(names, key=counts.__getitem__)
            for record, used in uses:
                if used:
                    record.points[common_name] = record.points.pop(used[0])
            self._names = {common_name if name in names else name: None for name in self._names}

    def _locate_extracted_frames(self) -> dict[ExtractedFrame, FrameLocation]:
        groups = defaultdict(list)
        for key, record in self._records.items():
            if isinstance(key, ExtractedFrame) and record.points:
                # DeepLabCut's img003.png and FFmpeg's frame004.png may share a directory.
                pattern = key.path.stem.rstrip("0123456789")
                groups[key.clip_prefix, key.path.parent, pattern].append(key)
        locations: dict[ExtractedFrame, FrameLocation] = {}
        for frames in groups.values():
            locations |= locate_frames(frames, self.name_index, self.result.notes)
        return locations

    def _store_record(
        self, image: str, record: ImageRecord, location: FrameLocation | None
    ) -> bool:
        """Add one image to the result. Return whether its coordinates seem to be physical units."""
        result, size = self.result, self.name_index.get_image_size(image)
        listed = [record.points.get(name, Point(math.nan, math.nan)) for name in result.names]
        coordinates = np.array([point[:2] for point in listed], float)
        if location is None:
            geometry = ImageGeometry.from_provenance(image, size, self.name_index.provenance)
            points, is_in_corner = _convert_record(coordinates, record, geometry)
        else:
            geometry = ImageGeometry(record.name, location.size)
            points, is_in_corner = _convert_record(coordinates, record, geometry)
            zoom = np.divide(location.region[2:], location.size)
            points = (points + 0.5) * zoom - 0.5 + location.region[:2]
        check_on_image(image, points, size)
        if image in result.points and not np.array_equal(result.points[image], points, True):
            raise Error(f"frame {image} is given twice, with different marks; one is {record.name}")
        result.points[image] = points
        result.hidden[image] = np.isnan(points[:, 0]) & [n in record.points for n in result.names]
        result.sources[image] = np.array(
            [ACCEPTED if point.state == ACCEPTED else MANUAL for point in listed]
        )
        if (is_occluded := np.array([point.is_occluded for point in listed])).any():
            result.extras.occluded[image] = points[is_occluded].tolist()
        return is_in_corner


def create_points(coordinates: Array, states: Sequence[str] | None = None) -> list[Point]:
    """Return a `Point` for each row of (points, 2). They are manual by default."""
    rows = zip(coordinates.tolist(), states or [MANUAL] * len(coordinates), strict=True)
    return [Point(x, y, state) for (x, y), state in rows]


def _drop_placeholders(record: ImageRecord) -> None:
    """Tools write 0 0 for a point that is not marked yet. One among others may be a corner."""
    zero_names = [name for name, point in record.points.items() if point[:2] == (0, 0)]
    if len(zero_names) >= min(2, sum(not math.isnan(point.x) for point in record.points.values())):
        for name in zero_names:
            del record.points[name]


def _convert_record(
    coordinates: Array, record: ImageRecord, image: ImageGeometry
) -> tuple[Array, bool]:
    """Return the converted points, and whether all lie in the corner at the file's origin."""
    is_located = np.isfinite(coordinates[:, 0])
    has_fractions = is_located.sum() > 1 and bool((coordinates[is_located] % 1).any())

    def convert(geometry: ImageGeometry) -> tuple[Array, bool, bool]:
        points = convert_points(
            np.vstack([coordinates, (0, 0)]), record.convention, geometry, stated_size=record.size
        )
        located = points[:-1][is_located]
        extents = np.abs(located - points[-1]) / image.size
        is_in_corner = has_fractions and bool((extents < record.convention.min_extent).all())
        is_inside = ((located >= -1) & (located <= image.size)).all(axis=1)
        return points[:-1], is_in_corner, 2 * int(is_inside.sum()) > len(is_inside)

    points, is_in_corner, is_inside = convert(image)
    if record.convention.units == "imagej" and (is_in_corner or not is_inside):
        # The user may have removed the image's scale before measuring.
        pixel_points, pixels_in_corner, pixels_inside = convert(replace(image, calibration=None))
        if pixels_inside and not pixels_in_corner:
            return pixel_points, False
    return points, is_in_corner
