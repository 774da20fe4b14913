regwatch_tests(http
    TESTS access_test.cpp dispatcher_test.cpp framer_test.cpp limits_test.cpp options_test.cpp protocol_test.cpp
          reply_test.cpp
    SOURCES toy_server.cpp
    LINKS regwatch_http)
