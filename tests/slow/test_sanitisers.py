from helpers import CMAKE, build_cpp_example, check_cpp_example, check_cpp_tests, run_process

FLAGS = "-O1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"
# A check as a function call compiles faster than an inlined one.
FLAGS += " --param=asan-instrumentation-with-call-threshold=0"


def test_core_and_example_are_clean_under_asan_and_ubsan(tmp_path):
    options = "-DCMAKE_BUILD_TYPE=None", f"-DCMAKE_CXX_FLAGS={FLAGS}"
    check_cpp_tests(tmp_path / "build", *options, "-DAUTOAAM_AVX512=OFF")
    run_process(CMAKE, "--install", tmp_path / "build", "--prefix", tmp_path / "prefix")
    cmake_dir = next(tmp_path.glob("prefix/lib*/cmake/autoaam"))
    check_cpp_example(build_cpp_example(cmake_dir, tmp_path / "example", *options), atol=0.02)
