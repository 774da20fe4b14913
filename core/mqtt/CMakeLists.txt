find_library(MOSQUITTO_LIBRARY mosquitto REQUIRED)

regwatch_library(mqtt LINKS regwatch_service)
target_link_libraries(regwatch_mqtt PRIVATE ${MOSQUITTO_LIBRARY})
