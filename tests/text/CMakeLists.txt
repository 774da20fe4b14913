regwatch_tests(text TESTS condition_test.cpp csv_test.cpp duration_test.cpp typed_value_test.cpp LINKS regwatch_text)
