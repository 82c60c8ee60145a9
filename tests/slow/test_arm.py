from helpers import check_cpp_tests


def test_the_core_works_on_aarch64(tmp_path):
    check_cpp_tests(
        tmp_path,
        "-DCMAKE_CXX_FLAGS_RELEASE=-O1",
        "-DCMAKE_SYSTEM_NAME=Linux",
        "-DCMAKE_SYSTEM_PROCESSOR=aarch64",
        "-DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc",
        "-DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++",
        "-DCMAKE_CROSSCOMPILING_EMULATOR=qemu-aarch64-static;-L;/usr/aarch64-linux-gnu",
    )
