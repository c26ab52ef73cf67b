# shellcheck shell=bash
# Sourced after setup.sh. Lets Debian's packages stand in for the libraries that CMake would download, so that a build
# of them all needs nothing but APT.

sources=${build:?}/sources

# Unpacks a source package into $sources/NAME/source.
unpack_source() {
    [[ ! -d $sources/$1/source ]] || return 0
    mkdir -p "$sources/$1"
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Label: Debian' | sort -u >"$sources/sources.list"
    private_apt "$sources" update
    (cd "$sources/$1" && private_apt "$sources" source --download-only --only-source "$1" &&
        dpkg-source --skip-patches -x ./*.dsc source >&2)
}

# Fills the array `source_options` with the CMake options for all the stand-ins.
find_stand_ins() {
    install_packages dpkg-dev
    source_options=(-DFETCHCONTENT_FULLY_DISCONNECTED=ON)
    local entry name folder headers
    for entry in FMT=fmtlib ASSIMP=assimp GLFW=glfw3 IMGUI=imgui GOOGLETEST=googletest ZLIB=zlib; do
        unpack_source "${entry#*=}"
        source_options+=("-DFETCHCONTENT_SOURCE_DIR_${entry%=*}=$sources/${entry#*=}/source")
    done
    # The rest are installed already. Each is copied to where its own archive would have it.
    while read -r name folder headers; do
        mkdir -p "$sources/$name/$folder"
        # shellcheck disable=SC2086
        cp -rpL $headers "$sources/$name/$folder"
        source_options+=("-DFETCHCONTENT_SOURCE_DIR_$name=$sources/$name")
    done <<'END'
CLI11 include /usr/include/CLI
GLM . /usr/include/glm
JSON include /usr/include/nlohmann
TOMLPLUSPLUS include /usr/include/toml++
UTF8CPP source /usr/include/utf8.h /usr/include/utf8
STB . /usr/include/stb/*.h
GLAD . /usr/lib/python3/dist-packages/glad
ROBOTO . /usr/share/fonts/truetype/roboto/unhinted/RobotoTTF
MATERIAL_ICONS . /usr/share/fonts/truetype/material-design-icons-iconfont
END
    # Debian takes their copies of other libraries out of Assimp's and Dear ImGui's sources.
    local contrib=$sources/assimp/source/contrib
    cp -rpT "$sources/STB" "$contrib/stb"
    cp -rpT "$sources/UTF8CPP" "$contrib/utf8cpp"
    cp -rpT "$sources/zlib/source" "$contrib/zlib"
    # zlib's CMake project names this file, which Debian leaves out.
    install -D /dev/null "$contrib/zlib/win32/zlib1.rc"
    cp -rpT "$sources/zlib/source/contrib/minizip" "$contrib/unzip"
    # This minizip has in its header what Assimp's has in crypt.c.
    [[ -e $contrib/unzip/crypt.c ]] || touch "$contrib/unzip/crypt.c"
    for entry in rect_pack=rectpack textedit=textedit truetype=truetype; do
        cp -p "/usr/include/stb/stb_${entry%=*}.h" "$sources/imgui/source/imstb_${entry#*=}.h"
    done
}
