#include "loading/search.hpp"

#include <algorithm>

#include "core/diagnostics.hpp"
#include "core/splitting.hpp"
#include "system/files.hpp"
#include "system/folders.hpp"
#include "system/paths.hpp"

namespace gehenna::loading {
namespace {

namespace fs = std::filesystem;
using system::Paths;

constexpr std::string_view folders_below_data[] = {"gehenna", "games/doom", "doom", "games/doom3bfg/base/wads"};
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
    "Doom 2/masterbase/doom2",
    "DOOMEternal/base/classicwads",
    "Ultimate Doom/rerelease",
    "Ultimate Doom/rerelease/DOOM_Data/StreamingAssets",
    "Doom 2/rerelease/DOOM II_Data/StreamingAssets",
    "DOOM 3 BFG Edition/base/wads",
};

constexpr std::string_view folders_below_gog_game[] = {
    "doom2",
    "TNT",
    "Plutonia",
    "base",
    "base/doom2",
    "base/tnt",
    "base/plutonia",
    "base/wads",
    "",
    "DOOM_Data/StreamingAssets",
    "DOOM II_Data/StreamingAssets",
};

/// Steam's own folder, and the others that it lists as `"path" "/mnt/games"`.
Paths steam_libraries(const fs::path& steam) {
    Paths libraries{steam};
    try {
        const std::vector<std::string> words =
            split_quoted(system::read_text_file(steam / "steamapps/libraryfolders.vdf", mebibyte));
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
    case FileKind::Demo: return {"", ".lmp", ".zip"};
    case FileKind::Wad: break;
    }
    return {"", ".wad", ".zip", ".pk3", ".lmp"};
}

Paths find_wad_folders() {
    Paths folders;
    const auto add = [&](const fs::path& folder) {
        const fs::path whole = system::made_absolute(folder);
        if (system::is_folder(whole) && std::find(folders.begin(), folders.end(), whole) == folders.end())
            folders.push_back(whole);
    };
    for (const char* variable : {"DOOMWADDIR", "DOOMWADPATH"}) {
        // Chocolate Doom lets these name an IWAD itself.
        for (const fs::path& path : system::folders_in_variable(variable)) {
            add(system::is_present(path) && !system::is_folder(path) ? path.parent_path() : path);
        }
    }
    for (const fs::path& folder : system::own_folders()) add(folder);
    Paths bases = system::shared_data_folders();
    // Distributions install Freedoom here, whatever XDG_DATA_DIRS says.
    for (fs::path& folder : system::system_data_folders()) bases.push_back(std::move(folder));
    for (const fs::path& base : bases) {
        for (const std::string_view below : folders_below_data) add(base / below);
    }
    for (const fs::path& steam : system::steam_folders()) {
        if (!system::is_folder(steam)) continue;
        for (const fs::path& library : steam_libraries(steam)) {
            for (const std::string_view game : steam_games) add(library / "steamapps/common" / game);
        }
    }
    for (const fs::path& game : system::gog_doom_folders()) {
        for (const std::string_view below : folders_below_gog_game) add(game / below);
    }
    return folders;
}

}  // namespace

const Paths& FileSearch::wad_folders() const {
    std::call_once(folders_found_, [&] { wad_folders_ = find_wad_folders(); });
    return wad_folders_;
}

std::optional<fs::path> FileSearch::find_exact(const fs::path& path) const {
    const auto found = finder_.find(path);
    return found ? std::optional(system::made_absolute(*found)) : std::nullopt;
}

/// A folder is taken last: "doom2" should mean doom2.wad, even beside a folder called doom2.
std::optional<fs::path> FileSearch::find_at(const fs::path& stem, FileKind kind) const {
    std::optional<fs::path> folder;
    for (const std::string_view ending : endings_of(kind)) {
        const auto found = finder_.find(fs::path(stem) += ending);
        if (found && !system::is_folder(*found)) return system::made_absolute(*found);
        if (found && !folder && kind == FileKind::Wad) folder = system::made_absolute(*found);
    }
    return folder;
}

std::optional<fs::path> FileSearch::find(std::string_view name, FileKind kind, std::span<const fs::path> nearby) const {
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

}  // namespace gehenna::loading
