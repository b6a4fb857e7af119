#include "loading/autoload.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "defs/levels.hpp"
#include "system/folders.hpp"
#include "system/open.hpp"
#include "system/paths.hpp"

namespace gehenna::loading {
namespace {

/// The lumps outside any namespace that play depends on. Texture lists do, as some floors rise by a texture's height.
constexpr auto lumps_of_play = std::to_array<Name>({
    "THINGS",   "TEXTMAP",  "BEHAVIOR", "DEHACKED", "UMAPINFO", "MAPINFO",  "ZMAPINFO",
    "DSDAPREF", "GAMECONF", "COMPLVL",  "GAMEVERS", "OPTIONS",  "LOADACS",  "SNDINFO",
    "TEXTURE1", "TEXTURE2", "PNAMES",   "SWITCHES", "ANIMATED", "ANIMDEFS", "SKYDEFS",
});

bool is_cosmetic(const wad::Lump& lump) {
    if (lump.space != wad::Namespace::Global) return lump.space == wad::Namespace::Sprites;
    return std::count(lumps_of_play.begin(), lumps_of_play.end(), lump.name) == 0 && !defs::parse_level_name(lump.name);
}

/// Throws `Refusal` for a file that cannot be loaded.
bool is_cosmetic(const std::filesystem::path& path) {
    FileOrFolder opened = system::open_file_or_folder(path);
    if (is_patch_name(path.string())) return false;
    wad::Archive archive;
    Diagnostics given_again_later;
    archive.add(std::move(opened), given_again_later);
    for (const LumpId lump : IdRange<LumpId>{0, archive.size()}) {
        if (!is_cosmetic(archive[lump])) return false;
    }
    return true;
}

bool is_autoloadable(const std::filesystem::path& path) {
    const bool known = system::has_extension(path, {".wad", ".zip", ".pk3", ".lmp"});
    return (known || is_patch_name(path.string())) && !path.filename().string().starts_with('.');
}

/// The files in those of `folders` that are named after `owner`.
system::Paths files_for(const std::filesystem::path& owner, const system::Paths& folders) {
    const std::filesystem::path file = system::last_part_of(owner);
    system::Paths found;
    for (const std::filesystem::path& folder : folders) {
        const std::string name = folder.filename().string();
        if (!equal_ignoring_case(name, file.string()) && !equal_ignoring_case(name, file.stem().string())) continue;
        const system::Paths entries = system::entries_of(folder);
        std::copy_if(entries.begin(), entries.end(), std::back_inserter(found), is_autoloadable);
    }
    return found;
}

Files keeping(Files files, const auto& is_wanted) {
    for (Autoload& file : files.autoloads) file.left_out = !file.cosmetic && !is_wanted(file.path);
    return files;
}

}  // namespace

std::filesystem::path autoload_folder() {
    return system::data_folder() / "autoload";
}

std::vector<Autoload> find_autoloads(const Files& files, const std::filesystem::path& folder,
                                     Diagnostics& diagnostics) {
    const system::Paths folders = system::entries_of(folder);
    system::Paths taken = files.files;
    taken.insert(taken.end(), files.patches.begin(), files.patches.end());
    std::vector<Autoload> found;
    const auto add_those_of = [&](const std::filesystem::path& owner) {
        for (const std::filesystem::path& path : files_for(owner, folders)) {
            if (std::count(taken.begin(), taken.end(), path) > 0) continue;
            taken.push_back(path);
            try {
                const bool for_pwad = std::count(files.files.begin(), files.files.end(), owner) > 0;
                found.push_back({.path = path, .for_pwad = for_pwad, .cosmetic = is_cosmetic(path)});
            } catch (const Refusal& refusal) {
                diagnostics.warn(refusal, "not autoloading it");
            }
        }
    };
    add_those_of("all");
    add_those_of(files.iwad);
    for (const std::filesystem::path& pwad : files.files) add_those_of(pwad);
    return found;
}

Files for_new_game(Files files) {
    return keeping(std::move(files), [](const auto&) { return true; });
}

Files for_demo(Files files) {
    return keeping(std::move(files), [](const auto&) { return false; });
}

Files for_save(Files files, const save::SaveHeader& save) {
    return keeping(std::move(files), [&](const std::filesystem::path& path) {
        return std::any_of(save.files.begin(), save.files.end(), [&](const save::SavedFile& file) {
            return std::filesystem::path(file.path.empty() ? file.name : file.path).filename() == path.filename();
        });
    });
}

bool autoloads_change_play(const Files& files) {
    return std::any_of(files.autoloads.begin(), files.autoloads.end(),
                       [](const Autoload& file) { return !file.cosmetic && !file.left_out; });
}

}  // namespace gehenna::loading
