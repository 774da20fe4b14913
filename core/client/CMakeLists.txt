regwatch_library(client LINKS regwatch_protocol Qt6::Network)
target_include_directories(regwatch_client PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
add_library(regwatch::client ALIAS regwatch_client)

# The package for find_package(regwatch). It needs the libraries below it to link, but none of their headers.
foreach(name base json text protocol client)
    set_target_properties(regwatch_${name} PROPERTIES EXPORT_NAME ${name})
endforeach()
include(CMakePackageConfigHelpers)
write_basic_package_version_file(regwatch-config-version.cmake COMPATIBILITY SameMajorVersion)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/regwatch)
install(TARGETS regwatch_base regwatch_json regwatch_text regwatch_protocol regwatch_client EXPORT regwatch-targets
        ARCHIVE COMPONENT client INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/regwatch TYPE INCLUDE COMPONENT client)
install(EXPORT regwatch-targets NAMESPACE regwatch:: DESTINATION ${package_folder} COMPONENT client)
install(FILES regwatch-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/regwatch-config-version.cmake
        DESTINATION ${package_folder} COMPONENT client)
