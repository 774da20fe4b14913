regwatch_library(server
    SOURCES consumer_routes.cpp device_body.cpp feed_routes.cpp metrics_routes.cpp operator_routes.cpp
            provider_routes.cpp routes.cpp sliced_body.cpp
    LINKS regwatch_http regwatch_service)
qt_add_resources(regwatch_server openapi PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/openapi.json)
