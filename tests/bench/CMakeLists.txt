# Not part of the tests or of CI: run it with `./dev bench [--quick] [ROW…]`.
add_executable(regwatch_bench EXCLUDE_FROM_ALL
    bench.cpp load.cpp main.cpp programs.cpp
    expiry_rows.cpp
    latency_rows.cpp
    memory_rows.cpp
    soak_rows.cpp
    throughput_rows.cpp)
target_link_libraries(regwatch_bench PRIVATE regwatch_options regwatch_test_support regwatch_wire)
if(TARGET regwatch)
    add_dependencies(regwatch_bench regwatch)
endif()
