# What `cmake --install` and CPack put beside the program.
include(GNUInstallDirs)

function(install_manual folder)
    install(FILES ../README.md ../LICENSE DESTINATION ${folder})
    install(FILES ../third_party/README.md DESTINATION ${folder}/third_party)
    install(FILES ../assets/README.md DESTINATION ${folder}/assets)
    # The manual links to the shaders, and --shader-dir wants a copy of them to start from.
    install(DIRECTORY ../docs ../shaders DESTINATION ${folder})
endfunction()

# What every program of this project is linked with. Only Windows needs any.
add_library(program_resources INTERFACE)
if(WIN32)
    include(windows/package.cmake)
    return()
endif()

add_custom_command(
    OUTPUT emberlife.1 emberlife.bash emberlife.fish
    COMMAND ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/write_manual.py $<TARGET_FILE:emberlife>
    DEPENDS emberlife write_manual.py
    COMMENT "Writing the man page and the shell completions"
    VERBATIM)
add_custom_target(manual ALL DEPENDS emberlife.1)

set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS emberlife)
install(FILES emberlife.desktop DESTINATION ${data}/applications)
install(FILES emberlife.png DESTINATION ${data}/icons/hicolor/256x256/apps)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/emberlife.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/emberlife.bash DESTINATION ${data}/bash-completion/completions RENAME emberlife)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/emberlife.fish DESTINATION ${data}/fish/vendor_completions.d)
install_manual(${CMAKE_INSTALL_DOCDIR})

# A tarball is of use on other machines only if the program holds its libraries.
if(EMBERLIFE_FETCH_ALL)
    set(CPACK_GENERATOR TGZ)
else()
    set(CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The emberlife project")
set(CPACK_PACKAGE_DESCRIPTION "Steps Life-like rules with OpenGL 4.3 compute shaders, reads Golly's files,\nand records videos.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# GLFW and Dear ImGui load this one at run time.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ffmpeg)
include(CPack)
