regwatch_library(service
    SOURCES action_runner.cpp event_chunk.cpp event_log.cpp event_reader.cpp figures.cpp heap_trimmer.cpp
            lifecycle_log.cpp long_poll.cpp memory_store.cpp row_reader.cpp service.cpp store.h sweeper.cpp
    LINKS regwatch_registry regwatch_wire)
