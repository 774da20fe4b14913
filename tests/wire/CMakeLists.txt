regwatch_tests(operator_wire
    TESTS csv_test.cpp operator_action_test.cpp operator_events_test.cpp operator_rows_test.cpp
          operator_status_test.cpp typed_value_test.cpp
    LINKS regwatch_wire)

regwatch_tests(wire TESTS duration_test.cpp json_test.cpp query_test.cpp LINKS regwatch_wire)
