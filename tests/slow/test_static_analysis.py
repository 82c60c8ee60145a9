"""The linters that are too slow for .ci/run, and the release configuration."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor

import cython_cmake
import pybind11
import pytest
from helpers import CMAKE, ROOT, run_process


def test_clang_tidy_reports_nothing(tmp_path):
    """The unity translation units are checked, so Eigen is parsed once for each group of files."""
    run_process(
        *(CMAKE, "-S", ROOT, "-B", tmp_path, "-DSKBUILD=2", "-DAUTOAAM_TESTS=ON"),
        "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
        f"-DPython_EXECUTABLE={sys.executable}",
        f"-Dpybind11_DIR={pybind11.get_cmake_dir()}",
        f"-DCMAKE_MODULE_PATH={cython_cmake.__path__[0]}/cmake",
    )
    commands = json.loads((tmp_path / "compile_commands.json").read_text())
    sources = [command["file"] for command in commands if not command["file"].endswith(".c")]
    assert any("_core" in source for source in sources)
    tidy = "clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}"
    lines = [(*tidy, "-p", tmp_path, source) for source in sources]
    programs = [*ROOT.glob("examples/*/*.cpp"), *ROOT.glob("benchmarks/*/*.cpp")]
    lines.append((*tidy, *programs, "--", "-std=c++20", f"-I{ROOT / 'cpp/include'}"))
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda line: run_process(*line), lines))


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_types_are_valid_on_other_platforms(platform):
    run_process(ROOT / ".ci" / "typecheck", "--platform", platform)


def test_actionlint_accepts_the_release_workflow():
    run_process("actionlint", ROOT / ".github" / "workflows" / "release.yml")


@pytest.mark.parametrize("platform", ["linux", "macos", "windows"])
def test_cibuildwheel_selects_one_wheel_for_each_platform(platform):
    options = "--platform", platform, "--print-build-identifiers"
    (identifier,) = run_process(sys.executable, "-m", "cibuildwheel", *options, cwd=ROOT).split()
    assert identifier.startswith("cp315-")
