cmake_minimum_required(VERSION 3.25)
project(emberlife VERSION 2.0.0 DESCRIPTION "The Game of Life on the GPU, on fire, on a teapot" LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Most of a file's compile time goes on library headers, so each layer is compiled as one joined file.
option(CMAKE_UNITY_BUILD "Compile each layer as one file" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
# -O3 gains nothing here, where the GPU does the work, and compiles slower.
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(EMBERLIFE_TESTS "Build the tests" OFF)

add_subdirectory(third_party)

# Designated initialisers that leave the other fields at their defaults are the house style.
if(MSVC)
    add_compile_options(/W4 /utf-8 /permissive- /Zc:preprocessor /bigobj)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
endif()
if(MINGW)
    # The stack is as large as Linux gives.
    add_link_options(-static -Wl,--stack,8388608)
elseif(EMBERLIFE_FETCH_ALL AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    # The C++ library is kept private, because a GL driver may load a newer one.
    add_link_options(-static-libstdc++ -static-libgcc -Wl,--exclude-libs,ALL)
endif()
add_subdirectory(src)
add_subdirectory(packaging)

if(EMBERLIFE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
