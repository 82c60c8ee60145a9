include(CMakePackageConfigHelpers)
find_package(Threads REQUIRED)

set(vendored "${PROJECT_SOURCE_DIR}/third_party")
add_library(autoaam_settings INTERFACE)
target_include_directories(autoaam_settings INTERFACE include kernels)
target_include_directories(autoaam_settings SYSTEM INTERFACE "${vendored}/eigen" "${vendored}/nlohmann-json")
target_compile_definitions(autoaam_settings INTERFACE EIGEN_DONT_PARALLELIZE AUTOAAM_BUILDING_LIBRARY)
target_compile_options(autoaam_settings INTERFACE -fno-math-errno -fno-trapping-math)
if(CMAKE_UNITY_BUILD)
  # GCC treats the included source files as headers, in which an anonymous namespace is an error.
  target_compile_options(autoaam_settings INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
else()
  target_compile_options(autoaam_settings INTERFACE -Wall -Wextra -Wno-missing-field-initializers)
endif()

add_library(autoaam SHARED)
set_target_properties(autoaam PROPERTIES UNITY_BUILD_MODE GROUP)

# A unity build compiles each group as one translation unit, so the file-local names of a group must
# be distinct. Files that instantiate the same Eigen or JSON templates belong in the same group.
function(add_source_group group)
  list(TRANSFORM ARGN PREPEND src/ OUTPUT_VARIABLE sources)
  target_sources(autoaam PRIVATE ${sources})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
endfunction()

add_source_group(solvers
  alignment/aligner.cpp alignment/data_term.cpp alignment/smoothness_prior.cpp
  alignment/vertex_system.cpp detection/part_match.cpp fitting/fit_level.cpp
  fitting/fit_level_setup.cpp model/pca.cpp model/pca_estimation.cpp support/dense.cpp
  support/quantized_matrix.cpp)
add_source_group(geometry
  alignment/template_update.cpp detection/detector.cpp detection/pose_search.cpp
  features/descriptors.cpp features/filters.cpp features/linear_rgb.cpp features/pyramid.cpp
  geometry/frame.cpp geometry/mesh.cpp geometry/raster.cpp geometry/transforms.cpp geometry/warp.cpp
  model/model.cpp support/dispatch.cpp)
add_source_group(inference
  inference/coder.cpp inference/fitter.cpp inference/free_points.cpp inference/instances.cpp
  inference/mean_detector.cpp inference/mesh_fitter.cpp inference/object_locator.cpp
  inference/pixels.cpp inference/scene.cpp inference/stages.cpp inference/status.cpp
  inference/tracker.cpp)
add_source_group(landmarks
  landmarks/fusion.cpp landmarks/heatmap_modes.cpp landmarks/locator.cpp landmarks/object_frame.cpp
  landmarks/trajectory.cpp network/augmentation.cpp network/loss.cpp network/optimizer.cpp
  network/propagation.cpp network/sampling.cpp network/trainer.cpp)
add_source_group(file_formats
  io/block_quantization.cpp io/model_fields.cpp io/model_file.cpp io/safetensors.cpp)

add_library(autoaam::autoaam ALIAS autoaam)
target_compile_features(autoaam PUBLIC cxx_std_20)
target_include_directories(autoaam PRIVATE src PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_link_libraries(autoaam PRIVATE "$<BUILD_INTERFACE:autoaam_settings>" Threads::Threads)
set_target_properties(autoaam PROPERTIES INSTALL_RPATH "${origin}")

function(add_kernels name)
  set(target autoaam_kernels_${name})
  add_library(${target} SHARED kernels/table.cpp kernels/network/table.cpp)
  target_link_libraries(${target} PRIVATE "$<BUILD_INTERFACE:autoaam_settings>")
  target_compile_definitions(${target} PRIVATE AUTOAAM_KERNEL_NAME="${name}" AUTOAAM_KERNEL_ENTRY=${target}
                                               AUTOAAM_NETWORK_ENTRY=${target}_network)
  target_compile_options(${target} PRIVATE -ffp-contract=fast ${ARGN})
  # Exporting an inline function would let another library bind to its AVX2 copy.
  if(NOT APPLE AND NOT WIN32)
    target_link_options(${target} PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/kernels/exports.map")
  endif()
  target_link_libraries(autoaam PRIVATE ${target})
  install(TARGETS ${target} EXPORT autoaam)
  set(kernel_sets ${kernel_sets} ${name} PARENT_SCOPE)
endfunction()

add_kernels(baseline)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC spills AVX registers with aligned moves, but cannot align the stack on Windows (bug 54412).
    target_compile_options(autoaam_settings INTERFACE -Wa,-muse-unaligned-vector-move)
  endif()
  add_kernels(avx2 -mavx2 -mfma)
  target_compile_definitions(autoaam PRIVATE AUTOAAM_HAS_AVX2)
endif()
if(AUTOAAM_AVX512 AND avx2 IN_LIST kernel_sets)
  # GCC 12 takes the undefined lanes in its own AVX-512 headers for uninitialised values.
  add_kernels(avx512 -mavx512f -mavx512dq -mavx512vl -mavx512bw -mfma -Wno-uninitialized
              $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  # Its fast square root differs from the scalar one, so a result would depend on an array's address.
  target_compile_definitions(autoaam_kernels_avx512 PRIVATE EIGEN_FAST_MATH=0)
  target_compile_definitions(autoaam PRIVATE AUTOAAM_HAS_AVX512)
endif()

set(config_directory "${CMAKE_INSTALL_LIBDIR}/cmake/autoaam")
install(TARGETS autoaam EXPORT autoaam)
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT autoaam NAMESPACE autoaam:: FILE autoaamConfig.cmake DESTINATION "${config_directory}")
write_basic_package_version_file(autoaamConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/autoaamConfigVersion.cmake" DESTINATION "${config_directory}")

if(AUTOAAM_TESTS)
  add_subdirectory(tests)
endif()
