# One target per folder. A layer links only to layers declared above it.
function(add_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} ${ARGN})
endfunction()

add_layer(core PUBLIC fmt::fmt PRIVATE ZLIB::ZLIB PkgConfig::stb)
add_layer(os PUBLIC core)
add_layer(gl PUBLIC core glad glm::glm)
add_layer(platform PUBLIC gl Threads::Threads PRIVATE glfw PkgConfig::egl)
add_layer(sim PUBLIC core gl)
add_layer(render PUBLIC gl sim PRIVATE tinyobjloader::tinyobjloader)
add_layer(capture PUBLIC gl os)
add_layer(engine PUBLIC sim render capture PRIVATE tomlplusplus::tomlplusplus)
add_layer(bench PUBLIC engine platform)
add_layer(ui PUBLIC engine platform PRIVATE PkgConfig::imgui)
add_layer(cli PUBLIC engine platform bench ui PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

file(GLOB effects CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} render/effects/*.h)
list(TRANSFORM effects REPLACE "(.+)" "#include \"\\1\"\n")
string(JOIN "" effects ${effects})
file(CONFIGURE OUTPUT generated/render/effect_headers.h CONTENT "${effects}")
target_include_directories(render PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/generated)

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/* ${PROJECT_SOURCE_DIR}/assets/*)
list(FILTER embedded EXCLUDE REGEX "\\.md$")
list(APPEND embedded ${PANEL_FONT})
add_custom_command(
    OUTPUT embedded_files.cpp
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${embedded}" -DOUTPUT=embedded_files.cpp
            -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
    DEPENDS ${embedded} embed.cmake
    COMMENT "Embedding shaders and assets"
    VERBATIM)
target_sources(core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp
    PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(emberlife main.cpp)
target_link_libraries(emberlife PRIVATE cli)
