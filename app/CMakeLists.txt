add_subdirectory(cli)

regwatch_library(app
    SOURCES demo_fleet.cpp demo_past.cpp log_writer.cpp options.cpp server.cpp server_thread.cpp
    LINKS regwatch_notify regwatch_mqtt regwatch_cli regwatch_server regwatch_store)

add_executable(regwatch main.cpp)
target_link_libraries(regwatch PRIVATE regwatch_app regwatch_options regwatch_translations)
target_compile_definitions(regwatch PRIVATE REGWATCH_VERSION="${PROJECT_VERSION}")
if(REGWATCH_GUI AND TARGET regwatch_ui)
    regwatch_library(desktop SOURCES desktop.cpp LINKS regwatch_app regwatch_embedded_source regwatch_ui)
    target_link_libraries(regwatch PRIVATE regwatch_desktop)
    target_compile_definitions(regwatch PRIVATE REGWATCH_GUI)
endif()
install(TARGETS regwatch COMPONENT program)
