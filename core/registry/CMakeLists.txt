regwatch_library(registry
    SOURCES command.cpp entry_table.cpp interval_range.cpp metadata_pool.cpp mutes.cpp registry.cpp
            registry_commands.cpp registry_lifecycle.cpp registry_limits.cpp
            registry_records.cpp revisions.cpp schedule.cpp text_pool.cpp
    LINKS regwatch_base Boost::headers)
