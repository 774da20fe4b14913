find_package(ZLIB REQUIRED)
find_library(HIREDIS_LIBRARY hiredis REQUIRED)

regwatch_library(store LINKS regwatch_service Qt6::Network)
target_link_libraries(regwatch_store PRIVATE Qt6::Sql ZLIB::ZLIB ${HIREDIS_LIBRARY})
