# Writes OUTPUT, a C++ file that defines embeddedFiles() with the bytes of FILES, named relative to ROOT.
# A file from elsewhere goes by its bare name.
set(arrays "")
set(entries "")
foreach(path IN LISTS FILES)
    file(RELATIVE_PATH name ${ROOT} ${path})
    if(NOT name MATCHES "^(shaders|assets)/")
        cmake_path(GET path FILENAME name)
    endif()
    string(MAKE_C_IDENTIFIER ${name} array)
    file(READ ${path} bytes HEX)
    # MSVC takes no string literal of more than 64 KiB.
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
    string(APPEND arrays "static const unsigned char ${array}[] = {${bytes}};\n")
    string(APPEND entries "        {\"${name}\", {reinterpret_cast<const char*>(${array}), sizeof(${array})}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"core/embedded.h\"

${arrays}
std::span<const ember::EmbeddedFile> ember::embeddedFiles() {
    static const EmbeddedFile files[] = {
${entries}    };
    return files;
}
")
