find_package(tomlplusplus REQUIRED)

regwatch_library(config LINKS regwatch_protocol)
target_link_libraries(regwatch_config PRIVATE tomlplusplus::tomlplusplus)
