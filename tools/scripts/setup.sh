# shellcheck shell=bash
# What tools/play, tools/test and tools/package all need: Debian's packages, and a build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

library_packages=(
    libsdl2-dev libfmt-dev libcxxopts-dev libutfcpp-dev libmd-dev libtomlplusplus-dev nlohmann-json3-dev libhwy-dev
    zlib1g-dev libzip-dev libspng-dev libasio-dev
    libfluidsynth-dev libsndfile1-dev libmpg123-dev libxmp-dev libadplug-dev doctest-dev
)
game_packages=(g++ cmake ninja-build pkg-config "${library_packages[@]}" freedoom timgm6mb-soundfont)

# shellcheck disable=SC2034  # For the scripts that read this one.
windows_packages=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev dpkg-dev make meson librsvg2-bin icoutils)

# The same for other systems, by the command that installs them. None of these lists has been tried.
declare -A packages_elsewhere=(
    [dnf]="sudo dnf install gcc-c++ cmake ninja-build pkgconf SDL2-devel fmt-devel cxxopts-devel utf8cpp-devel libmd-devel
        tomlplusplus-devel json-devel highway-devel asio-devel zlib-devel libzip-devel libspng-devel fluidsynth-devel
        libsndfile-devel mpg123-devel libxmp-devel adplug-devel doctest-devel freedoom freedoom2 fluid-soundfont-gm"
    [pacman]="sudo pacman -S --needed gcc cmake ninja pkgconf sdl2-compat fmt cxxopts utf8cpp libmd tomlplusplus nlohmann-json
        highway asio zlib libzip libspng fluidsynth libsndfile mpg123 libxmp adplug doctest soundfont-fluid"
    [brew]="brew install cmake ninja pkgconf sdl2 fmt cxxopts utf8cpp libmd tomlplusplus nlohmann-json highway asio zlib
        libzip libspng fluid-synth libsndfile mpg123 libxmp adplug doctest"
)

has() {
    command -v "$1" >/dev/null
}

# Prints those of the named packages that no installed package is or provides.
missing_packages() {
    local installed package
    installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package} ${Provides}\n' |
        grep '^installed ' | tr -s ' ,' '\n')
    for package; do
        grep -qxF "$package" <<<"$installed" || echo "$package"
    done
}

name_packages() {
    local manager
    echo "There is no apt here, so nothing is installed."
    for manager in dnf pacman brew; do
        has "$manager" || continue
        echo "If the build lacks something, run: $(xargs <<<"${packages_elsewhere[$manager]}")"
        (($# == 0)) || echo "You also need the equivalents of Debian's: $*"
        return
    done
    echo "You need the equivalents of Debian's: ${game_packages[*]} $*"
}

# Installs whatever is missing of the game's packages and those named.
install_packages() {
    local wanted=("${game_packages[@]}" "$@") missing as_root=()
    if ! has dpkg-query || ! has apt-get; then
        name_packages "$@" >&2
        return
    fi
    mapfile -t missing < <(missing_packages "${wanted[@]}")
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)); then
        if ! has sudo; then
            echo "Some packages are missing. As root, run: apt-get install ${missing[*]}" >&2
            return 2
        fi
        as_root=(sudo)
    fi
    echo "Installing${as_root[*]:+ with sudo}: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2 || echo "Some package lists are out of date; trying them as they are." >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --yes --no-install-recommends "${missing[@]}" >&2
}

# debian_sources deb|deb-src: prints a sources.list for the mirrors that the machine's own packages come from.
debian_sources() {
    local sources
    sources=$(apt-get indextargets --format "$1 \$(REPO_URI) \$(CODENAME) main" 'Origin: Debian' | sort -u)
    if [[ -z $sources ]]; then
        echo "apt knows no mirror of Debian. As root, run: apt-get update" >&2
        return 2
    fi
    echo "$sources"
}

# private_apt FOLDER ARGUMENT...: apt-get, which reads FOLDER/sources.list and keeps all that it fetches in FOLDER/apt.
private_apt() {
    mkdir -p "$1"/apt/{lists,archives}/partial
    apt-get -qq -o Dir::Etc::SourceList="$1/sources.list" -o Dir::Etc::SourceParts=- -o Dir::Cache="$1/apt" \
        -o Dir::State::Lists="$1/apt/lists" -o APT::Sandbox::User="$(id -un)" -o Debug::NoLocking=true "${@:2}"
}

# configure PRESET FOLDER [CMAKE_OPTION...]: adds Ninja and ccache to the preset, where they are installed.
configure() {
    local preset=$1 folder=$2 options=()
    shift 2
    if [[ ! -f $folder/CMakeCache.txt ]] && has ninja; then options+=(-G Ninja); fi
    if has ccache; then options+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache); fi
    cmake -S "$root" -B "$folder" --preset "$preset" --log-level=WARNING "${options[@]}" "$@"
}

# compile FOLDER [TARGET...]: goes on after an error, to show them all.
compile() {
    local folder=$1 keep_going=(-k)
    shift
    [[ ! -f $folder/build.ninja ]] || keep_going+=(0)
    cmake --build "$folder" --target "${@:-all}" --parallel "$(nproc)" -- "${keep_going[@]}"
}
