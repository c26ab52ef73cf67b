# Writes OUTPUT, a C++ file that defines embeddedFiles() with the bytes of FILES, named relative to ROOT.
# A file from elsewhere goes by its bare name.
set(entries "")
foreach(path IN LISTS FILES)
    file(RELATIVE_PATH name ${ROOT} ${path})
    if(NOT name MATCHES "^(shaders|assets)/")
        cmake_path(GET path FILENAME name)
    endif()
    file(SIZE ${path} size)
    file(READ ${path} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND entries "        {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"core/embedded.h\"

std::span<const ember::EmbeddedFile> ember::embeddedFiles() {
    static constexpr EmbeddedFile files[] = {
${entries}    };
    return files;
}
")
