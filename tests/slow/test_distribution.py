"""The repaired wheel that .ci/slow builds from an sdist of the last commit."""

import os
import platform
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest
from helpers import DATA, build_cpp_example, check_cpp_example, run_process

from autoaam import synthetic


@pytest.fixture(scope="module")
def wheel():
    (path,) = Path(os.environ["AUTOAAM_DIST"]).glob("repaired/*manylinux*.whl")
    return path


@pytest.fixture(scope="module")
def environment(wheel, tmp_path_factory):
    """A virtual environment with the wheel, and without any extra."""
    directory = tmp_path_factory.mktemp("environment")
    run_process(sys.executable, "-m", "venv", directory)
    run_process(directory / "bin/pip", "install", "-q", wheel)
    return directory


@pytest.fixture(scope="module")
def example(environment, tmp_path_factory):
    cmake_dir = run_process(environment / "bin/autoaam", "--cmake-dir").strip()
    return build_cpp_example(cmake_dir, tmp_path_factory.mktemp("example"))


def test_demo_runs_outside_the_checkout(environment, tmp_path):
    assert "100 ok" in run_process(environment / "bin/autoaam", "demo", cwd=tmp_path)


def test_example_agrees_with_python(example):
    check_cpp_example(example)


@pytest.mark.skipif(platform.machine() != "x86_64", reason="other CPUs have one kernel build")
def test_baseline_kernels_are_selected_without_avx2(environment, example):
    """NumPy is not imported, since its BLAS may be pinned to kernels that need AVX2."""
    emulator = "qemu-x86_64-static", "-cpu", "Nehalem"
    script = "import autoaam; print(autoaam.kernel_name())"
    assert run_process(*emulator, environment / "bin/python", "-c", script) == "baseline\n"
    squares = synthetic.squares(1, 40, seed=1)
    model_path = DATA / "run-v1" / "model.aam"
    output = run_process(*emulator, example, model_path, 40, 40, input=squares.images.tobytes())
    points = np.array(output.split()[2:], float)
    np.testing.assert_allclose(points, squares.points.ravel(), atol=0.4)


def test_wheel_includes_types_licences_and_the_review_page(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = {name.rpartition("/")[2] for name in archive.namelist()}
    assert {"py.typed", "_core.pyi", "_greedy.pyi", "COPYING.MPL2", "LICENSE.MIT"} <= names
    assert {"leaflet.min.js", "leaflet.css", "index.html", "main.js"} <= names


def test_kernel_libraries_export_only_their_tables(environment):
    libraries = list(environment.glob("lib/*/site-packages/autoaam/lib/libautoaam_kernels_*.so"))
    assert libraries
    for library in libraries:
        symbols = run_process("nm", "-D", "--defined-only", library).split()[2::3]
        assert symbols == [library.stem[3:], f"{library.stem[3:]}_network"]
