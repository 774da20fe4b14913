regwatch_tests(source
    TESTS remote_source_test.cpp source_contract_test.cpp
    LINKS regwatch_app regwatch_embedded_source regwatch_faulty_proxy regwatch_remote_source)
add_dependencies(source_tests regwatch)
