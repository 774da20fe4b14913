regwatch_tests(notify
    TESTS alertmanager_test.cpp channels_test.cpp configured_test.cpp delivery_test.cpp email_test.cpp
          formats_test.cpp message_test.cpp outbox_test.cpp process_test.cpp
    LINKS regwatch_fleet regwatch_notify)
add_dependencies(notify_tests regwatch)
# Its Command, a process, would hide the registry's from the other files.
set_source_files_properties(configured_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_test(NAME notify/prometheus_rules_check
         COMMAND promtool check rules --lint-fatal ${PROJECT_SOURCE_DIR}/resources/prometheus-alerts.yml)
add_test(NAME notify/prometheus_rules_test
         COMMAND promtool test rules ${CMAKE_CURRENT_SOURCE_DIR}/prometheus_rules_test.yml)
target_compile_definitions(notify_tests PRIVATE REGWATCH_RESOURCES="${PROJECT_SOURCE_DIR}/resources"
                           REGWATCH_MAIL_SERVER="${CMAKE_CURRENT_SOURCE_DIR}/mail_server.py"
                           REGWATCH_FORMAT1_STORE="${PROJECT_SOURCE_DIR}/tests/store/format1/stopped.db")
