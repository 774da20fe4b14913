regwatch_library(test_support SOURCES raw_client.cpp redis_process.cpp reserved_port.cpp server_process.cpp test_suite.cpp
                                      waiting.cpp webhook_receiver.cpp
                 LINKS regwatch_base Qt6::Network Qt6::Test)

regwatch_library(test_main SOURCES test_main.cpp LINKS regwatch_test_support)
if(REGWATCH_GUI)
    regwatch_library(gui_test_main SOURCES gui_test_main.cpp LINKS regwatch_test_support Qt6::Widgets)
endif()

add_library(tsan_handovers OBJECT EXCLUDE_FROM_ALL tsan_handovers.cpp)
target_link_libraries(tsan_handovers PRIVATE Qt6::Core)
target_include_directories(tsan_handovers PRIVATE ${PROJECT_SOURCE_DIR})
if(REGWATCH_SANITIZE STREQUAL thread)
    target_compile_options(tsan_handovers PRIVATE -fsanitize=thread)
    target_link_libraries(regwatch_options INTERFACE tsan_handovers $<TARGET_OBJECTS:tsan_handovers>)
endif()
