regwatch_tests(notify
    TESTS delivery_test.cpp message_test.cpp process_test.cpp
    LINKS regwatch_fleet regwatch_notify)
add_dependencies(notify_tests regwatch)

add_test(NAME notify/prometheus_rules_check
         COMMAND promtool check rules --lint-fatal ${PROJECT_SOURCE_DIR}/resources/prometheus-alerts.yml)
add_test(NAME notify/prometheus_rules_test
         COMMAND promtool test rules ${CMAKE_CURRENT_SOURCE_DIR}/prometheus_rules_test.yml)
target_compile_definitions(notify_tests PRIVATE REGWATCH_RESOURCES="${PROJECT_SOURCE_DIR}/resources")
