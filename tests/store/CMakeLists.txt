regwatch_tests(store
    TESTS address_test.cpp backup_test.cpp checkpoint_test.cpp command_log_test.cpp crash_test.cpp
          format1_test.cpp format2_test.cpp kill_test.cpp lasting_trouble_test.cpp redis_clock_test.cpp
          redis_outage_test.cpp redis_store_test.cpp sentinel_test.cpp several_servers_test.cpp
          sqlite_refusal_test.cpp sqlite_store_test.cpp
    SOURCES http_probe.cpp old_stores.cpp open_service.cpp random_commands.cpp
    LINKS regwatch_mqtt regwatch_store Qt6::Sql)
target_compile_definitions(store_tests PRIVATE STORE_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}")
add_dependencies(store_tests regwatch)
