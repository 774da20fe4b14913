regwatch_library(alerts
    SOURCES alerting.cpp announcer.cpp branch_tally.cpp courier.cpp journal.cpp ledger.cpp message.cpp pacing.cpp
            survey.cpp webhook.cpp
    LINKS regwatch_service Qt6::Network)
