# Layers with no loop over cells or pixels get light optimisation, which halves the time that they take to compile.
set(light_targets os gl platform scene engine editor ui cli emberlife light_headers)

function(set_optimisation target)
    if(target IN_LIST light_targets AND NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Og>)
    endif()
endfunction()

# A precompiled header suits one level of optimisation, so there are two. Each needs a target with a source file.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
foreach(headers light_headers full_headers)
    add_library(${headers} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
    set_target_properties(${headers} PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(${headers} PRIVATE fmt::fmt glm::glm Threads::Threads)
    target_precompile_headers(${headers} PRIVATE library_headers.h)
    set_optimisation(${headers})
endforeach()

function(use_precompiled_headers target)
    set_optimisation(${target})
    target_link_libraries(${target} PRIVATE glm::glm Threads::Threads)
    if(target IN_LIST light_targets)
        target_precompile_headers(${target} REUSE_FROM light_headers)
    else()
        target_precompile_headers(${target} REUSE_FROM full_headers)
    endif()
endfunction()

# A layer may have a folder posix/ and a folder windows/, of which one is built.
set(other_system windows)
if(WIN32)
    set(other_system posix)
endif()

# One target per folder. A layer links only to layers declared above it, and includes only what it links to.
function(add_layer name)
    set(allowed ${name})
    foreach(library IN LISTS ARGN)
        list(APPEND allowed ${reach_of_${library}})
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    set(reach_of_${name} ${allowed} PARENT_SCOPE)

    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    list(FILTER files EXCLUDE REGEX "/${name}/${other_system}/")
    add_custom_command(
        OUTPUT ${name}.checked
        COMMAND ${CMAKE_COMMAND} -DLAYER=${name} "-DALLOWED=${allowed}" "-DFILES=${files}"
                -P ${CMAKE_CURRENT_SOURCE_DIR}/check_includes.cmake
        COMMAND ${CMAKE_COMMAND} -E touch ${name}.checked
        DEPENDS ${files} check_includes.cmake
        COMMENT "Checking the includes of ${name}"
        VERBATIM)
    # As one of the library's sources, the check would wait for the layers below, and so would the compiler.
    add_custom_target(${name}_includes DEPENDS ${name}.checked)
    add_library(${name} STATIC ${files})
    add_dependencies(${name} ${name}_includes)
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} ${ARGN})
    use_precompiled_headers(${name})
endfunction()

add_layer(core PUBLIC fmt::fmt PRIVATE ZLIB::ZLIB stb::stb utf8::cpp)
add_layer(os PUBLIC core)
if(MINGW)
    # See os/windows/utf8_paths.cpp.
    target_link_options(os INTERFACE LINKER:--wrap=mbrtowc,--undefined=__wrap_mbrtowc)
endif()
add_layer(hashlife PUBLIC core)
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    # Without this, Clang 23 leaves out the constructors that only an EMBER_FOR_EACH_VECTOR_WIDTH function calls.
    target_compile_options(hashlife PRIVATE "SHELL:-Xclang -mno-constructor-aliases")
endif()
add_layer(gl PUBLIC core glad glm::glm PRIVATE glu)
add_layer(platform PUBLIC gl Threads::Threads PRIVATE glfw offscreen_gl)
add_layer(sim PUBLIC core gl)
add_layer(world PUBLIC sim hashlife)
add_layer(render PUBLIC gl sim PRIVATE os assimp::assimp ZLIB::ZLIB)
add_layer(capture PUBLIC gl os Threads::Threads)
add_layer(scene PUBLIC world render capture PRIVATE tomlplusplus::tomlplusplus)
add_layer(engine PUBLIC scene PRIVATE tomlplusplus::tomlplusplus)
add_layer(editor PUBLIC engine)
add_layer(bench PUBLIC engine)
add_layer(ui PUBLIC editor platform PRIVATE imgui::imgui utf8::cpp tomlplusplus::tomlplusplus)
add_layer(cli PUBLIC bench ui PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(cli PRIVATE EMBERLIFE_VERSION="${PROJECT_VERSION}")

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/* ${PROJECT_SOURCE_DIR}/assets/*)
list(FILTER embedded EXCLUDE REGEX "\\.md$")
list(APPEND embedded ${PANEL_FONT} ${TITLE_FONT} ${ICON_FONT})
add_custom_command(
    OUTPUT embedded_files.cpp
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${embedded}" -DOUTPUT=embedded_files.cpp
            -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
    DEPENDS ${embedded} embed.cmake
    COMMENT "Embedding shaders and assets"
    VERBATIM)
target_sources(core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

add_executable(emberlife main.cpp)
target_link_libraries(emberlife PRIVATE cli program_resources)
use_precompiled_headers(emberlife)
