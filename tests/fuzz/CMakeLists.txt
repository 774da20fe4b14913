# Not part of the tests or of CI. In a build folder of its own:
#
#   cmake -S . -B build-fuzz -G Ninja -DCMAKE_CXX_COMPILER=clang++-19 -DREGWATCH_FUZZ=ON -DREGWATCH_GUI=OFF
#   cmake --build build-fuzz --target fuzz
#
# runs each target for REGWATCH_FUZZ_SECONDS, and keeps the inputs it finds in the build folder.
option(REGWATCH_FUZZ "Build the libFuzzer targets, and instrument all code for them (needs Clang)" OFF)
if(NOT REGWATCH_FUZZ)
    return()
endif()
set(REGWATCH_FUZZ_SECONDS 120 CACHE STRING "How long the fuzz target runs each fuzzer")

set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
target_compile_options(regwatch_options INTERFACE -O1 -g1 -fsanitize=fuzzer-no-link ${sanitizers})
target_link_options(regwatch_options INTERFACE ${sanitizers})

foreach(name body duration framer guard query)
    add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
    target_link_libraries(${name}_fuzzer PRIVATE regwatch_options regwatch_server)
    target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name})
    list(APPEND runs COMMAND ${name}_fuzzer ${name} -dict=${CMAKE_CURRENT_SOURCE_DIR}/words.dict -max_len=2048
                             -len_control=0 -max_total_time=${REGWATCH_FUZZ_SECONDS})
endforeach()
add_custom_target(fuzz ${runs} USES_TERMINAL)
