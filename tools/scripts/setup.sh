# shellcheck shell=bash
# What tools/play and tools/test both need: Debian's packages, and a build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

game_packages=(
    g++ cmake ninja-build pkg-config
    libsdl2-dev libfmt-dev libcxxopts-dev libutfcpp-dev libmd-dev libtomlplusplus-dev nlohmann-json3-dev libhwy-dev
    zlib1g-dev libzip-dev libspng-dev libasio-dev
    libfluidsynth-dev libsndfile1-dev libmpg123-dev libxmp-dev libadplug-dev
    doctest-dev freedoom timgm6mb-soundfont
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

# Installs whatever is missing of the game's packages and those named.
install_packages() {
    local wanted=("${game_packages[@]}" "$@") missing as_root=()
    if ! has dpkg-query || ! has apt-get; then
        echo "There is no apt here, so nothing is installed. You need the equivalents of: ${wanted[*]}" >&2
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

# configure PRESET FOLDER [CMAKE_OPTION...]: adds Ninja and ccache to the preset, where they are installed.
configure() {
    local preset=$1 folder=$2 options=()
    shift 2
    if [[ ! -f $folder/CMakeCache.txt ]] && has ninja; then options+=(-G Ninja); fi
    if has ccache; then options+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache); fi
    cmake -S "$root" -B "$folder" --preset "$preset" --log-level=WARNING "${options[@]}" "$@"
}

# compile FOLDER [TARGET]: goes on after an error, to show them all.
compile() {
    local keep_going=(-k)
    [[ ! -f $1/build.ninja ]] || keep_going+=(0)
    cmake --build "$1" --target "${2:-all}" --parallel "$(nproc)" -- "${keep_going[@]}"
}
