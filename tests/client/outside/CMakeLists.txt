# A project of its own that knows only the installed package. docs/client-library.md shows the same.
cmake_minimum_required(VERSION 3.16)
project(thermostat LANGUAGES CXX)

find_package(regwatch 0.1 REQUIRED)
add_executable(thermostat main.cpp)
target_link_libraries(thermostat PRIVATE regwatch::client)
