regwatch_tests(history
    TESTS availability_test.cpp samples_test.cpp storage_test.cpp served_test.cpp
    SOURCES ../server/served_registry.cpp
    LINKS regwatch_history regwatch_store)
add_dependencies(history_tests regwatch)
