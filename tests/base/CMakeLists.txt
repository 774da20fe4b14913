regwatch_tests(base TESTS names_test.cpp tagged_test.cpp LINKS regwatch_base)
