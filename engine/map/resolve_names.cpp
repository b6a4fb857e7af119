#include <fmt/core.h>

#include <set>

#include "map/assemble.hpp"
#include "map/udmf/scanner.hpp"
#include "map/unsupported.hpp"

namespace gehenna::map {
namespace {

constexpr std::size_t translucency_table_size = 0x10000;

bool is_hexen_marker_type(int type) {
    const bool later_player = type >= 9100 && type <= 9103;
    const bool sound_sequence = type >= 1400 && type <= 1409;
    return is_polyobject_thing(type) || later_player || sound_sequence;
}

/// Types that no definition lists, but that mean something to play or to an editor.
bool is_marker_type(int type, defs::Dialect dialect) {
    if (dialect == defs::Dialect::Hexen && is_hexen_marker_type(type)) return true;
    const bool later_player = type >= 4001 && type <= 4004;
    const bool is_heard = defs::music_changer_types.has(type) || defs::ambient_sound_types.has(type);
    const bool editor_camera = type == 32000;
    return type == 0 || is_player_start(type) || later_player || is_heard || editor_camera;
}

constexpr EnumArray<SidePart, std::string_view> texture_keys{{"texturetop", "texturemiddle", "texturebottom"}};

/// A name that is too long for its field is among the extras.
std::string whole_name(Name name, const Extras& extras, std::string_view key) {
    for (const Extra& extra : extras) {
        if (extra.key == key) return udmf::string_in(extra.literal).value_or("");
    }
    return name.text();
}

/// Whether one of ID24's lines has taken the name for a song or a colormap. Editors may copy it to the back side too.
bool names_lump(const defs::LineSpecial& special, Name name) {
    const auto* tint = special.as<defs::action::Tint>();
    const auto* music = special.as<defs::action::PlaySong>();
    if (tint == nullptr && music == nullptr) return false;
    const defs::action::LumpBySide& lumps = tint != nullptr ? tint->colormap : music->song;
    return name == lumps.upper || name == lumps.lower;
}

class NameResolver {
public:
    NameResolver(Map& map, const Document& document, const wad::Archive& archive, const defs::Definitions& defs,
                 Diagnostics& diagnostics)
        : map_(map), document_(document), archive_(archive), defs_(defs), diagnostics_(diagnostics) {}

    void run() {
        add_textures();
        add_flats();
        check_colormaps();
        add_things();
    }

private:
    /// One missing texture may be on thousands of walls.
    bool is_first(Record kind, std::uint64_t subject) { return reported_.emplace(kind, subject).second; }

    bool is_other_game() const { return document_.dialect == "heretic" || document_.dialect == "strife"; }

    /// The table that one of Boom's lines names in a texture's place; `LumpId::None` for the default one.
    std::optional<LumpId> table_named(Name name, const defs::LineSpecial& special, SidePart part) const {
        if (special.gives(defs::action::Property::DeepWater)) {
            if (const auto colormap = archive_.find_colormap(name)) return colormap;
        }
        if (special.gives(defs::action::Property::Translucency) && part == SidePart::Middle) {
            const LumpId table = archive_.find(name);
            if (table != LumpId::None && archive_[table].size == translucency_table_size) return table;
            if (name == "TRANMAP") return LumpId::None;
        }
        return std::nullopt;
    }

    /// Any picture is drawn on any surface. In Doom's format that is worth a warning, unless the files are for ID24.
    bool may_mix_walls_and_flats() const {
        constexpr auto id24 = rules::Compatibility::Id24;
        if (map_.format != Format::Doom || defs_.gameconf.level == id24 || defs_.needs.level == id24) return true;
        if (!defs_.skies.by_flat.empty()) return true;
        for (const LineId id : map_.lines.ids()) {
            if (map_.lines[id].special != 0 && map_.line_specials[id].origin == defs::Origin::Id24) return true;
        }
        return false;
    }

    std::optional<TextureId> find_wall(Name name, const Extras& extras, SidePart part) const {
        const defs::Textures& textures = defs_.textures;
        if (map_.format != Format::Doom) return textures.find_any_wall(whole_name(name, extras, texture_keys[part]));
        const auto found = textures.wall_by_name.find(name);
        if (found != textures.wall_by_name.end()) return found->second;
        return mixes_ ? textures.find_any_wall(name.view()) : std::nullopt;
    }

    std::optional<FlatId> find_flat(Name name, const Extras& extras, std::string_view key) const {
        const defs::Textures& textures = defs_.textures;
        if (map_.format != Format::Doom) return textures.find_any_flat(whole_name(name, extras, key));
        const auto found = textures.flat_by_name.find(name);
        if (found != textures.flat_by_name.end()) return found->second;
        return mixes_ ? textures.find_any_flat(name.view()) : std::nullopt;
    }

    void add_texture(LineId line, SideId id, SidePart part, const defs::LineSpecial& special) {
        const Document::Side& written = document_.sides[index_of(id)];
        const Name name = written.textures[part];
        Side& side = map_.sides[id];
        if (name.empty() || name.view().front() == '-') return;
        if (map_.lines[line].special != 0 && names_lump(map_.line_specials[line], name)) {
            side.textures[part] = TextureId::None;
        } else if (const auto table = table_named(name, special, part)) {
            side.tables[part] = *table;
            side.textures[part] = TextureId::None;
        } else if (const auto found = find_wall(name, written.extras, part)) {
            if (side.tables[part] == LumpId::None) side.textures[part] = *found;
        } else if (side.tables[part] == LumpId::None) {
            const std::optional<TextureId> flat = defs_.textures.find_any_wall(name.view());
            side.textures[part] = flat.value_or(defs_.textures.missing_wall);
            if (!is_first(Record::Side, name.key())) return;
            Place place = document_.place(Record::Side, index_of(id));
            place.position = document_.place(Record::Line, index_of(line)).position;
            diagnostics_.warn(
                place, fmt::format("texture {} is not defined", whole_name(name, written.extras, texture_keys[part])),
                flat ? "drawing the flat of that name, as only an ID24 engine does" : "drawing a placeholder",
                "unknown-texture");
        }
    }

    /// Goes by lines, since editors leave junk in sides that nothing uses.
    void add_textures() {
        const defs::LineSpecial no_special;
        for (const LineId id : map_.lines.ids()) {
            const Line& line = map_.lines[id];
            const defs::LineSpecial& special = line.special == 0 ? no_special : map_.line_specials[id];
            for (const SidePart part : every<SidePart>) {
                add_texture(id, line.front_side, part, special);
                if (line.back_side != SideId::None) add_texture(id, line.back_side, part, no_special);
            }
        }
    }

    FlatId flat_named(Name name, SectorId sector, std::string_view key) {
        const Extras& extras = document_.sectors[index_of(sector)].extras;
        if (const std::optional<FlatId> found = find_flat(name, extras, key)) return *found;
        const std::optional<FlatId> wall = defs_.textures.find_any_flat(name.view());
        if (!map_.sectors[sector].lines.empty() && missing_flats_.insert(name).second) {
            diagnostics_.warn(
                place_of(map_, document_, sector),
                name.empty() ? "a flat has no name"
                             : fmt::format("flat {} is not defined", whole_name(name, extras, key)),
                wall ? "drawing the texture of that name, as only an ID24 engine does" : "drawing a placeholder",
                "unknown-texture");
        }
        return wall.value_or(defs_.textures.missing_flat);
    }

    void add_flats() {
        for (const SectorId id : map_.sectors.ids()) {
            const Document::Sector& written = document_.sectors[index_of(id)];
            map_.sectors[id].floor_flat = flat_named(written.floor_flat, id, "texturefloor");
            map_.sectors[id].ceiling_flat = flat_named(written.ceiling_flat, id, "textureceiling");
        }
    }

    void check_colormaps() {
        for (const auto& [id, style] : map_.styles.sectors.entries) {
            const Name name = style.colormap;
            if (name.empty() || archive_.find_colormap(name) || !is_first(Record::Sector, name.key())) continue;
            diagnostics_.warn(place_of(map_, document_, id), fmt::format("colormap {} is not defined", name.view()),
                              "leaving the sector untinted", "unknown-texture");
        }
    }

    void add_things() {
        map_.things.reserve(document_.things.size());
        for (const Document::Thing& written : document_.things) {
            const std::size_t index = map_.things.size();
            const auto position = document_.position_of(written.x, written.y);
            const Fixed height = document_.position_of(written.height, 0).value_or(Vec2{}).x;
            Thing& thing =
                map_.things.emplace_back(Thing{position.value_or(Vec2{}), height, written.angle, written.type,
                                               written.all_options(), static_cast<std::uint8_t>(written.skills.bits)});
            // dsda-doom takes the top bit of a binary thing's flags for a sign, which sets those of every skill.
            if (map_.format == Format::Hexen && map_.properties.things[static_cast<int>(index)].counts_as_secret)
                thing.skills = (1 << index_of(Skill::Count)) - 1;

            const bool known = is_marker_type(thing.type, map_.dialect) ||
                               defs_.thing_with_map_type(thing.type, map_.dialect) != ThingType::None;
            if (!position) {
                diagnostics_.warn(document_.place(Record::Thing, index), "lies over 32767 units from the origin",
                                  "leaving it out");
                thing.type = 0;
            } else if (is_other_game() ? !is_player_start(thing.type) : !known && !document_.specials_dialect()) {
                thing.type = 0;
            } else if (!known && !is_unsupported_thing(map_.dialect, thing.type) &&
                       is_first(Record::Thing, thing.type)) {
                diagnostics_.warn(document_.place(Record::Thing, index),
                                  fmt::format("thing type {} is unknown", thing.type), "leaving it out",
                                  "unknown-thing");
            }
        }
    }

    Map& map_;
    const Document& document_;
    const wad::Archive& archive_;
    const defs::Definitions& defs_;
    Diagnostics& diagnostics_;
    bool mixes_ = may_mix_walls_and_flats();
    std::set<std::pair<Record, std::uint64_t>> reported_;
    std::set<Name> missing_flats_;
};

}  // namespace

void resolve_names(Map& map, const Document& document, const wad::Archive& archive, const defs::Definitions& defs,
                   Diagnostics& diagnostics) {
    NameResolver(map, document, archive, defs, diagnostics).run();
}

}  // namespace gehenna::map
