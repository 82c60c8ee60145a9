"""Atomic file writes, and directories of exported files."""

import json
import os
import secrets
import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path, PurePath

from .._core import Error
from ..annotations.store import STORE_FILE
from .input_protection import (
    check_replaceable,
    compute_fingerprint,
    current_operation,
    get_operation,
)
from .readers.still_images import IMAGE_SUFFIXES

RUN_FILE = "run.npz"
RUN_FILES = ("model.aam", "codes.csv", "report.html", RUN_FILE)
LEGACY_REVIEW_FILE = "review.json"  # where release 0.2.0 kept the marks of a review
CROSS_VALIDATION_FILE = ".autoaam-cross-validation.json"  # a cache, in the run directory
RESERVED_NAMES = (*RUN_FILES, STORE_FILE, f"{STORE_FILE}-journal", LEGACY_REVIEW_FILE)
OUTPUT_MARKER = ".autoaam"  # in a directory of exports, so that they are never read back as input
EXPORTED_IMAGE_SUFFIXES = (*IMAGE_SUFFIXES, "areas.csv")  # the table goes with masks


@contextmanager
def report_write_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Error(f"{path}: cannot be written: {error.strerror or error}") from error


def sync_file(path: Path) -> None:
    with path.open("r+b") as file:  # Windows flushes only a file that is open for writing
        os.fsync(file.fileno())


def is_contained_path(name: str) -> bool:
    """Return whether `directory / name` is inside `directory`, under this platform's path rules."""
    path = PurePath(name)
    return not path.anchor and ".." not in path.parts


def _check_not_reserved(path: Path) -> None:
    if path.name.casefold() in RESERVED_NAMES and any(
        path.with_name(name).exists() for name in (RUN_FILE, STORE_FILE)
    ):
        raise Error(f"{path}: this is a file of a run, and would be overwritten; name another")


@contextmanager
def replace_atomically(path: Path) -> Iterator[Path]:
    """Yield a temporary path, which replaces `path` only if the block raises no exception.

    Every output passes here, so that none can replace an input or a file of a run. A symbolic link
    is written through, and an existing file keeps its mode.
    """
    if path.exists() and not path.is_file() and not path.is_dir():  # such as /dev/stdout
        yield path
        return
    with report_write_errors(path):
        path.parent.mkdir(parents=True, exist_ok=True)  # first, as "new/../a" may be an input
        check_replaceable(path)
        target = path.resolve()
        _check_not_reserved(target)
        partial = target.with_name(f".{secrets.token_hex(4)}.{path.name}")
        export = _find_export(path)
        if (
            export
            and path.exists()
            and export.get_relative_name(path) not in export.read_manifest()
        ):
            raise Error(f"{path}: this is no earlier export, and would be overwritten; move it")
        try:
            if target.is_file():  # the content is never more widely readable than before
                partial.touch(0o600)
            yield partial
            if target.is_file():
                shutil.copymode(target, partial)
            if export:
                export.add({export.get_relative_name(path): compute_fingerprint(partial)})
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with replace_atomically(path) as partial:
        partial.write_text(text, encoding="utf-8", errors="replace", newline="")


@dataclass(frozen=True)
class ExportDirectory:
    """A directory of exported files. Its marker file lists them, one JSON line each."""

    directory: Path
    suffixes: Collection[str] = ()  # of the files that this export writes

    def get_relative_name(self, path: Path) -> str:
        return path.absolute().relative_to(self.directory).as_posix()

    def has_suffix(self, name: str) -> bool:
        return name.lower().endswith(tuple(self.suffixes))

    def read_manifest(self) -> dict[str, str]:
        """The fingerprint of each file that was exported, by name."""
        files: dict[str, str] = {}
        for line in (self.directory / OUTPUT_MARKER).read_bytes().splitlines():
            with suppress(ValueError, TypeError):  # a full disk truncated the line
                files.update(json.loads(line))
        return {name: value for name, value in files.items() if is_contained_path(name)}

    def add(self, files: dict[str, str], mode: str = "a") -> None:
        with (self.directory / OUTPUT_MARKER).open(mode) as marker:
            marker.write(json.dumps(files) + "\n")

    def clear(self) -> None:
        """Remove the earlier files of this kind: all of them, or none."""
        manifest = self.read_manifest()
        stale = [
            name for name in manifest if self.has_suffix(name) and (self.directory / name).is_file()
        ]
        for name in stale:
            check_replaceable(path := self.directory / name)
            if compute_fingerprint(path) != manifest[name]:
                raise Error(
                    f"{path}: it was edited since it was exported, and would be lost; "
                    "name another directory"
                )
        for name in stale:
            (self.directory / name).unlink()
            with suppress(OSError):  # the directory is not empty
                os.removedirs((self.directory / name).parent)
        self.add(
            {name: value for name, value in manifest.items() if not self.has_suffix(name)}, "w"
        )


def _find_export(path: Path) -> ExportDirectory | None:
    exports = map(get_operation().exports.get, path.absolute().parents)
    return next((export for export in exports if export and export.has_suffix(path.name)), None)


def check_output_directory(path: Path) -> None:
    """Refuse a directory that has files and is not an earlier export."""
    if path.exists() and not (path / OUTPUT_MARKER).exists():
        with report_write_errors(path):
            has_files = any(not file.name.startswith(".") for file in path.iterdir())
        if has_files:
            raise Error(
                f"{path}: the directory holds other files, which could be overwritten; "
                "name a new one"
            )


def prepare_output_directory(
    path: Path, suffixes: Collection[str] = EXPORTED_IMAGE_SUFFIXES, *, shared: bool = False
) -> Path:
    """Make a directory for many files whose names end in `suffixes`, and remove the earlier ones.

    Raise Error if it contains unrelated files, unless `shared` is true.
    """
    export = ExportDirectory(path.absolute(), suffixes)
    current_operation.get().exports[export.directory] = export  # raises outside an operation
    with report_write_errors(path):
        path.mkdir(parents=True, exist_ok=True)
        if not shared:
            check_output_directory(path)
        (path / OUTPUT_MARKER).touch()
        export.clear()
    return path
