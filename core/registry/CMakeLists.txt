regwatch_library(registry LINKS regwatch_base Boost::headers)
