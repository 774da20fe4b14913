find_library(DEFLATE_LIBRARY deflate REQUIRED) # its CRC-32 is several times as fast as zlib's
find_library(HIREDIS_LIBRARY hiredis REQUIRED)

regwatch_library(store LINKS regwatch_history Qt6::Network)
target_link_libraries(regwatch_store PRIVATE ${DEFLATE_LIBRARY} ${HIREDIS_LIBRARY})
