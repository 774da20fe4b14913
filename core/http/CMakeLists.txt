regwatch_library(http LINKS regwatch_protocol Qt6::Network)
target_link_libraries(regwatch_http PRIVATE Qt6::HttpServer Boost::headers)
