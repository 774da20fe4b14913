regwatch_library(client
    SOURCES channel.cpp consumer.cpp device_wire.cpp event_feed.cpp json.cpp link.cpp outbox.cpp provider.cpp
            request_poller.cpp server_url.cpp switchboard.cpp watch.cpp
            include/regwatch/connection.h include/regwatch/consumer.h include/regwatch/event_feed.h
            include/regwatch/provider.h
    LINKS regwatch_wire Qt6::Network)
target_include_directories(regwatch_client PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
add_library(regwatch::client ALIAS regwatch_client)

# The package for find_package(regwatch). It needs base and wire to link, but none of their headers.
foreach(name base wire client)
    set_target_properties(regwatch_${name} PROPERTIES EXPORT_NAME ${name})
endforeach()
include(CMakePackageConfigHelpers)
write_basic_package_version_file(regwatch-config-version.cmake COMPATIBILITY SameMinorVersion)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/regwatch)
install(TARGETS regwatch_base regwatch_wire regwatch_client EXPORT regwatch-targets
        ARCHIVE COMPONENT client INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/regwatch TYPE INCLUDE COMPONENT client)
install(EXPORT regwatch-targets NAMESPACE regwatch:: DESTINATION ${package_folder} COMPONENT client)
install(FILES regwatch-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/regwatch-config-version.cmake
        DESTINATION ${package_folder} COMPONENT client)
