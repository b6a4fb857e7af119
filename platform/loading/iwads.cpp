#include "loading/iwads.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "loading/search.hpp"
#include "map/load.hpp"
#include "system/open.hpp"
#include "system/paths.hpp"

namespace gehenna::loading {
namespace {

struct KnownIwad {
    std::string_view file;
    std::string_view title;
    bool has_episodes;
};

constexpr KnownIwad known_iwads[] = {
    {"doom2.wad", "Doom II: Hell on Earth", false},  {"doom.wad", "Doom", true},
    {"doomu.wad", "The Ultimate Doom", true},        {"plutonia.wad", "Final Doom: The Plutonia Experiment", false},
    {"tnt.wad", "Final Doom: TNT Evilution", false}, {"doom2f.wad", "Doom II: French", false},
    {"freedoom2.wad", "Freedoom: Phase 2", false},   {"freedoom1.wad", "Freedoom: Phase 1", true},
    {"doom1.wad", "Doom: Shareware", true},          {"freedm.wad", "FreeDM", false},
};

/// A game that is built on Doom's engine but is not Doom, and lumps that only its IWAD has together.
struct OtherGame {
    std::string_view title;
    std::array<Name, 3> lumps;
};

/// The first match wins: Hexen has some of Heretic's lumps.
constexpr OtherGame other_games[] = {
    {"Strife", {"PLAYPAL", "ENDSTRF"}},
    {"Strife", {"PLAYPAL", "XLATAB"}},
    {"Hexen", {"PLAYPAL", "TITLE", "WINNOWR"}},
    {"Hexen", {"PLAYPAL", "TITLE", "CLUS1MSG"}},
    {"Hexen", {"PLAYPAL", "TINTTAB", "FOGMAP"}},
    {"Heretic", {"PLAYPAL", "TITLE", "MUS_E1M1"}},
    {"Heretic", {"PLAYPAL", "TINTTAB", "M_HTIC"}},
};

/// Problems are left for when the file is loaded in earnest.
wad::Archive peek_into(const std::filesystem::path& path) {
    wad::Archive archive;
    try {
        Diagnostics ignored;
        archive.add(system::open_file_or_folder(path), ignored);
    } catch (const Refusal&) {
        return {};
    }
    return archive;
}

}  // namespace

std::vector<Iwad> find_iwads(const FileSearch& search) {
    system::Paths folders = search.wad_folders();
    folders.insert(folders.begin(), ".");
    std::vector<Iwad> iwads;
    for (const KnownIwad& known : known_iwads) {
        for (const std::filesystem::path& folder : folders) {
            const auto path = search.find_exact(folder / known.file);
            if (!path) continue;
            iwads.push_back({*path, known.title, known.has_episodes});
            break;
        }
    }
    return iwads;
}

std::vector<Iwad> suitable_iwads(std::span<const std::string> files, const FileSearch& search) {
    bool episodes = false;
    bool numbered = false;
    for (const std::string& name : files) {
        const auto path = search.find(name, FileKind::Wad);
        if (!path) continue;
        const wad::Archive archive = peek_into(*path);
        for (const LumpId marker : map::list_maps(archive)) {
            const std::string map = archive[marker].name.text();
            numbered |= map.starts_with("MAP");
            episodes |= map.size() >= 4 && map[0] == 'E' && map[2] == 'M';
        }
    }
    const std::vector<Iwad> all = find_iwads(search);
    std::vector<Iwad> suitable = all;
    std::erase_if(suitable, [&](const Iwad& iwad) { return !(iwad.has_episodes ? episodes : numbered); });
    return suitable.empty() ? all : suitable;
}

std::vector<std::filesystem::path> executables_beside(const std::filesystem::path& iwad, const FileSearch& search) {
    // The later releases have programs of these names too, many times as large.
    constexpr std::uintmax_t largest = 2 * mebibyte;
    std::error_code unknown;
    std::vector<std::filesystem::path> found;
    for (const std::filesystem::path& wad : {iwad, std::filesystem::canonical(iwad, unknown)}) {
        for (const std::string& name :
             {wad.stem().string() + ".exe", std::string("doom2.exe"), std::string("doom.exe")}) {
            const auto path = search.find_exact(wad.parent_path() / name);
            if (!path || std::filesystem::file_size(*path, unknown) > largest) continue;
            const auto is_same = [&](const std::filesystem::path& other) { return equivalent(other, *path, unknown); };
            if (std::none_of(found.begin(), found.end(), is_same)) found.push_back(*path);
        }
    }
    return found;
}

std::string_view title_of_iwad(const std::filesystem::path& path) {
    for (const KnownIwad& known : known_iwads) {
        if (equal_ignoring_case(path.filename().string(), known.file)) return known.title;
    }
    return {};
}

bool is_iwad(const std::filesystem::path& path) {
    const wad::Archive archive = peek_into(path);
    // Total conversions replace much, but leave at least one of these to the IWAD.
    for (const Name lump :
         {"PLAYPAL", "COLORMAP", "PNAMES", "TEXTURE1", "M_SKULL1", "STCFN065", "BRDR_TL", "GENMIDI"}) {
        if (archive.find(lump) == LumpId::None) return false;
    }
    return archive.find("TROOA1", wad::Namespace::Sprites) != LumpId::None;
}

std::string_view other_game_in(const wad::Archive& archive, int source) {
    const auto has = [&](Name name) {
        const std::vector<LumpId> all = archive.find_all(name);
        return name.empty() ||
               std::any_of(all.begin(), all.end(), [&](LumpId lump) { return archive[lump].source == source; });
    };
    for (const OtherGame& game : other_games) {
        if (std::all_of(game.lumps.begin(), game.lumps.end(), has)) return game.title;
    }
    return {};
}

bool is_other_game(const std::filesystem::path& path) {
    return !other_game_in(peek_into(path), 0).empty();
}

}  // namespace gehenna::loading
