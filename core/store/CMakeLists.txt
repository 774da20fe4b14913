find_package(ZLIB REQUIRED)

regwatch_library(store
    SOURCES checkpoint.cpp checkpoint_collector.cpp checkpoint_loader.cpp checkpointer.cpp open_store.cpp
            sqlite_file.cpp sqlite_store.cpp
    LINKS regwatch_service)
target_link_libraries(regwatch_store PRIVATE Qt6::Sql ZLIB::ZLIB)
