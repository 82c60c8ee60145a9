"""Resolving the user's paths to input files, and selecting a reader for each."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from .._core import Error
from .atomic_writes import OUTPUT_MARKER, ExportDirectory
from .readers import dicom, still_images, video
from .readers.base import add_error_context
from .readers.nifti import Nifti
from .readers.npy import NumpyFile
from .readers.tiff import Tiff

READERS: dict[str, Any] = {
    **dict.fromkeys(still_images.SUFFIXES, still_images.StillImage),
    **dict.fromkeys(video.SUFFIXES, video.Video),
    **dict.fromkeys((".tif", ".tiff", ".btf", ".tf8", ".lsm", ".stk"), Tiff),
    **dict.fromkeys((".dcm", ".dicom", ".ima"), dicom.Dicom),
    ".nii": Nifti,
    ".npy": NumpyFile,
}
UNSUPPORTED = {
    ".cr2", ".cr3", ".nef", ".arw", ".dng", ".orf", ".raf", ".rw2", ".psd", ".avif", ".jxl",
    ".jp2", ".tga", ".pcx", ".exr", ".czi", ".nd2", ".lif",
}  # fmt: skip


def make_natural_sort_key(name: str) -> list[tuple[str, int]]:
    """A sort key that puts frame2 before frame10."""
    return [
        (text.casefold(), int(digits or -1)) for text, digits in re.findall(r"(\D*)(\d*)", name)
    ]


def select_reader(path: Path) -> Any:
    suffix = ".nii" if path.name.lower().endswith(".nii.gz") else path.suffix.lower()
    if suffix == ".gif" and not still_images.is_animated(path):
        return still_images.StillImage
    if suffix in (".png", ".apng", ".webp") and still_images.is_animated(path):
        return still_images.Animation
    if suffix in READERS:
        return READERS[suffix]
    with add_error_context(path):
        is_dicom = not suffix[1:].isalpha() and path.is_file() and dicom.has_dicom_signature(path)
    return dicom.Dicom if is_dicom else None


def _walk_directory(
    directory: Path, visited: set[Path], exported: frozenset[Path] = frozenset()
) -> Iterator[Path]:
    """List a directory's files recursively, following links, except hidden files and exports."""
    visited.add(directory.resolve())
    with add_error_context(directory):
        # Links come last, so that a link to a directory does not rename its images.
        entries = sorted(os.scandir(directory), key=lambda entry: (entry.is_symlink(), entry.name))
    for entry in entries:
        path = directory / entry.name
        if entry.name.startswith((".", "__MACOSX", "@eaDir")) or path in exported:
            continue
        if not entry.is_dir():
            if entry.is_symlink() and not path.exists():
                raise Error(f"{path}: the symbolic link has no target; repair or remove it")
            yield path
        elif path.resolve() in visited or path.resolve() in directory.resolve().parents:
            continue
        elif not (path / OUTPUT_MARKER).exists():
            yield from _walk_directory(path, visited, exported)
        elif listed := ExportDirectory(path).read_manifest():  # with an empty one, all is output
            yield from _walk_directory(path, visited, exported | {path / name for name in listed})


def _list_files(directory: Path, notes: list[str]) -> list[Path]:
    readers = {path: select_reader(path) for path in _walk_directory(directory, set())}
    # A camera may save each image twice: as a JPEG, and as a raw or HEIC file.
    secondary = {
        path for path in readers if path.suffix.lower() in (*UNSUPPORTED, *still_images.HEIF)
    }
    readable_stems = {
        path.with_suffix("") for path in readers if readers[path] and path not in secondary
    }
    duplicates = {path for path in secondary if path.with_suffix("") in readable_stems}
    for path in sorted(secondary - duplicates):
        if not readers[path]:
            raise Error(
                f"{path}: {path.suffix} files cannot be read; convert them to JPEG, PNG or TIFF"
            )
    files = [path for path in readers if readers[path] and path not in duplicates]
    if not files:
        raise Error(f"{directory}: the directory holds no images or videos")
    # In a directory of still images, a video or an array is assumed to be derived from them.
    stills = [
        path
        for path in files
        if readers[path] not in (video.Video, still_images.Animation, NumpyFile)
    ]
    if len(files) > len(stills) > 1:
        others = [path.name for path in sorted({*files} - {*stills})]
        more = f" and {len(others) - 1} more" * (len(others) > 1)
        notes.append(f"Videos and arrays beside images are left out: {others[0]}{more}.")
        files = stills
    return sorted(files, key=lambda path: (make_natural_sort_key(path.as_posix()), path))


def find_root_directory(paths: Sequence[Path]) -> Path:
    """Return the directory that the files' names are relative to."""
    for path in paths:
        if not path.exists():
            raise Error(f"{path}: there is no such file or directory")
    roots = [os.path.abspath(path if path.is_dir() else path.parent) for path in paths]  # noqa: PTH100
    try:
        return Path(os.path.commonpath(roots))
    except ValueError:
        drives = ", ".join(sorted({Path(root).drive for root in roots}))
        raise Error(f"the inputs must be on one drive, but are on {drives}") from None


def collect_files(paths: Sequence[Path], notes: list[str]) -> list[Path]:
    """Return the input files of `paths`, and append a note on skipped files to `notes`."""
    files = (
        file for path in paths for file in (_list_files(path, notes) if path.is_dir() else [path])
    )
    return list(dict.fromkeys(files))
