cmake_minimum_required(VERSION 3.24)
project(one_image CXX)

find_package(autoaam REQUIRED)
add_executable(one_image main.cpp)
target_link_libraries(one_image PRIVATE autoaam::autoaam)
add_executable(tracking tracking.cpp)
target_link_libraries(tracking PRIVATE autoaam::autoaam)
