regwatch_tests(service
    TESTS event_feed_test.cpp log_test.cpp memory_shortage_test.cpp metrics_test.cpp operator_work_test.cpp
    LINKS regwatch_service)
