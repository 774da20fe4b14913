regwatch_library(test_support SOURCES raw_client.cpp redis_process.cpp server_process.cpp test_suite.cpp webhook_receiver.cpp LINKS regwatch_base Qt6::Network Qt6::Test)

regwatch_library(test_main SOURCES test_main.cpp LINKS regwatch_test_support)
if(REGWATCH_GUI)
    regwatch_library(gui_test_main SOURCES gui_test_main.cpp LINKS regwatch_test_support Qt6::Widgets)
endif()
