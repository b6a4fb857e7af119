#include "save/files.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/text.hpp"
#include "map/load.hpp"
#include "map/lumps.hpp"

namespace gehenna::save {
namespace {

struct FileComparison {
    std::vector<std::string> differences;
    bool any_missing = false;
};

std::string file_name(const std::string& label) {
    return label.substr(label.rfind('/') + 1);
}

/// A file is known by its contents, so it may be renamed or moved.
FileComparison compare_files(const std::vector<SavedFile>& saved, std::vector<SavedFile> loaded) {
    FileComparison result;
    bool reordered = false;
    for (const SavedFile& file : saved) {
        auto match = std::find_if(loaded.begin(), loaded.end(),
                                  [&](const SavedFile& other) { return other.fingerprint == file.fingerprint; });
        if (match == loaded.end()) {
            match = std::find_if(loaded.begin(), loaded.end(),
                                 [&](const SavedFile& other) { return equal_ignoring_case(other.name, file.name); });
            result.any_missing |= match == loaded.end();
            result.differences.push_back(file.name + (match == loaded.end() ? " is not loaded" : " has changed"));
        }
        if (match == loaded.end()) continue;
        reordered |= match != loaded.begin();
        loaded.erase(match);
    }
    for (const SavedFile& file : loaded) result.differences.push_back(file.name + " was not loaded then");
    if (reordered && result.differences.empty()) result.differences.emplace_back("they are loaded in another order");
    return result;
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
    const FileComparison comparison = compare_files(header.files, files_in_use(content));
    if (comparison.differences.empty()) return;
    std::string what = "it was saved with other files: " + comparison.differences.front();
    for (std::size_t i = 1; i < std::min(comparison.differences.size(), most_listed); ++i) {
        what += ", " + comparison.differences[i];
    }
    if (comparison.any_missing || !map::has_map(content.archive, header.map) ||
        basis != level_basis(content, header.map)) {
        throw Refusal(place, what, "start the game with the files as they were");
    }
    diagnostics.warn(place, what, fmt::format("going on, since {} is the same", header.map.view()));
}

}  // namespace gehenna::save
