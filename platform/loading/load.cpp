#include "loading/load.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "defs/load.hpp"
#include "defs/original_text.hpp"
#include "game/choose_compatibility.hpp"
#include "loading/demo_files.hpp"
#include "loading/id24_files.hpp"
#include "loading/iwads.hpp"
#include "loading/patch_includes.hpp"
#include "loading/search.hpp"
#include "system/files.hpp"
#include "system/open.hpp"
#include "wad/writer.hpp"

namespace gehenna::loading {
namespace {

constexpr std::size_t largest_patch = 64 * mebibyte;
constexpr std::size_t largest_executable = 16 * mebibyte;

/// Another game's IWAD can still lend its pictures and sounds, so it is refused only as the game.
void add_to(wad::Archive& archive, const std::filesystem::path& path, Diagnostics& diagnostics) {
    const auto first = static_cast<int>(archive.sources().size());
    archive.add(system::open_file_or_folder(path), diagnostics);
    for (int source = first; source < std::ssize(archive.sources()); ++source) {
        const std::string game(other_game_in(archive, source));
        if (game.empty()) continue;
        const Place place{archive.sources()[source].label};
        const std::string what = "is the IWAD of " + game + ", and Gehenna plays only Doom";
        if (first == 0) throw Refusal(place, what, "use an engine for " + game + ", or name a Doom IWAD with -iwad");
        diagnostics.warn(place, what, "loading it as a PWAD");
    }
}

void autoload(wad::Archive& archive, const Autoload& file, Diagnostics& diagnostics) {
    const Place place{file.path.string()};
    if (file.left_out) return diagnostics.note(place, "not autoloaded, as it could change a demo or a saved game");
    diagnostics.note(place, "autoloaded");
    const auto first = static_cast<int>(archive.sources().size());
    if (is_patch_name(place.file)) {
        // As a lump it keeps its place in the order, so that a PWAD's own patch goes over one that is for every game.
        const wad::NamedBytes patch[] = {{"DEHACKED", system::read_file(file.path, largest_patch)}};
        archive.add(place.file, wad::write_wad(patch), diagnostics);
    } else {
        add_to(archive, file.path, diagnostics);
    }
    for (int source = first; file.cosmetic && source < std::ssize(archive.sources()); ++source)
        archive.mark_cosmetic(source);
}

void take_text_from(const std::filesystem::path& executable, defs::Definitions& definitions, Diagnostics& diagnostics) {
    try {
        const int found = defs::use_original_text(definitions, system::read_file(executable, largest_executable));
        if (found == 0) throw Refusal({executable.string()}, "none of Doom's text is in it");
        diagnostics.note({executable.string()}, fmt::format("found {} of Doom's own stories and messages", found));
    } catch (const Refusal& refusal) {
        diagnostics.warn(refusal, "using Gehenna's wording");
    }
}

wad::Archive open_archive(const Files& files, const std::optional<std::filesystem::path>& id24_resources,
                          Diagnostics& diagnostics) {
    wad::Archive archive;
    add_to(archive, files.iwad, diagnostics);
    if (id24_resources) {
        add_to(archive, *id24_resources, diagnostics);
        archive.mark_cosmetic(static_cast<int>(archive.sources().size()) - 1);
    }
    for (const Autoload& file : files.autoloads) {
        if (!file.for_pwad) autoload(archive, file, diagnostics);
    }
    for (const std::filesystem::path& path : files.files) add_to(archive, path, diagnostics);
    for (const Autoload& file : files.autoloads) {
        if (file.for_pwad) autoload(archive, file, diagnostics);
    }
    return archive;
}

std::shared_ptr<const game::Content> content_of(wad::Archive archive, const Files& files, std::string_view last_patch,
                                                Diagnostics& diagnostics) {
    std::vector<defs::PatchFile> patches;
    patches.reserve(files.patches.size());
    for (const std::filesystem::path& path : files.patches) {
        patches.push_back({path.string(), std::string(as_text(system::read_file(path, largest_patch))), read_included});
    }
    if (!last_patch.empty()) patches.push_back({.text = std::string(last_patch)});
    const auto lumps = files.patch_lumps ? defs::PatchLumps::Apply : defs::PatchLumps::Skip;
    defs::Definitions definitions = defs::load_definitions(archive, patches, lumps, diagnostics);
    for (const std::filesystem::path& path : files.executables) take_text_from(path, definitions, diagnostics);
    archive.report_unreadable(diagnostics);
    return std::make_shared<const game::Content>(std::move(archive), std::move(definitions));
}

}  // namespace

// Only the lumps and patches can tell that more files are needed, and loading then starts again with those.
std::shared_ptr<const game::Content> load_content(const Files& named, Diagnostics& diagnostics,
                                                  std::string_view last_patch) {
    Files files = named;
    wad::Archive archive = open_archive(files, std::nullopt, diagnostics);
    if (std::optional<Files> more = with_gameconf_files(files, archive, diagnostics)) {
        files = std::move(*more);
        archive = open_archive(files, std::nullopt, diagnostics);
    }
    const Diagnostics before_definitions = diagnostics;
    auto content = content_of(std::move(archive), files, last_patch, diagnostics);
    if (!files.id24 && !game::is_for_id24(*content)) return content;
    const std::optional<std::filesystem::path> resources = find_id24_resources(files, *content, diagnostics);
    if (!resources) return content;
    diagnostics = before_definitions;  // What was missing may be there now.
    return content_of(open_archive(files, resources, diagnostics), files, last_patch, diagnostics);
}

std::optional<demo::Demo> load_demo_file(const std::string& name, Diagnostics& diagnostics) {
    const std::optional<std::filesystem::path> path =
        enclosing_zip(name) ? system::made_absolute(name) : FileSearch().find(name, FileKind::Demo);
    // "demo1" is the lump, even beside some mod's demo1.zip.
    if (!path || (has_zip_extension(*path) && !has_zip_extension(name) && !is_demo_archive(*path))) return std::nullopt;
    const std::optional<DemoFile> file = DemoFileReader().read(*path);
    if (!file) return std::nullopt;
    return demo::read_demo(file->bytes, {file->path.string()}, diagnostics);
}

demo::Demo load_demo_lump(const std::string& name, const game::Content& content, Diagnostics& diagnostics) {
    const std::string stem = lower_case(name).ends_with(".lmp") ? name.substr(0, name.rfind('.')) : name;
    const Name lump_name(stem);
    const LumpId lump = lump_name.view().size() == stem.size() ? content.archive.find(lump_name) : LumpId::None;
    if (lump == LumpId::None) throw Refusal({name}, "there is no such demo, as a file or as a lump");
    return demo::read_demo(content.archive.required_bytes(lump), content.archive.place(lump), diagnostics);
}

}  // namespace gehenna::loading
