cmake_minimum_required(VERSION 3.24...4.1)

file(STRINGS pyproject.toml version_line REGEX "^version = ")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(autoaam VERSION ${version} LANGUAGES C CXX)

if(MSVC)
  message(FATAL_ERROR "The kernels use GCC's vector extensions and options, so cl and clang-cl are "
                      "not supported. Set CMAKE_GENERATOR=Ninja, CC=clang and CXX=clang++.")
endif()

option(AUTOAAM_TESTS "Build the C++ tests" OFF)
option(AUTOAAM_AVX512 "Build the AVX-512 kernels on x86-64" ON)
option(CMAKE_UNITY_BUILD "Compile files in groups: faster for a full build, slower after one edit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
if(APPLE)
  set(origin "@loader_path")
else()
  set(origin "$ORIGIN")
endif()
if(WIN32)
  # There is no RPATH: a DLL is found beside the program or the Python module that needs it.
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endif()
if(MINGW)
  add_link_options(-static)  # Python does not search PATH for the compiler's run-time DLLs
  add_compile_options(-Wa,-mbig-obj)  # a unity build can exceed 32,767 sections
endif()

# A wheel holds an ordinary install tree inside the Python package.
if(SKBUILD)
  set(CMAKE_INSTALL_BINDIR autoaam)
  set(CMAKE_INSTALL_LIBDIR autoaam/lib)
  set(CMAKE_INSTALL_INCLUDEDIR autoaam/include)
endif()
include(GNUInstallDirs)

enable_testing()
add_subdirectory(cpp)

if(SKBUILD)
  find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
  find_package(pybind11 CONFIG REQUIRED)
  pybind11_add_module(_core NO_EXTRAS cpp/bindings/aligner.cpp cpp/bindings/geometry.cpp
                      cpp/bindings/linear_rgb.cpp cpp/bindings/model.cpp cpp/bindings/fitter.cpp cpp/bindings/module.cpp
                      cpp/bindings/matcher.cpp cpp/bindings/instances.cpp cpp/bindings/landmarks.cpp
                      cpp/bindings/network.cpp cpp/bindings/pca.cpp cpp/bindings/scene.cpp cpp/bindings/mesh_fitter.cpp)
  target_link_libraries(_core PRIVATE autoaam)
  target_compile_options(_core PRIVATE -Og)
  set_target_properties(_core PROPERTIES INSTALL_RPATH "${origin}/lib")

  include(UseCython)
  cython_transpile(python/autoaam/_greedy.pyx LANGUAGE C OUTPUT_VARIABLE greedy_source)
  python_add_library(_greedy MODULE "${greedy_source}" WITH_SOABI)
  install(TARGETS _core _greedy DESTINATION autoaam)
  install(DIRECTORY third_party/leaflet DESTINATION autoaam/review)
endif()
