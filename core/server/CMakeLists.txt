regwatch_library(server LINKS regwatch_http regwatch_service regwatch_store)
qt_add_resources(regwatch_server openapi PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/openapi.json)
