regwatch_tests(config TESTS secrets_test.cpp toml_test.cpp LINKS regwatch_config)
