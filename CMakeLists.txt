cmake_minimum_required(VERSION 3.25)
project(regwatch VERSION 0.2.0 LANGUAGES CXX
        DESCRIPTION "Registry and dashboard for JSON values that expire unless refreshed")

option(REGWATCH_GUI "Build the dashboard (needs Qt Widgets, Qt Charts and QtKeychain)" ON)
option(REGWATCH_WERROR "Treat compiler warnings as errors" OFF)
set(REGWATCH_SANITIZE "" CACHE STRING "Build with a sanitizer: address (with undefined behaviour) or thread")
option(REGWATCH_ASSERTIONS "Check invariants at run time, as the tests do" OFF)
option(BUILD_TESTING "Build the tests" ON)
option(CMAKE_UNITY_BUILD "Compile sources in groups, which parses Qt's headers far less often" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 32)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network HttpServer Sql)
find_package(Boost 1.81 CONFIG REQUIRED)
if(REGWATCH_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts)
    find_package(Qt6Keychain REQUIRED)
endif()

# What every target of the project compiles with, and no user of the client library does.
add_library(regwatch_options INTERFACE)
target_include_directories(regwatch_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(regwatch_options INTERFACE QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400
    # What a later Qt deprecates has no replacement in the oldest one that we build with.
    QT_WARN_DEPRECATED_UP_TO=0x060400)
target_compile_options(regwatch_options INTERFACE
    -Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers
    # A new enumerator must not compile until every switch handles it.
    -Werror=switch
    # Lets position-independent code inline its own functions.
    $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>
    # GCC 12 reports overlaps that do not exist in std::string's operator+ (GCC bug 105329).
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
    $<$<BOOL:${REGWATCH_WERROR}>:-Werror>)
if(REGWATCH_ASSERTIONS)
    target_compile_definitions(regwatch_options INTERFACE QT_FORCE_ASSERTS _GLIBCXX_ASSERTIONS)
endif()

if(REGWATCH_SANITIZE)
    string(REPLACE address address,undefined sanitizers ${REGWATCH_SANITIZE})
    target_compile_options(regwatch_options INTERFACE -g1 -fsanitize=${sanitizers} -fno-sanitize-recover=all
        # Only the libraries are optimised: the tests' own code would take longer to optimise than it takes to run.
        $<IF:$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>,-O0,-O1>)
    target_link_options(regwatch_options INTERFACE -fsanitize=${sanitizers})
endif()

# regwatch_library(NAME [SOURCES …] LINKS …) defines the static library regwatch_NAME. Its sources default to all
# the files in and below the current folder.
function(regwatch_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS")
    if(NOT arg_SOURCES)
        file(GLOB_RECURSE arg_SOURCES CONFIGURE_DEPENDS *.cpp *.h)
    endif()
    add_library(regwatch_${name} STATIC ${arg_SOURCES})
    target_link_libraries(regwatch_${name} PUBLIC ${arg_LINKS} PRIVATE $<BUILD_INTERFACE:regwatch_options>)
endfunction()

add_subdirectory(core)
if(REGWATCH_GUI)
    add_subdirectory(ui)
endif()
add_subdirectory(translations)
add_subdirectory(resources)
add_subdirectory(app)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
