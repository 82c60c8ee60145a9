from pathlib import Path

from helpers import DATA, ROOT, run_process

from autoaam import _core


def test_installed_library_refuses_or_fits_1500_damaged_copies_of_each_model(tmp_path):
    package = Path(_core.__file__).parent
    run_process(
        *("c++", "-std=c++20", "-DAUTOAAM_SKIP_STATUS=77", f"-I{package / 'include'}"),
        *ROOT.glob("cpp/tests/*.cpp"),
        *(f"-L{package / 'lib'}", f"-Wl,-rpath,{package / 'lib'}", "-lautoaam"),
        *("-o", tmp_path / "core_tests"),
    )
    models = DATA / "run-v1" / "model.aam", DATA / "run-v2" / "model.aam"
    assert ", 0 failed" in run_process(tmp_path / "core_tests", *models, 1500, cwd=tmp_path)
