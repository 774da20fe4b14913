# Not part of the tests or of CI: run it with `./dev bench [--quick] [ROW…]`.
add_library(regwatch_bench_kit STATIC EXCLUDE_FROM_ALL bench.cpp load.cpp programs.cpp shapes.cpp)
target_link_libraries(regwatch_bench_kit PUBLIC regwatch_options regwatch_test_support regwatch_protocol)

add_executable(regwatch_bench EXCLUDE_FROM_ALL
    main.cpp
    alert_rows.cpp
    client_rows.cpp
    expiry_rows.cpp
    fairness_rows.cpp
    feature_rows.cpp
    history_rows.cpp
    latency_rows.cpp
    memory_rows.cpp
    mqtt_rows.cpp
    rule_rows.cpp
    shape_rows.cpp
    store_rows.cpp
    throughput_rows.cpp
    week_fleet.cpp
    week_outages.cpp
    week_rows.cpp)
target_link_libraries(regwatch_bench PRIVATE regwatch_bench_kit regwatch_client regwatch_history regwatch_judged_fleet)
if(TARGET regwatch)
    add_dependencies(regwatch_bench regwatch)
endif()

add_library(regwatch_week_clock MODULE EXCLUDE_FROM_ALL week_clock.cpp)
target_link_libraries(regwatch_week_clock PRIVATE regwatch_options)
set_target_properties(regwatch_week_clock PROPERTIES AUTOMOC OFF LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
add_dependencies(regwatch_bench regwatch_week_clock)

if(REGWATCH_GUI)
    add_executable(regwatch_window_bench EXCLUDE_FROM_ALL
        window/main.cpp window/probes.cpp window/scenes.cpp window/stage.cpp)
    target_link_libraries(regwatch_window_bench PRIVATE
        regwatch_bench_kit regwatch_app regwatch_embedded_source regwatch_ui)
    add_dependencies(regwatch_window_bench regwatch)
    target_sources(regwatch_bench PRIVATE window_rows.cpp)
    add_dependencies(regwatch_bench regwatch_window_bench)
endif()
