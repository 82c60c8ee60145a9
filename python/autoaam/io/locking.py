"""An exclusive lock on a directory, between threads and processes."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

lazy from filelock import lock_descriptor

# POSIX locks the directory itself, which needs no write permission and leaves no file.
# Windows cannot lock a directory.
LOCK_FILE = ".autoaam-lock" if sys.platform == "win32" else None


@contextmanager
def lock_directory(directory: Path) -> Iterator[None]:
    """Wait for the lock on `directory`, and hold it until the block exits.

    The block runs without the lock on a file system that has no locks, as on some clusters, and in
    a read-only directory that lacks its `LOCK_FILE`.
    """
    with ExitStack() as stack:
        try:
            if LOCK_FILE:
                descriptor = os.open(directory / LOCK_FILE, os.O_RDONLY | os.O_CREAT, 0o666)
            else:
                descriptor = os.open(directory, os.O_RDONLY)
        except PermissionError:
            if not LOCK_FILE:
                raise
        else:
            stack.callback(os.close, descriptor)
            with suppress(OSError):
                lock_descriptor(descriptor)
        yield
