regwatch_library(wire
    SOURCES duration.cpp json_reader.cpp json_writer.cpp query.cpp timestamp.cpp
            alert_text.cpp csv.cpp typed_value.cpp
            operator_action.cpp operator_events.cpp operator_fields.cpp operator_paging.cpp operator_rows.cpp
            operator_status.cpp
    LINKS regwatch_base)
target_link_libraries(regwatch_wire PRIVATE $<BUILD_INTERFACE:Boost::headers>)
