regwatch_library(http
    SOURCES access.cpp connection.cpp connection_output.cpp connection_pool.cpp epoll_dispatcher.cpp
            exchange.cpp framer.cpp head.cpp http_server.cpp listen_address.cpp listener.cpp response.cpp
            request_feed.cpp router.cpp socket.cpp timer_queue.cpp tokens.cpp
    LINKS regwatch_wire Qt6::Network)
target_link_libraries(regwatch_http PRIVATE Qt6::HttpServer)
