"""`FileSource`: the image source for the user's paths."""

import math
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from itertools import chain, groupby
from pathlib import Path
from typing import NamedTuple

from .._core import Error
from ..execution.context import map_in_threads
from ..imaging.source import MAX_IMAGE_COUNT, ImageFilter, Raster, SourceImage, accept_all
from .file_discovery import collect_files, find_root_directory, select_reader
from .input_protection import compute_fingerprint, register_inputs
from .instances import assign_instance_names, mask_other_instances
from .provenance import Provenance, parse_frame_number
from .readers.base import ImageReader, ReadOptions, add_error_context
from .readers.dicom import Dicom
from .readers.dicom_series import select_slice
from .readers.video import Video
from .value_ranges import FULL_SCALE as FULL_SCALE
from .value_ranges import Units

MAX_CACHED_BYTES = 3 << 26  # of decoded video; about a build's other peak memory


class Entry(NamedTuple):
    part: ImageReader
    number: int  # within the part
    position: int  # within the source
    name: str
    starts_clip: bool
    boxes: Sequence[list[float]] = ()  # of the specimens, if the photograph has several
    instance: int = 0


class FileSource:
    def __init__(
        self, paths: Sequence[Path], options: ReadOptions, file_names: Sequence[str] = ()
    ) -> None:
        """`file_names` lists the files to read; by default they are discovered in `paths`."""
        self.label = ", ".join(map(str, paths[:3])) + (", ..." if len(paths) > 3 else "")
        self._threads = options.threads
        self._root = find_root_directory(paths)
        self.options = options
        self.notes: list[str] = []
        files = [self._root / name for name in file_names] or collect_files(paths, self.notes)
        register_inputs(files)
        parts = self._open_files(files)
        self._is_loop = False
        if series := [part for part in parts if isinstance(part, Dicom)]:
            with add_error_context(self.label):
                kept, is_loop, number = select_slice(series, options.slice)
            if len(series) == len(parts):
                parts = list(kept)
                self._is_loop = is_loop
                self.options = replace(options, slice=number)
            else:
                parts = [part for part in parts if not isinstance(part, Dicom)] + [*kept]
        for note, part in {part.note: part for part in reversed(parts) if part.note}.items():
            self.notes.append(f"{part.path.name}: {note}")
        self.sequence = self._is_loop or all(part.count > 1 for part in parts)
        if sum(part.count for part in parts) > MAX_IMAGE_COUNT:
            raise Error(f"{self.label}: past the limit of {MAX_IMAGE_COUNT:,} images or frames")

        window = slice(options.start, options.stop)
        clips = any(part.count > 1 for part in parts)
        self._entries: list[Entry] = []
        self._parts = {
            Path(os.path.relpath(part.path, self._root)).as_posix(): part
            for part in (parts if clips or file_names else parts[window])
        }
        for name, part in self._parts.items():
            prefix = f"{name}:" if len(parts) > 1 else ""
            is_clip = part.count > 1
            if not is_clip and len(boxes := options.instances.get(name, [])) > 1:
                for instance, row_name in enumerate(assign_instance_names(name, boxes)):
                    position = len(self._entries)
                    self._entries.append(Entry(part, 0, position, row_name, False, boxes, instance))
                continue
            if parse_frame_number(name) is not None and isinstance(part, Dicom):
                name += ".dcm"  # or it would be parsed as a frame number
            for index, number in enumerate(range(part.count)[window] if is_clip else range(1)):
                entry_name = f"{prefix}{number}" if is_clip else name
                starts = is_clip and index == 0
                self._entries.append(Entry(part, number, len(self._entries), entry_name, starts))
        self.names: Sequence[str] = [entry.name for entry in self._entries]
        self._first = self._entries[:1]
        self._named: dict[str, Entry] = {}
        self._sizes: dict[tuple[ImageReader, int], tuple[int, int]] = {}
        self._units: Units | None = None

    def _open_files(self, files: list[Path]) -> list[ImageReader]:
        parts: list[ImageReader] = [
            (select_reader(path) or Video)(path, self.options) for path in files
        ]
        for part in (parts := [part for part in parts if part.count]):
            with add_error_context(part.path):
                self.options.check_used(part.uses)
        if not parts:
            raise Error(f"{self.label}: it holds no images")
        return parts

    @property
    def seeks(self) -> bool:
        return all(part.seeks for part in self._parts.values())

    def enable_frame_cache(self) -> None:
        """Decode short video only once, for a caller that reads it several times."""
        parts = (entry.part for entry in self._entries)
        frames = Counter(part for part in parts if isinstance(part, Video))
        if sum(video.frame_bytes * count for video, count in frames.items()) <= MAX_CACHED_BYTES:
            for video in frames:
                video.enable_cache()

    def select_range(self, first: int, stop: int) -> FileSource:
        result = copy(self)
        result._entries, result.names = self._entries[first:stop], self.names[first:stop]
        result._threads, result._parts, result._named, result._sizes = 1, {}, {}, {}
        return result

    def get_provenance(self) -> Provenance:
        def read_metadata(part: ImageReader) -> tuple[str, int, int]:
            orientations = part.read_orientations()
            with add_error_context(part.path):
                return compute_fingerprint(part.path), *orientations

        results = map_in_threads(read_metadata, self._parts.values(), self._threads)
        metadata = dict(zip(self._parts, results, strict=True))
        return Provenance(
            str(self._root),
            {name: value for name, (value, _, _) in metadata.items()},
            orientations={name: tag for name, (_, tag, _) in metadata.items() if tag != 1},
            xmp_orientations={name: tag for name, (_, _, tag) in metadata.items() if tag != 1},
            imagej_calibrations={
                name: list(part.imagej_calibration)
                for name, part in self._parts.items()
                if part.imagej_calibration
            },
            spacings={
                name: list(part.spacing) for name, part in self._parts.items() if part.spacing
            },
            first=self.options.start or 0,
            series=self._is_loop,
            instances={
                name: boxes for name, boxes in self.options.instances.items() if name in metadata
            },
        )

    def get_image_size(self, name: str) -> tuple[int, int]:
        if not self._named:
            self._named = {entry.name: entry for entry in self._entries}
        part, number, *_ = self._named[name]
        key = part, 0 if isinstance(part, Video) else number  # seeking is slow
        if key not in self._sizes:
            self._sizes[key] = next(part.read_rasters([key[1]], 0)).image_size
        return self._sizes[key]

    def read_images(
        self, is_requested: ImageFilter = accept_all, pixels: float = math.inf
    ) -> Iterator[SourceImage]:
        entries = (entry for entry in self._entries if is_requested(entry.position, entry.name))
        files = (
            list(group) for _, group in groupby(entries, lambda entry: (entry.part, entry.instance))
        )
        for stills, run in groupby(files, lambda entries: entries[0].part.count == 1):
            lazy = (self._read_entries(entries, pixels) for entries in run)
            yield from (
                map_in_threads(next, lazy, self._threads) if stills else chain.from_iterable(lazy)
            )

    def _read_entries(self, entries: list[Entry], pixels: float) -> Iterator[SourceImage]:
        part = entries[0].part
        rasters = part.read_rasters([entry.number for entry in entries], pixels)
        for entry, raster in zip(entries, rasters, strict=False):
            if not (self.options.labels or part.is_measured):
                self._units = self._units or self._get_first_units(entry, raster)
                raster = self._units.convert_raster(raster)
            if entry.boxes:
                raster = mask_other_instances(raster, entry.boxes, entry.instance)
            yield SourceImage(entry.position, entry.name, raster, entry.starts_clip)

    def _get_first_units(self, entry: Entry, raster: Raster) -> Units:
        first = self._first[0]
        return Units.from_raster(
            raster if entry == first else next(first.part.read_rasters([first.number], 0))
        )


def read_image(path: Path, labels: bool = False) -> Raster:
    """The first image in a file, at full size. `labels` keeps its values exactly."""
    return next(FileSource([path], ReadOptions(labels=labels)).read_images()).raster
