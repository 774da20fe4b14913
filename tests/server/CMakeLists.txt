regwatch_tests(server
    TESTS device_routes_test.cpp feed_routes_test.cpp long_poll_test.cpp monitoring_routes_test.cpp
          openapi_test.cpp operator_routes_test.cpp
    SOURCES served_registry.cpp
    LINKS regwatch_wire)
add_dependencies(server_tests regwatch)
