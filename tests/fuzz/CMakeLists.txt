# Not part of the tests or of CI: `./dev fuzz` runs each target, and keeps what it finds in the build folder.
option(REGWATCH_FUZZ "Build the libFuzzer targets, and instrument all code for them (needs Clang)" OFF)
set(fuzzers body config duration framer guard log mcp mqtt page query reply tagged typed)
set(libraries regwatch_options regwatch_server regwatch_cli regwatch_mqtt regwatch_notify regwatch_fleet)
if(NOT REGWATCH_FUZZ)
    # Never built: it puts the fuzzers into the compilation database, where clang-tidy finds them.
    list(TRANSFORM fuzzers APPEND _fuzzer.cpp)
    add_library(fuzzers_for_lint OBJECT EXCLUDE_FROM_ALL ${fuzzers})
    target_link_libraries(fuzzers_for_lint PRIVATE ${libraries})
    set_target_properties(fuzzers_for_lint PROPERTIES UNITY_BUILD OFF)
    return()
endif()
set(REGWATCH_FUZZ_SECONDS 120 CACHE STRING "How long the fuzz target runs each fuzzer")

set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
target_compile_options(regwatch_options INTERFACE -O1 -g1 -fsanitize=fuzzer-no-link ${sanitizers})
target_link_options(regwatch_options INTERFACE ${sanitizers})

foreach(name IN LISTS fuzzers)
    add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
    target_link_libraries(${name}_fuzzer PRIVATE ${libraries})
    target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name})
    # Where chance would take long to hit on a valid input, seeds/NAME has some to start from.
    file(GLOB seeds ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name})
    list(APPEND runs COMMAND ${name}_fuzzer ${name} ${seeds} -dict=${CMAKE_CURRENT_SOURCE_DIR}/words.dict
                             -max_len=2048 -len_control=0 -max_total_time=${REGWATCH_FUZZ_SECONDS})
endforeach()
target_sources(mqtt_fuzzer PRIVATE ../mqtt/judged_fleet.cpp)
add_custom_target(fuzz ${runs} USES_TERMINAL)
