regwatch_library(wire
    SOURCES duration.cpp json_reader.cpp json_writer.cpp query.cpp timestamp.cpp
    LINKS regwatch_base)
target_link_libraries(regwatch_wire PRIVATE $<BUILD_INTERFACE:Boost::headers>)
