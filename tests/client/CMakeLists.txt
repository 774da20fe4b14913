regwatch_tests(client
    TESTS json_test.cpp link_test.cpp outbox_test.cpp server_url_test.cpp
    LINKS regwatch_client)
