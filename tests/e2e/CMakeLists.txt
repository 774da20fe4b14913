regwatch_tests(e2e TESTS program_test.cpp LINKS regwatch_base)
add_dependencies(e2e_tests regwatch)
