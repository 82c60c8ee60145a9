"""Input past a limit is refused before memory is spent on it."""

import resource

import numpy as np
import pytest
import tifffile
from helpers import run_cli

import autoaam


def limit_memory():
    resource.setrlimit(resource.RLIMIT_DATA, (400 << 20, 400 << 20))


@pytest.mark.parametrize("shape", [(2, 17_000, 17_000), (2_000_001, 8, 8)])
def test_too_many_pixels_or_frames(tmp_path, shape):
    np.lib.format.open_memmap(tmp_path / "a.npy", "w+", np.uint8, shape)
    result = run_cli("build", tmp_path / "a.npy", "-o", tmp_path / "run", preexec_fn=limit_memory)
    assert "past the limit" in result.stderr


def test_a_huge_tiff(tmp_path):
    tifffile.imwrite(tmp_path / "a.tif", shape=(2, 30_000, 30_000), dtype=np.uint8)
    result = run_cli("build", tmp_path / "a.tif", "-o", tmp_path / "run", preexec_fn=limit_memory)
    assert "past the limit" in result.stderr


def test_too_many_vertices():
    points = np.random.default_rng(0).uniform(0, 99, (2, 20_001, 2))
    with pytest.raises(autoaam.Error, match="number of vertices"):
        autoaam.Model.from_landmarks(np.zeros((2, 100, 100)), points)
