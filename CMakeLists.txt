cmake_minimum_required(VERSION 3.22)
project(Quilldash VERSION 1.0.0 LANGUAGES C CXX)

option(QUILLDASH_TESTS "Build the tests and benchmarks" OFF)
option(QUILLDASH_STRICT "Treat warnings as errors" OFF)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# The first start waits for the build, and -O2 is quicker to compile.
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
# Headers are most of the compile time, so a module is compiled as a few large files.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each module's files together")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16 CACHE STRING "How many at a time; 0 is all")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(OpenGL_GL_PREFERENCE GLVND)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Rows name only the fields that differ from their defaults, hence the one exception.
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wold-style-cast
                    -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers
                    $<$<BOOL:${QUILLDASH_STRICT}>:-Werror>)
# GCC 12 sees an overlap in every "text" + string (its bug 105329).
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    # It warns of what libstdc++ 12 uses inside stable_sort.
    add_compile_options(-Wno-deprecated-declarations)
endif()

if(WIN32)
    set(system windows)
    add_compile_definitions(_WIN32_WINNT=0x0A00 NOMINMAX WIN32_LEAN_AND_MEAN)
elseif(APPLE)
    set(system macos)
    add_compile_definitions(GL_SILENCE_DEPRECATION)
    # libc++ has std::jthread behind this.
    add_compile_options(-fexperimental-library)
    add_link_options(-fexperimental-library)
else()
    set(system linux)
endif()
set(QUILLDASH_SYSTEM ${system} CACHE STRING "Whose folder of src/platform and package to build")

include(cmake/Libraries.cmake)
include(cmake/Resources.cmake)
add_subdirectory(src)
include(cmake/packages/${QUILLDASH_SYSTEM}.cmake)

if(QUILLDASH_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
