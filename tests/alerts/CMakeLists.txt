regwatch_tests(alerts
    TESTS branch_tally_test.cpp delivery_test.cpp flapping_test.cpp alert_queue_test.cpp message_test.cpp
          missing_list_test.cpp mute_test.cpp pacing_test.cpp process_test.cpp
    SOURCES fleet.cpp
    LINKS regwatch_alerts)
add_dependencies(alerts_tests regwatch)

add_test(NAME alerts/prometheus_rules_check
         COMMAND promtool check rules --lint-fatal ${PROJECT_SOURCE_DIR}/resources/prometheus-alerts.yml)
add_test(NAME alerts/prometheus_rules_test
         COMMAND promtool test rules ${CMAKE_CURRENT_SOURCE_DIR}/prometheus_rules_test.yml)
target_compile_definitions(alerts_tests PRIVATE REGWATCH_RESOURCES="${PROJECT_SOURCE_DIR}/resources")
