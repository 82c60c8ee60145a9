"""The finished stages of a long build, kept on disk so that it can resume."""

import hashlib
import shutil
import zipfile
from pathlib import Path
from typing import Any

import numpy as np

from ..datatypes.arrays import Array
from .atomic_writes import replace_atomically

DIRECTORY_NAME = ".autoaam-progress"
MIN_CHECKPOINT_IMAGES = 1000  # a smaller build is faster to repeat


class Checkpoint:
    """`identity` must change with the files, the options and the release."""

    def __init__(self, run_directory: Path, identity: bytes) -> None:
        self._directory = run_directory / DIRECTORY_NAME / hashlib.sha256(identity).hexdigest()[:24]

    def load_arrays(self, name: str) -> dict[str, Array] | None:
        try:
            with (self._directory / f"{name}.npz").open("rb") as handle, np.load(handle) as file:
                return dict(file)
        except OSError, ValueError, EOFError, zipfile.BadZipFile:
            return None  # it is missing, or truncated by a crash

    def save_arrays(self, name: str, arrays: dict[str, Any]) -> None:
        with replace_atomically(self._directory / f"{name}.npz") as partial:
            np.savez(partial, **arrays)


def discard_checkpoint(run_directory: Path) -> None:
    shutil.rmtree(run_directory / DIRECTORY_NAME, ignore_errors=True)
