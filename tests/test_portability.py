"""Behaviour that differs between operating systems. These tests run on each of them."""

import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import PureWindowsPath

import numpy as np
import pytest

import autoaam
from autoaam.annotations.store import STORE_FILE
from autoaam.io import atomic_writes, locking


@pytest.mark.parametrize("lock_file", list(dict.fromkeys([locking.LOCK_FILE, ".autoaam-lock"])))
def test_directory_lock_serialises_writers(tmp_path, monkeypatch, lock_file):
    monkeypatch.setattr(locking, "LOCK_FILE", lock_file)
    (counter := tmp_path / "counter").write_text("0")
    barrier = threading.Barrier(4)

    def increment_counter(_):
        barrier.wait()
        for _ in range(20):
            with locking.lock_directory(tmp_path):
                counter.write_text(str(int(counter.read_text()) + 1))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(increment_counter, range(4)))
    assert counter.read_text() == "80"


@pytest.mark.parametrize("name", ["C:a.csv", "C:/a.csv", r"\a.csv", r"a\..\..\b", "//host/share/a"])
def test_windows_paths_outside_a_directory_are_detected(monkeypatch, name):
    monkeypatch.setattr(atomic_writes, "PurePath", PureWindowsPath)
    assert not atomic_writes.is_contained_path(name)
    assert atomic_writes.is_contained_path("labels/a..csv")


def test_run_is_replaced_under_a_path_with_uri_and_non_ascii_characters(blob_run, tmp_path):
    run_directory = tmp_path / "翅 #1 100%41&"
    for _ in range(2):
        blob_run.save(run_directory)
    assert (run_directory / STORE_FILE).is_file()
    np.testing.assert_array_equal(autoaam.open_run(run_directory).shapes, blob_run.shapes)


def test_tracker_can_be_shared_between_threads(blobs, blob_run):
    tracker = autoaam.Tracker(blob_run.model)

    def track_image(index):
        tracker.reset(blob_run.shapes[0] if index % 2 else None)
        return tracker.track(blobs.images[0]).shape

    with ThreadPoolExecutor(4) as pool:
        shapes = list(pool.map(track_image, range(60)))
    assert np.abs(np.subtract(shapes, blob_run.shapes[0])).mean(axis=(1, 2)).max() < 1
