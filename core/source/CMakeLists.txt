regwatch_library(source SOURCES source.h LINKS regwatch_wire)
regwatch_library(remote_source SOURCES remote_source.cpp LINKS regwatch_source regwatch_client)
