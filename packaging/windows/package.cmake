# The resources of emberlife.exe, and the zip that CPack makes.

# An icon file may hold a PNG as it is, after a header that says: one picture, 256 by 256, so many bytes, at byte 22.
execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${PYTHON} -c [[
import pathlib, struct, sys
png = pathlib.Path(sys.argv[1]).read_bytes()
pathlib.Path(sys.argv[2]).write_bytes(struct.pack("<3H4B2H2I", 0, 1, 1, 0, 0, 0, 0, 1, 32, len(png), 22) + png)
]] ${CMAKE_CURRENT_SOURCE_DIR}/emberlife.png ${CMAKE_CURRENT_BINARY_DIR}/emberlife.ico)
configure_file(windows/emberlife.rc emberlife.rc @ONLY)
target_sources(program_resources INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/emberlife.rc)
if(MSVC)
    target_link_options(program_resources INTERFACE /MANIFEST:NO)
endif()

install(TARGETS emberlife DESTINATION .)
install_manual(.)

set(CPACK_GENERATOR ZIP)
set(CPACK_STRIP_FILES ON)
set(CPACK_SYSTEM_NAME windows)
include(CPack)
