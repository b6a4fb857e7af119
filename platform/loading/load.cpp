#include "loading/load.hpp"

#include "core/text.hpp"
#include "defs/load.hpp"
#include "loading/patch_includes.hpp"
#include "loading/search.hpp"
#include "system/files.hpp"
#include "system/open.hpp"

namespace gehenna::loading {
namespace {

constexpr std::size_t largest_patch = 64 * mebibyte;

}  // namespace

std::shared_ptr<const game::Content> load_content(const Files& files, Diagnostics& diagnostics) {
    wad::Archive archive;
    archive.add(system::open_file_or_folder(files.iwad), diagnostics);
    for (const std::filesystem::path& path : files.files) archive.add(system::open_file_or_folder(path), diagnostics);
    std::vector<defs::PatchFile> patches;
    patches.reserve(files.patches.size());
    for (const std::filesystem::path& path : files.patches) {
        patches.push_back({path.string(), std::string(as_text(system::read_file(path, largest_patch))), read_included});
    }
    const auto lumps = files.patch_lumps ? defs::PatchLumps::Apply : defs::PatchLumps::Skip;
    defs::Definitions definitions = defs::load_definitions(archive, patches, lumps, diagnostics);
    archive.report_unreadable(diagnostics);
    return std::make_shared<const game::Content>(std::move(archive), std::move(definitions));
}

std::optional<demo::Demo> load_demo_file(const std::string& name, Diagnostics& diagnostics) {
    const auto path = find_file(name, FileKind::Demo);
    if (!path) return std::nullopt;
    return demo::read_demo(system::read_file(*path, demo::Demo::most_bytes), {path->string()}, diagnostics);
}

demo::Demo load_demo_lump(const std::string& name, const game::Content& content, Diagnostics& diagnostics) {
    const std::string stem = lower_case(name).ends_with(".lmp") ? name.substr(0, name.rfind('.')) : name;
    const Name lump_name(stem);
    const LumpId lump = lump_name.view().size() == stem.size() ? content.archive.find(lump_name) : LumpId::None;
    if (lump == LumpId::None) throw Refusal({name}, "there is no such demo, as a file or as a lump");
    return demo::read_demo(content.archive.bytes(lump), content.archive.place(lump), diagnostics);
}

}  // namespace gehenna::loading
