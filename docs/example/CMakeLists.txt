cmake_minimum_required(VERSION 3.25)
project(Walk LANGUAGES CXX)

find_package(Waymark REQUIRED)
add_executable(walk walk.cpp)
target_link_libraries(walk PRIVATE Waymark::core)
