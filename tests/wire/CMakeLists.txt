regwatch_tests(operator_wire
    TESTS csv_test.cpp operator_action_test.cpp operator_events_test.cpp operator_rows_test.cpp
          operator_status_test.cpp typed_value_test.cpp
    LINKS regwatch_wire)
