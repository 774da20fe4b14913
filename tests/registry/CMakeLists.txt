regwatch_tests(registry
    TESTS lifecycle_test.cpp operator_rules_test.cpp registry_property_test.cpp
    SOURCES naive_registry.cpp
    LINKS regwatch_registry)
