"""The check that no output replaces an input.

A command, or a call of a public function that writes, is one `Operation`. Its inputs are the files
that it reads, and those that its arguments (a run, a run's model, or marks) were read from.
"""

import os
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import wraps
from pathlib import Path
from typing import Any

lazy from .._core import Error
lazy from ..model import Model
lazy from ..run import Run
lazy from .atomic_writes import ExportDirectory
lazy from .marks import Marks
lazy from .provenance import Provenance


@dataclass
class Operation:
    paths: set[Path] = field(default_factory=set)
    identities: set[tuple[int, int, int]] = field(default_factory=set)
    moved_fingerprints: set[str] = field(default_factory=set)  # of inputs whose path is missing
    exports: dict[Path, ExportDirectory] = field(default_factory=dict)  # the output directories


current_operation: ContextVar[Operation] = ContextVar("current_operation")


def get_operation() -> Operation:
    """Return the current operation, or outside one an empty operation that is not retained."""
    return current_operation.get(Operation())


@contextmanager
def begin_operation(*arguments: object) -> Iterator[None]:
    """Start an operation, or join the current one, with the inputs of `arguments`."""
    with current_operation.set(get_operation()):
        _register_arguments(arguments)
        yield


def _register_arguments(arguments: Iterable[object]) -> None:
    for argument in arguments:
        match argument:
            case Run() | Model():
                register_run_inputs(argument.inputs)
            case Marks():
                register_inputs(argument.files)
            case list() | tuple():
                _register_arguments(argument)


def protect_inputs[**Parameters, Result](
    function: Callable[Parameters, Result],
) -> Callable[Parameters, Result]:
    """Make each call of `function` an operation."""

    @wraps(function)
    def call_protected(*arguments: Parameters.args, **options: Parameters.kwargs) -> Result:
        with begin_operation(*arguments, *options.values()):
            return function(*arguments, **options)

    return call_protected


def compute_fingerprint(path: Path) -> str:
    """Return the size and CRC-32 of the file's content."""
    size = checksum = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            size, checksum = size + len(block), zlib.crc32(block, checksum)
    return f"{size}:{checksum:08x}"


def _get_file_identity(status: os.stat_result) -> tuple[int, int, int]:
    """Return a key that is equal for all links to a file. The time distinguishes reused inodes."""
    return status.st_dev, status.st_ino, status.st_mtime_ns


def register_inputs(paths: Iterable[Path]) -> list[Path]:
    """Add `paths` to the inputs of the current operation, and return the missing ones."""
    operation, missing = get_operation(), []
    for path in paths:
        try:
            operation.identities.add(_get_file_identity(path.stat()))
            operation.paths.add(path.absolute())
        except OSError:
            missing.append(path)
    return missing


def register_run_inputs(inputs: Mapping[str, Any]) -> None:
    """Register the files in a run's `inputs`; by fingerprint if they were moved or renamed."""
    register_inputs(map(Path, inputs.get("paths", [])))
    fingerprints = Provenance.from_inputs(inputs).get_fingerprints()
    missing = register_inputs(fingerprints)
    get_operation().moved_fingerprints.update(fingerprints[path] for path in missing)


def check_replaceable(path: Path) -> None:
    if not path.is_file():
        return
    operation, status = get_operation(), path.stat()
    moved = operation.moved_fingerprints
    if (
        _get_file_identity(status) in operation.identities
        or {path.absolute(), path.resolve()} & operation.paths
        or (
            any(value.startswith(f"{status.st_size}:") for value in moved)
            and compute_fingerprint(path) in moved
        )
    ):
        raise Error(f"{path}: this was read as an input, and would be overwritten; name another")
