find_library(ZSTD_LIBRARY zstd REQUIRED)

regwatch_library(history LINKS regwatch_service regwatch_sqlite)
target_link_libraries(regwatch_history PRIVATE ${ZSTD_LIBRARY})
