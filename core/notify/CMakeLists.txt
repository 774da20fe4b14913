find_package(CURL 7.87 REQUIRED)

regwatch_library(notify LINKS regwatch_service)
target_link_libraries(regwatch_notify PRIVATE CURL::libcurl)
