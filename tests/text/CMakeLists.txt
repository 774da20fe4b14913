regwatch_tests(text TESTS csv_test.cpp duration_test.cpp typed_value_test.cpp LINKS regwatch_text)
