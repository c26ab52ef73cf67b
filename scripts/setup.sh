# shellcheck shell=bash
# Sourced by the other scripts: installs packages and builds. All talk goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build

build_packages=(g++ cmake make ninja-build pkg-config python3-glad libglfw3-dev libimgui-dev libstb-dev libglm-dev
    libcli11-dev libfmt-dev nlohmann-json3-dev libtomlplusplus-dev zlib1g-dev libegl-dev libegl-mesa0 libglx-mesa0
    libgl1 libgl1-mesa-dri libglu1-mesa-dev libassimp-dev libutfcpp-dev fonts-roboto-unhinted
    fonts-material-design-icons-iconfont ffmpeg)
test_packages=(libgtest-dev libgmock-dev python3-pytest python3-pil golly xvfb xauth xdotool xclip
    mesa-vulkan-drivers x11-xkb-utils x11-xserver-utils x11-utils openbox parallel)

is_debian() {
    command -v dpkg-query >/dev/null && command -v apt-get >/dev/null
}

install_packages() {
    if ! is_debian; then
        "$root/scripts/name-missing-packages"
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${#missing[@]} packages, which can take a few minutes: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2 </dev/null
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# private_apt FOLDER ARGUMENTS is apt-get for the archives in FOLDER/sources.list. It keeps its lists in that folder,
# and leaves the system's as they are.
private_apt() {
    mkdir -p "$1/lists/partial"
    apt-get -qq -o Dir::Etc::SourceList="$1/sources.list" -o Dir::Etc::SourceParts=- -o Dir::Cache="$1" \
        -o Dir::State::Lists="$1/lists" -o APT::Sandbox::User="$(id -un)" "${@:2}" >&2
}

# The arguments are CMake options. Those of an earlier call stay in force.
configure() {
    local generator=()
    [[ -f $build/CMakeCache.txt ]] || ! command -v ninja >/dev/null || generator=(-G Ninja)
    cmake -S "$root" -B "$build" "${generator[@]}" --log-level=WARNING "$@" >&2 </dev/null
}

build_target() {
    cmake --build "$build" --parallel "$(nproc)" --target "$1" >&2 </dev/null
}

set_up_program() {
    install_packages "${build_packages[@]}"
    [[ -x $build/emberlife ]] || echo "Building emberlife. On two cores this takes a minute or two." >&2
    [[ -f $build/build.ninja || -f $build/Makefile ]] || configure
    build_target emberlife
}

set_up_tests() {
    install_packages "${build_packages[@]}" "${test_packages[@]}"
    configure -DEMBERLIFE_TESTS=ON "$@"
    build_target all
}

# Builds everything in build/NAME, quickly and unoptimised. The other arguments are CMake options.
build_variant() {
    build=$root/build/$1
    shift
    configure -DCMAKE_CXX_FLAGS_RELEASE=-O0 "$@"
    build_target all
}

# Runs the tests whose names match, in the last build. Further arguments go to CTest.
run_tests() {
    ctest --test-dir "$build" --parallel "$(nproc)" --output-on-failure --no-tests=error -R "$@"
}
