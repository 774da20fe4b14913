find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# regwatch_tests(NAME [GUI] TESTS a_test.cpp … [SOURCES …] LINKS …) builds one program, NAME_tests, and
# gives CTest one entry for each file of TESTS. Run one file by hand as `NAME_tests a_test [Qt Test flags]`.
function(regwatch_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "GUI" "" "TESTS;SOURCES;LINKS")
    add_executable(${name}_tests ${arg_TESTS} ${arg_SOURCES})
    target_link_libraries(${name}_tests PRIVATE ${arg_LINKS} regwatch_options regwatch_test_support
                          $<IF:$<BOOL:${arg_GUI}>,regwatch_gui_test_main,regwatch_test_main>)
    foreach(file IN LISTS arg_TESTS)
        cmake_path(GET file STEM stem)
        add_test(NAME ${name}/${stem} COMMAND ${name}_tests ${stem})
        set_tests_properties(${name}/${stem} PROPERTIES TIMEOUT 300
                             ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=")
    endforeach()
endfunction()

foreach(folder support base json text protocol config registry service store history incidents notify mqtt http server client source translations cli e2e bench fuzz)
    add_subdirectory(${folder})
endforeach()
if(REGWATCH_GUI)
    add_subdirectory(ui)
endif()
