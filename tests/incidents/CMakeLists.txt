regwatch_library(fleet SOURCES fleet.cpp LINKS regwatch_service)

regwatch_tests(incidents
    TESTS blind_spot_test.cpp device_test.cpp flapping_test.cpp grouping_test.cpp missing_list_test.cpp mute_test.cpp
          simulation_test.cpp batch_test.cpp memory_limit_test.cpp rule_test.cpp expected_test.cpp audience_test.cpp
    LINKS regwatch_fleet)
