#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "map/assemble.hpp"
#include "map/unsupported.hpp"

namespace gehenna::map {
namespace {

/// The song or colormap that a special names, if no file has it.
std::optional<std::string> missing_lump(const defs::LineSpecial& special, const defs::SpecialCall& call,
                                        const wad::Archive& archive) {
    if (special.as<defs::action::SetColormap>() && !archive.find_colormap(call.lump))
        return "colormap " + call.lump.text();
    if (const auto* music = special.as<defs::action::ChangeMusic>();
        music != nullptr && !music->stops && archive.find(call.lump) == LumpId::None)
        return "song " + call.lump.text();
    return std::nullopt;
}

/// ID24's lines name songs and colormaps in place of their front side's textures.
void find_named_lumps(defs::LineAction& action, const Document::Side& side, const wad::Archive& archive) {
    const auto those_that_exist = [&](auto exists) {
        const auto found = [&](SidePart part) { return exists(side.textures[part]) ? side.textures[part] : Name{}; };
        return defs::action::LumpBySide{found(SidePart::Upper), found(SidePart::Lower)};
    };
    if (auto* tint = std::get_if<defs::action::Tint>(&action)) {
        tint->colormap = those_that_exist([&](Name name) { return archive.find_colormap(name).has_value(); });
    } else if (auto* music = std::get_if<defs::action::PlaySong>(&action)) {
        music->song = those_that_exist([&](Name name) { return !name.empty() && archive.find(name) != LumpId::None; });
    }
}

void resolve_lines(Map& map, const Document& document, const wad::Archive& archive, Diagnostics& diagnostics) {
    std::set<int> reported;
    for (const LineId id : map.lines.ids()) {
        const Document::Line& written = document.lines[index_of(id)];
        Line& line = map.lines[id];
        line.special = written.special;
        line.tag = map.dialect == defs::Dialect::Doom ? written.args[0] : 0;
        line.id = written.id == -1 && document.format == Format::Udmf ? 0 : written.id;
        if (line.special == 0) continue;
        const defs::LineSpecial special =
            defs::resolve_line_special(map.dialect, map.call_of(id), map.properties.lines[id].settings);
        if (const auto missing = missing_lump(special, map.call_of(id), archive)) {
            diagnostics.warn(document.place(Record::Line, index_of(id)), fmt::format("{} is not defined", *missing),
                             "leaving its special off");
            line.special = 0;
            continue;
        }
        map.line_specials.edit(id) = special;
        find_named_lumps(map.line_specials.edit(id).action, document.sides[index_of(line.front_side)], archive);
        line.tag = special.tag;
        if (!special.is_known() && !is_unsupported_special(map.dialect, line.special) &&
            reported.insert(line.special).second) {
            diagnostics.warn(document.place(Record::Line, index_of(id)),
                             fmt::format("line special {} is unknown", line.special), "it does nothing",
                             "unknown-special");
        }
    }
}

void resolve_sectors(Map& map, const Document& document, Diagnostics& diagnostics) {
    std::set<int> reported;
    for (const SectorId id : map.sectors.ids()) {
        Sector& sector = map.sectors[id];
        sector.special = document.sectors[index_of(id)].special;
        if (sector.special == 0) continue;
        const defs::SectorSpecial from_fields = sector.type.special;
        sector.type = defs::resolve_sector_type(map.dialect, sector.special);
        sector.type.special = defs::combined(sector.type.special, from_fields);
        if (!sector.type.known && reported.insert(sector.special).second) {
            diagnostics.warn(place_of(map, document, id), fmt::format("sector special {} is unknown", sector.special),
                             "it does nothing", "unknown-special");
        }
    }
}

}  // namespace

void resolve_specials(Map& map, const Document& document, const wad::Archive& archive, Diagnostics& diagnostics) {
    if (!document.specials_dialect()) {
        diagnostics.unsupported(map.place, fmt::format("the UDMF namespace {} is not supported", document.dialect),
                                "its specials and unknown things are switched off");
        return;
    }
    resolve_lines(map, document, archive, diagnostics);
    resolve_sectors(map, document, diagnostics);
    if (const std::string features = unsupported_features(document, archive); !features.empty()) {
        diagnostics.unsupported(map.place, fmt::format("the map uses {}, which Gehenna does not support", features),
                                "playing without");
    }
}

}  // namespace gehenna::map
