regwatch_library(alerts LINKS regwatch_service Qt6::Network)
