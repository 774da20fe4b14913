regwatch_tests(protocol
    TESTS actions_test.cpp events_test.cpp query_test.cpp rows_test.cpp stats_test.cpp
    LINKS regwatch_protocol)
