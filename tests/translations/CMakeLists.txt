regwatch_tests(translations TESTS catalog_test.cpp language_test.cpp LINKS regwatch_translations)
target_compile_definitions(translations_tests PRIVATE
    SOURCE_DIR="${PROJECT_SOURCE_DIR}" LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
