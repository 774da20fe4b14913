regwatch_library(judged_fleet SOURCES judged_fleet.cpp mosquitto_process.cpp
    LINKS regwatch_fleet regwatch_mqtt regwatch_test_support)

regwatch_tests(mqtt
    TESTS conventions_test.cpp rhythm_test.cpp life_test.cpp ttl_test.cpp connection_test.cpp program_test.cpp
    LINKS regwatch_judged_fleet)
add_dependencies(mqtt_tests regwatch)
