"""Starts the review server for tests."""

import subprocess
import sys
import time
from contextlib import contextmanager


def wait_until(condition, timeout=120):
    """Poll `condition` until it is true. `timeout`, in seconds, only prevents a hang."""
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result


@contextmanager
def serve_review(*arguments, **options):
    """Yield the process of `autoaam review`, and the URL that it prints."""
    line = [sys.executable, "-m", "autoaam", "review", *map(str, arguments), "--no-browser"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process, process.stdout.readline().strip()
        finally:
            process.kill()
