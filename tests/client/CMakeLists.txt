regwatch_library(faulty_proxy SOURCES faulty_proxy.cpp LINKS Qt6::Network)

regwatch_tests(client
    TESTS consumer_test.cpp https_test.cpp json_test.cpp http_connection_test.cpp outage_test.cpp outbox_test.cpp
          package_test.cpp provider_test.cpp server_url_test.cpp
    LINKS regwatch_client regwatch_faulty_proxy)
add_dependencies(client_tests regwatch)
target_compile_definitions(client_tests PRIVATE
    CMAKE_PROGRAM="${CMAKE_COMMAND}" GENERATOR="${CMAKE_GENERATOR}" BUILD_FOLDER="${PROJECT_BINARY_DIR}"
    COMPILER="${CMAKE_CXX_COMPILER}" COMPILER_FLAGS="${CMAKE_CXX_FLAGS} $<$<BOOL:${REGWATCH_SANITIZE}>:-fsanitize=${sanitizers}>"
    OUTSIDE_PROJECT="${CMAKE_CURRENT_SOURCE_DIR}/outside")
