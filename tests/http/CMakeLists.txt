regwatch_tests(http TESTS dispatcher_test.cpp protocol_test.cpp SOURCES toy_server.cpp LINKS regwatch_http)
