find_package(ZLIB REQUIRED)
find_library(HIREDIS_LIBRARY hiredis REQUIRED)

regwatch_library(store
    SOURCES checkpoint.cpp checkpoint_collector.cpp checkpoint_loader.cpp checkpointer.cpp open_store.cpp
            redis_address.cpp redis_connection.cpp redis_journal.cpp redis_lease.cpp redis_link.cpp
            redis_scripts.cpp redis_session.cpp redis_store.cpp sentinel_watch.cpp sqlite_file.cpp sqlite_store.cpp
    LINKS regwatch_service Qt6::Network)
target_link_libraries(regwatch_store PRIVATE Qt6::Sql ZLIB::ZLIB ${HIREDIS_LIBRARY})
