regwatch_library(base LINKS Qt6::Core)
