from helpers import build_cpp_example, check_cpp_example, run_cli_checked


def test_the_example_builds_against_the_installed_package_and_agrees_with_python(tmp_path):
    check_cpp_example(build_cpp_example(run_cli_checked("--cmake-dir").strip(), tmp_path))
