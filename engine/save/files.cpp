#include "save/files.hpp"

#include <fmt/core.h>

#include "core/words.hpp"
#include "map/load.hpp"
#include "map/lumps.hpp"
#include "save/file_differences.hpp"

namespace gehenna::save {
namespace {

std::string file_name(const std::string& label) {
    return label.substr(label.rfind('/') + 1);
}

}  // namespace

std::vector<SavedFile> files_in_use(const game::Content& content) {
    const wad::Archive& archive = content.archive;
    std::vector<SavedFile> files;
    // Going by the lumps leaves out a zip that only wraps WADs, so those may be unzipped.
    int last = -1;
    for (const LumpId id : IdRange<LumpId>{0, archive.size()}) {
        if (archive[id].source == last) continue;
        last = archive[id].source;
        const wad::Source& source = archive.sources()[last];
        if (!source.cosmetic) files.push_back({file_name(source.label), source.path, archive.fingerprint(last).text()});
    }
    for (const defs::AppliedPatch& patch : content.defs.patches) {
        if (patch.is_lump) continue;
        files.push_back({file_name(patch.label), patch.is_included ? "" : patch.label, patch.fingerprint, true});
    }
    return files;
}

std::uint32_t level_basis(const game::Content& content, Name map) {
    wad::Fingerprint basis;
    for (const LumpId lump : map::find_lumps(content.archive, map).ids) basis.absorb(content.archive.bytes(lump));
    for (const defs::Texture& wall : content.defs.textures.walls) basis.absorb(as_bytes(wall.name.view()));
    for (const defs::Flat& flat : content.defs.textures.flats) basis.absorb(as_bytes(flat.name.view()));
    for (const defs::AppliedPatch& patch : content.defs.patches) basis.absorb(as_bytes(patch.fingerprint));
    return basis.crc32;
}

void check_files(const SaveHeader& header, std::uint32_t basis, const game::Content& content, const Place& place,
                 Diagnostics& diagnostics) {
    constexpr std::size_t most_listed = 8;
    constexpr std::array endings{" is not loaded", " has changed", " was not loaded then"};
    const FileDifferences differences = compare_files(header.files, files_in_use(content), &SavedFile::fingerprint);
    std::string list = differences.only_reordered ? "they are loaded in another order" : "";
    bool any_missing = false;
    for (std::size_t count = 0; const auto& [kind, name] : differences.entries) {
        if (count++ < most_listed) add_to_list(list, name + endings[index_of(kind)]);
        any_missing |= kind == FileDifferences::Kind::Missing;
    }
    if (list.empty()) return;

    const std::string what = "it was saved with other files: " + list;
    if (any_missing || !map::has_map(content.archive, header.map) || basis != level_basis(content, header.map)) {
        throw Refusal(place, what, "start the game with the files as they were");
    }
    diagnostics.warn(place, what, fmt::format("going on, since {} is the same", header.map.view()));
}

}  // namespace gehenna::save
