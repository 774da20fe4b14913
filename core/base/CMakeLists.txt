regwatch_library(base SOURCES bytes.cpp error.cpp names.cpp LINKS Qt6::Core)
