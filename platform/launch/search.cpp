#include "launch/search.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "game/demo_footer.hpp"
#include "map/load.hpp"
#include "os/files.hpp"
#include "os/folders.hpp"

namespace gehenna::launch {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<fs::path>;

struct KnownIwad {
    std::string_view file;
    std::string_view title;
    bool has_episodes;
};

constexpr KnownIwad known_iwads[] = {
    {"doom2.wad", "Doom II: Hell on Earth", false},  {"doom.wad", "Doom", true},
    {"doomu.wad", "The Ultimate Doom", true},        {"plutonia.wad", "Final Doom: The Plutonia Experiment", false},
    {"tnt.wad", "Final Doom: TNT Evilution", false}, {"doom2f.wad", "Doom II (French)", false},
    {"freedoom2.wad", "Freedoom: Phase 2", false},   {"freedoom1.wad", "Freedoom: Phase 1", true},
    {"doom1.wad", "Doom (shareware)", true},         {"freedm.wad", "FreeDM", false},
};

constexpr std::string_view folders_below_data[] = {"gehenna", "games/doom", "doom"};
constexpr std::string_view steam_homes[] = {".steam/root", ".local/share/Steam",
                                            ".var/app/com.valvesoftware.Steam/.local/share/Steam"};
/// The original releases come first, as the later ones changed some maps.
constexpr std::string_view steam_games[] = {
    "Doom 2/base",
    "Doom 2/finaldoombase",
    "Ultimate Doom/base",
    "Ultimate Doom/base/doom2",
    "Ultimate Doom/base/plutonia",
    "Ultimate Doom/base/tnt",
    "Final Doom/base",
    "Master Levels of Doom/doom2",
    "Ultimate Doom/rerelease",
    "DOOM 3 BFG Edition/base/wads",
};

bool is_present(const fs::path& path) {
    std::error_code error;
    return fs::exists(path, error);
}

bool is_folder(const fs::path& path) {
    std::error_code error;
    return fs::is_directory(path, error);
}

fs::path made_absolute(const fs::path& path) {
    std::error_code error;
    const fs::path whole = fs::absolute(path, error);
    fs::path tidy;
    // Not lexically_normal, which takes ".." after a link to the wrong folder.
    for (const fs::path& part : error ? path : whole) {
        if (part != "." && !part.empty()) tidy /= part;
    }
    return tidy;
}

/// Sorted, so that the choice between names that differ only in case is the same everywhere.
Paths entries_of(const fs::path& folder) {
    Paths entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        entries.push_back(entry->path());
    }
    std::sort(entries.begin(), entries.end());
    return entries;
}

std::optional<fs::path> entry_named(const Paths& entries, std::string_view name) {
    for (const fs::path& entry : entries) {
        if (equal_ignoring_case(entry.filename().native(), name) && is_present(entry)) return entry;
    }
    return std::nullopt;
}

std::optional<fs::path> in_any_case(const fs::path& path) {
    if (is_present(path)) return path;
    if (!path.has_relative_path()) return std::nullopt;
    const auto folder = in_any_case(path.has_parent_path() ? path.parent_path() : ".");
    return folder ? entry_named(entries_of(*folder), path.filename().native()) : std::nullopt;
}

/// Steam's own folder, and the others that it lists as `"path" "/mnt/games"`.
Paths steam_libraries(const fs::path& steam) {
    Paths libraries{steam};
    try {
        const Bytes list = os::read_file(steam / "steamapps/libraryfolders.vdf", os::megabyte);
        const std::vector<std::string> words = game::split_command_line(as_text(list));
        for (std::size_t i = 1; i < words.size(); ++i) {
            if (words[i - 1] == "path") libraries.emplace_back(words[i]);
        }
    } catch (const Refusal&) {
        // With no list, there is only Steam's own folder.
    }
    return libraries;
}

std::vector<std::string_view> endings_of(FileKind kind) {
    switch (kind) {
    case FileKind::Patch: return {"", ".deh", ".bex"};
    case FileKind::Demo: return {"", ".lmp"};
    case FileKind::Wad: break;
    }
    return {"", ".wad", ".zip", ".pk3", ".lmp"};
}

/// A folder is taken last: "doom2" should mean doom2.wad, even beside a folder called doom2.
std::optional<fs::path> find_at(const fs::path& stem, FileKind kind) {
    std::optional<fs::path> folder;
    for (const std::string_view ending : endings_of(kind)) {
        const auto found = in_any_case(fs::path(stem) += ending);
        if (found && !is_folder(*found)) return made_absolute(*found);
        if (found && !folder && kind == FileKind::Wad) folder = made_absolute(*found);
    }
    return folder;
}

/// Problems are left for when the file is loaded in earnest.
wad::Archive peek_into(const fs::path& path) {
    wad::Archive archive;
    try {
        Diagnostics ignored;
        archive.add(path, ignored);
    } catch (const Refusal&) {
        return {};
    }
    return archive;
}

}  // namespace

Paths wad_folders() {
    Paths folders;
    const auto add = [&](const fs::path& folder) {
        const fs::path whole = made_absolute(folder);
        if (is_folder(whole) && std::find(folders.begin(), folders.end(), whole) == folders.end())
            folders.push_back(whole);
    };
    for (const char* variable : {"DOOMWADDIR", "DOOMWADPATH"}) {
        // Chocolate Doom lets these name an IWAD itself.
        for (const fs::path& path : os::folders_in_variable(variable)) {
            add(is_present(path) && !is_folder(path) ? path.parent_path() : path);
        }
    }
    Paths bases = os::shared_data_folders();
    // Distributions install Freedoom here, whatever XDG_DATA_DIRS says.
    bases.insert(bases.end(), {"/usr/local/share", "/usr/share"});
    for (const fs::path& base : bases) {
        for (const std::string_view below : folders_below_data) add(base / below);
    }
    for (const std::string_view home : steam_homes) {
        if (!is_folder(os::home_folder() / home)) continue;
        for (const fs::path& library : steam_libraries(os::home_folder() / home)) {
            for (const std::string_view game : steam_games) add(library / "steamapps/common" / game);
        }
    }
    return folders;
}

std::optional<fs::path> find_file(std::string_view name, FileKind kind, std::span<const fs::path> nearby) {
    const fs::path path(name);
    if (path.empty()) return std::nullopt;
    if (auto found = find_at(path, kind); found || path.is_absolute()) return found;
    Paths folders = wad_folders();
    folders.insert(folders.begin(), nearby.begin(), nearby.end());
    for (const fs::path& folder : folders) {
        if (auto found = find_at(folder / path, kind)) return found;
    }
    return std::nullopt;
}

std::vector<Iwad> find_iwads() {
    Paths entries = entries_of(".");
    for (const fs::path& folder : wad_folders()) {
        for (fs::path& entry : entries_of(folder)) entries.push_back(std::move(entry));
    }
    std::vector<Iwad> iwads;
    for (const KnownIwad& known : known_iwads) {
        if (const auto path = entry_named(entries, known.file)) {
            iwads.push_back({made_absolute(*path), known.title, known.has_episodes});
        }
    }
    return iwads;
}

std::vector<Iwad> suitable_iwads(std::span<const std::string> files) {
    bool episodes = false;
    bool numbered = false;
    for (const std::string& name : files) {
        const auto path = find_file(name, FileKind::Wad);
        if (!path) continue;
        const wad::Archive archive = peek_into(*path);
        for (const LumpId marker : map::list_maps(archive)) {
            const std::string map = archive[marker].name.text();
            numbered |= map.starts_with("MAP");
            episodes |= map.size() >= 4 && map[0] == 'E' && map[2] == 'M';
        }
    }
    const std::vector<Iwad> all = find_iwads();
    std::vector<Iwad> suitable = all;
    std::erase_if(suitable, [&](const Iwad& iwad) { return !(iwad.has_episodes ? episodes : numbered); });
    return suitable.empty() ? all : suitable;
}

bool is_iwad(const fs::path& path) {
    const wad::Archive archive = peek_into(path);
    // Total conversions replace much, but leave at least one of these to the IWAD.
    for (const Name lump :
         {"PLAYPAL", "COLORMAP", "PNAMES", "TEXTURE1", "M_SKULL1", "STCFN065", "BRDR_TL", "GENMIDI"}) {
        if (archive.find(lump) == LumpId::None) return false;
    }
    return archive.find("TROOA1", wad::Namespace::Sprites) != LumpId::None;
}

}  // namespace gehenna::launch
