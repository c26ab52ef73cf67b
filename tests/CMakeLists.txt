include(GoogleTest)

# Tests wait on the GL driver, not on their own code, and compile far sooner unoptimised.
if(NOT MSVC)
    add_compile_options(-O0)
endif()
if(MINGW)
    add_compile_options(-Wa,-mbig-obj)
endif()

function(add_test_program name)
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
    add_executable(${name}_tests ${sources} main.cpp)
    target_include_directories(${name}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name}_tests PRIVATE GTest::gmock program_resources ${ARGN})
    target_compile_definitions(${name}_tests PRIVATE SHADER_DUMP="${PROJECT_BINARY_DIR}/compiled-shaders")
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)
endfunction()

add_test_program(core core os hashlife)
add_test_program(gpu ui bench)

# scripts/fuzz builds the real fuzzers. Any other build only keeps their entry points compiling.
function(add_fuzzer name layer)
    if(EMBERLIFE_FUZZ)
        add_executable(${name} fuzz/${name}.cpp)
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${name} OBJECT fuzz/${name}.cpp)
    endif()
    target_link_libraries(${name} PRIVATE ${layer})
endfunction()

add_fuzzer(pattern_fuzzer core)
add_fuzzer(rule_fuzzer core)
add_fuzzer(scene_fuzzer scene)

# scripts/checks/windows drives the program there.
if(WIN32)
    add_executable(ffmpeg windows/fake_ffmpeg.cpp)
    target_link_libraries(ffmpeg PRIVATE program_resources)
    return()
endif()

# These use the program as its users do.
find_program(PYTEST NAMES pytest-3 pytest NAMES_PER_DIR HINTS /usr/bin REQUIRED)
file(GLOB scripts CONFIGURE_DEPENDS program/test_*.py)
foreach(script IN LISTS scripts)
    cmake_path(GET script STEM name)
    add_test(NAME program.${name} COMMAND ${PYTEST} -q -p no:cacheprovider ${script})
    set_tests_properties(program.${name} PROPERTIES TIMEOUT 900 COST 10
        ENVIRONMENT "EMBERLIFE=$<TARGET_FILE:emberlife>;PYTHONDONTWRITEBYTECODE=1")
endforeach()
