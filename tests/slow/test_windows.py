from helpers import CMAKE, build_cpp_example, check_cpp_example, check_cpp_tests, run_process

TOOLCHAIN = (
    "-DCMAKE_SYSTEM_NAME=Windows",
    "-DCMAKE_SYSTEM_PROCESSOR=AMD64",
    "-DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc-posix",
    "-DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix",
    "-DCMAKE_CROSSCOMPILING_EMULATOR=wine",
    "-DCMAKE_EXE_LINKER_FLAGS=-static",
)


def test_core_and_example_work_under_wine(tmp_path, monkeypatch):
    monkeypatch.setenv("WINEPREFIX", str(tmp_path / "wine"))
    monkeypatch.setenv("WINEDEBUG", "-all")
    run_process("wine", "wineboot", "--init")
    monkeypatch.setenv("WINEDEBUG", "-all,warn+heap")  # overwrites freed memory
    check_cpp_tests(tmp_path / "build", *TOOLCHAIN, "-DAUTOAAM_AVX512=OFF")
    prefix = tmp_path / "prefix"
    run_process(CMAKE, "--install", tmp_path / "build", "--prefix", prefix)
    example = build_cpp_example(prefix / "lib/cmake/autoaam", tmp_path / "example", *TOOLCHAIN)
    monkeypatch.setenv("WINEPATH", str(prefix / "bin"))
    check_cpp_example(example, "wine", atol=0.02)
