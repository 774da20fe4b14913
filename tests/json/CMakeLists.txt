regwatch_tests(json TESTS json_test.cpp LINKS regwatch_json)
