regwatch_library(server LINKS regwatch_history regwatch_http regwatch_service regwatch_store)
find_package(ZLIB REQUIRED)
target_link_libraries(regwatch_server PRIVATE ZLIB::ZLIB)
qt_add_resources(regwatch_server openapi PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/openapi.json)
