regwatch_library(json LINKS regwatch_base)
target_link_libraries(regwatch_json PRIVATE $<BUILD_INTERFACE:Boost::headers>)
