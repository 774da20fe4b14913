regwatch_tests(cli TESTS config_test.cpp expect_test.cpp incidents_test.cpp mcp_test.cpp reading_test.cpp usage_test.cpp writing_test.cpp LINKS regwatch_cli)
add_dependencies(cli_tests regwatch)
target_compile_definitions(cli_tests PRIVATE REGWATCH_MANUAL="${PROJECT_SOURCE_DIR}/resources/regwatch.1"
                                             REGWATCH_COMPLETION="${PROJECT_SOURCE_DIR}/resources/regwatch.bash")
