regwatch_tests(server
    TESTS device_routes_test.cpp feed_routes_test.cpp incident_routes_test.cpp long_poll_test.cpp
          monitoring_routes_test.cpp openapi_test.cpp operator_routes_test.cpp confinement_test.cpp large_requests_test.cpp
          heartbeat_test.cpp refusals_test.cpp changes_test.cpp
    SOURCES served_registry.cpp
    LINKS regwatch_protocol)
add_dependencies(server_tests regwatch)

# The routes keep the same contract on every store.
foreach(store sqlite redis)
    add_test(NAME server/on_${store} COMMAND server_tests)
    set_tests_properties(server/on_${store} PROPERTIES TIMEOUT 300
                         ENVIRONMENT "REGWATCH_TEST_STORE=${store};LC_ALL=C.UTF-8;LANGUAGE=")
endforeach()
