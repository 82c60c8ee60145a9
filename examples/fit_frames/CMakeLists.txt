cmake_minimum_required(VERSION 3.24)
project(fit_frames CXX)

find_package(autoaam REQUIRED)
add_executable(fit_frames main.cpp)
target_link_libraries(fit_frames PRIVATE autoaam::autoaam)
