regwatch_library(notify LINKS regwatch_service Qt6::Network)
