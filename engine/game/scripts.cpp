#include "game/scripts.hpp"

#include "defs/scanner.hpp"

namespace gehenna::game {
namespace {

std::vector<Name> libraries_for_every_map(const wad::Archive& archive, Diagnostics& diagnostics) {
    std::vector<Name> names;
    for (const LumpId lump : archive.find_all("LOADACS")) {
        defs::Scanner scanner(as_text(archive.bytes(lump)), archive.place(lump), defs::Scanner::Comments::CAndSemicolon,
                              diagnostics);
        while (!scanner.done()) names.emplace_back(scanner.take().text);
    }
    return names;
}

/// Libraries share their namespace with other engines' voxels and pictures, and are told from those by their contents.
std::optional<acs::Source> library_named(const wad::Archive& archive, Name name) {
    std::optional<acs::Source> last;
    for (const LumpId lump : archive.list(wad::Namespace::Foreign)) {
        if (archive[lump].name != name || !as_text(archive.bytes(lump)).starts_with("ACS")) continue;
        last = {archive.bytes(lump), archive.place(lump)};
    }
    return last;
}

}  // namespace

std::shared_ptr<const acs::Program> load_scripts(const wad::Archive& archive, const map::Map& map,
                                                 Diagnostics& diagnostics) {
    // Other WADs carry LOADACS as an extra for ZDoom, and their demos were recorded without it.
    if (map.dialect != defs::Dialect::Hexen) return nullptr;
    std::optional<acs::Source> own;
    if (!map.behavior.empty()) own = {map.behavior, {map.place.file, map.place.map, "BEHAVIOR"}};
    const auto find_library = [&](Name name) { return library_named(archive, name); };
    acs::Program program = acs::link(own, libraries_for_every_map(archive, diagnostics), find_library, diagnostics);
    return program.routines.empty() ? nullptr : std::make_shared<const acs::Program>(std::move(program));
}

}  // namespace gehenna::game
