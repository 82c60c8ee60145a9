"""The same input gives the same result, however it is run."""

import multiprocessing
import os
import platform
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from helpers import DISC, assert_same

import autoaam

SCRIPT = """
import sys, numpy, autoaam
images = autoaam.synthetic.blobs(10, 80, colour=True).images
run = autoaam.build(images, shape_modes=3, appearance_modes=3)
fit = run.model.fit(images[3])
pixels = run.model.decode(fit.shape_params, fit.appearance_params, fit.pose)[0]
points = run.model.mesh.locate([[40, 40], [25, 30], [55, 50]]).place([*run.shapes, fit.shape])
numpy.savez(sys.argv[1], name=autoaam.kernel_name(), points=points, pixels=pixels[20:60, 20:60])
"""


@pytest.mark.parametrize("options", [{}, {"method": "groupwise"}, {"sequence": True, "roi": DISC}])
def test_threads_do_not_change_the_result(clip, options):
    assert_same(*(autoaam.build(clip.images[::2], threads=count, **options) for count in (1, 2)))


@pytest.mark.skipif(
    platform.machine() not in ("x86_64", "AMD64"), reason="other CPUs have one kernel build"
)
@pytest.mark.parametrize("widest", ["avx2", "avx512"])
def test_the_kernel_builds_agree(tmp_path, widest):
    results = []
    for choice in (widest, "baseline"):
        path = tmp_path / f"{choice}-.npz"
        subprocess.run(
            [sys.executable, "-c", SCRIPT, path],
            env=os.environ | {"AUTOAAM_KERNELS": choice},
            check=True,
        )
        with np.load(path) as file:
            results.append(dict(file))
    best, baseline = results
    assert baseline["name"] == "baseline"
    if sys.platform == "linux" and f" {widest}" in Path("/proc/cpuinfo").read_text():
        assert best["name"] == widest
    if best["name"] != widest:
        pytest.skip(f"the CPU lacks {widest}")
    np.testing.assert_allclose(best["points"], baseline["points"], atol=0.02)
    np.testing.assert_allclose(best["pixels"], baseline["pixels"], atol=1)


def build_shapes(images):
    return autoaam.build(images, threads=2).shapes


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_build_is_deterministic_after_fork_and_across_threads(blobs):
    expected = build_shapes(blobs.images[:6])
    for pool in (
        ProcessPoolExecutor(2, multiprocessing.get_context("fork")),
        ThreadPoolExecutor(3),
    ):
        with pool:
            for shapes in pool.map(build_shapes, [blobs.images[:6]] * 3, timeout=120):
                np.testing.assert_array_equal(shapes, expected)
