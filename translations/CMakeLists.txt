find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools GLOBAL)

# English is the source language: its file holds only the singular and plural of each "%n register(s)".
set(plurals ${CMAKE_CURRENT_SOURCE_DIR}/regwatch_en.ts)
set(languages ${CMAKE_CURRENT_SOURCE_DIR}/regwatch_de.ts ${CMAKE_CURRENT_SOURCE_DIR}/regwatch_zh_CN.ts)

regwatch_library(translations SOURCES language.cpp LINKS Qt6::Core)
qt_add_lrelease(regwatch_translations TS_FILES ${plurals} ${languages} OPTIONS -silent
                QM_FILES_OUTPUT_VARIABLE compiled)
qt_add_resources(regwatch_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${compiled})

set(lupdate Qt6::lupdate -I . -locations none -no-obsolete -disable-heuristic similartext app core ui)
add_custom_target(update_translations
    COMMAND ${lupdate} -ts ${languages}
    COMMAND ${lupdate} -pluralonly -ts ${plurals}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
