regwatch_library(source SOURCES source.h LINKS regwatch_wire)
