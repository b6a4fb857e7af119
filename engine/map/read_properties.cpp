#include <fmt/core.h>

#include <sstream>
#include <unordered_map>

#include "map/assemble.hpp"
#include "map/udmf/extra_fields.hpp"

namespace gehenna::map {
namespace {

using defs::LineOption;
using defs::Trigger;
using udmf::ExtraFields;

template <class Set>
struct FlagField {
    std::string_view key;
    Set flags;
};

constexpr FlagField<defs::LineFlags> line_flag_fields[] = {
    {"blockfloaters", LineFlag::BlocksFloaters},
    {"blockprojectiles", LineFlag::BlocksMissiles},
    {"blockhitscan", LineFlag::BlocksHitscan},
    {"blockuse", LineFlag::BlocksUse},
    {"blocksight", LineFlag::BlocksSight},
    {"blockeverything", {LineFlag::BlocksEverything, LineFlag::Blocking}},
    {"jumpover", LineFlag::Railing},
    {"midtex3d", LineFlag::SolidMiddle},
    {"midtex3dimpassible", LineFlag::ImpassableMiddle},
    {"revealed", LineFlag::Revealed},
};

constexpr FlagField<defs::Triggers> trigger_fields[] = {
    {"playercross", Trigger::PlayerCross},
    {"monstercross", Trigger::MonsterCross},
    {"missilecross", Trigger::MissileCross},
    {"anycross", {Trigger::PlayerCross, Trigger::MonsterCross, Trigger::ObjectCross}},
    {"playeruse", Trigger::PlayerUse},
    {"playeruseback", Trigger::PlayerUseBack},
    {"monsteruse", Trigger::MonsterUse},
    {"playerpush", Trigger::PlayerPush},
    {"monsterpush", Trigger::MonsterPush},
    {"impact", Trigger::PlayerImpact},
    {"damagespecial", Trigger::Damage},
    {"deathspecial", Trigger::Death},
};

constexpr FlagField<defs::LineOptions> line_option_fields[] = {
    {"repeatspecial", LineOption::Repeats},
    {"monsteractivate", LineOption::MonstersActivate},
    {"firstsideonly", LineOption::FrontOnly},
    {"checkswitchrange", LineOption::ChecksSwitchRange},
};

constexpr FlagField<defs::SectorOptions> sector_option_fields[] = {
    {"silent", defs::SectorOption::Silent},
    {"noattack", defs::SectorOption::NoAttack},
    {"hidden", defs::SectorOption::Hidden},
};

template <class Set, std::size_t Count>
Set read_flags(const ExtraFields& fields, const FlagField<Set> (&table)[Count]) {
    Set set;
    for (const FlagField<Set>& field : table) {
        if (fields.flag(field.key)) set.add(field.flags);
    }
    return set;
}

template <class Id>
void read_more_ids(const ExtraFields& fields, Id owner, std::vector<std::pair<int, Id>>& list) {
    const std::optional<std::string> text = fields.text("moreids");
    if (!text) return;
    std::istringstream words(*text);
    for (int id = 0; words >> id;) {
        if (id > 0) list.emplace_back(id, owner);
    }
    if (!words.eof()) fields.warn("moreids must be numbers with spaces between them", "ignoring the rest");
}

LightOffset read_light(const ExtraFields& fields, std::string_view level, std::string_view absolute) {
    return {static_cast<std::int16_t>(fields.whole(level)), fields.flag(absolute)};
}

class PropertyReader {
public:
    PropertyReader(Map& map, const Document& document, const defs::Definitions& defs, Diagnostics& diagnostics)
        : map_(map), document_(document), defs_(defs), diagnostics_(diagnostics) {}

    void run() {
        for (const SideId id : map_.sides.ids()) read_side(id);
        for (const LineId id : map_.lines.ids()) read_line(id);
        for (const SectorId id : map_.sectors.ids()) read_sector(id);
        for (int index = 0; index < std::ssize(document_.things); ++index) read_thing(index);
    }

private:
    ExtraFields fields_of(Record kind, int index, const Extras& extras) const {
        return {document_, kind, static_cast<std::size_t>(index), extras, diagnostics_};
    }

    defs::SpecialCall read_call(const ExtraFields& fields, int number, const Document::Args& args) {
        defs::SpecialCall call{number, args};
        const std::optional<std::string> text = fields.text("arg0str");
        if (!text) return call;
        std::vector<std::string>& names = map_.properties.script_names;
        const auto [known, is_new] = script_numbers_.try_emplace(*text, -1 - static_cast<int>(names.size()));
        if (is_new) names.push_back(*text);
        call.args[0] = known->second;
        call.lump = *text;
        return call;
    }

    void read_line(LineId id) {
        const Document::Line& written = document_.lines[index_of(id)];
        if (written.extras.empty() && written.special == 0) return;
        const ExtraFields fields = fields_of(Record::Line, index_of(id), written.extras);
        map_.lines[id].flags.add(read_flags(fields, line_flag_fields));
        map_.properties.lines.set(id, {.call = read_call(fields, written.special, written.args),
                                       .settings = {.triggers = read_flags(fields, trigger_fields),
                                                    .options = read_flags(fields, line_option_fields),
                                                    .lock_number = fields.whole("locknumber")},
                                       .health = fields.whole("health"),
                                       .health_group = fields.whole("healthgroup")});
        read_more_ids(fields, id, map_.properties.more_line_ids);

        const double alpha = fields.number("alpha").value_or(1);
        Opacity opacity = Opacity::from_alpha(fields.flag("transparent")   ? 0.25
                                              : fields.flag("translucent") ? 0.75
                                                                           : alpha);
        opacity.additive = fields.text("renderstyle") == "add";
        map_.styles.lines.set(id, opacity);
        map_.styles.automap.set(id, automap_style_numbered(fields.whole("automapstyle")).value_or(AutomapStyle::Usual));
        const bool clips = fields.flag("clipmidtex");
        const bool wraps = fields.flag("wrapmidtex");
        for (const SideId side : {map_.lines[id].front_side, map_.lines[id].back_side}) {
            if (side == SideId::None || !(clips || wraps)) continue;
            map_.styles.sides.edit(side).clips_middle |= clips;
            map_.styles.sides.edit(side).wraps_middle |= wraps;
        }
    }

    void read_side(SideId id) {
        const Extras& extras = document_.sides[index_of(id)].extras;
        if (extras.empty()) return;
        const ExtraFields fields = fields_of(Record::Side, index_of(id), extras);
        const auto scroll = [&](const std::string& part, defs::WallParts parts) {
            const Vec2 step = fields.pair("xscroll" + part, "yscroll" + part);
            if (step) map_.properties.wall_scrolls.push_back({id, parts, step});
        };
        const auto style = [&](const std::string& part, defs::WallPart which) {
            scroll(part, which);
            // Whole units, as dsda-doom has them: a solid middle texture's height goes by these.
            const Vec2 offset{Fixed::from_int(fields.whole("offsetx_" + part)),
                              Fixed::from_int(fields.whole("offsety_" + part))};
            return PartStyle{.offset = offset,
                             .scale = fields.pair("scalex_" + part, "scaley_" + part, 1_units),
                             .light = read_light(fields, "light_" + part, "lightabsolute_" + part)};
        };
        scroll("", {});
        map_.styles.sides.set(id, {.upper = style("top", defs::WallPart::Upper),
                                   .middle = style("mid", defs::WallPart::Middle),
                                   .lower = style("bottom", defs::WallPart::Lower),
                                   .light = read_light(fields, "light", "lightabsolute"),
                                   .no_fake_contrast = fields.flag("nofakecontrast"),
                                   .smooth_lighting = fields.flag("smoothlighting"),
                                   .clips_middle = fields.flag("clipmidtex"),
                                   .wraps_middle = fields.flag("wrapmidtex")});
    }

    TextureId read_sky(const ExtraFields& fields, const std::string& key) const {
        const std::optional<std::string> name = fields.text(key);
        if (!name) return TextureId::None;
        if (const std::optional<TextureId> sky = defs_.textures.find_any_wall(*name)) return *sky;
        fields.warn(fmt::format("texture {} is not defined", *name), "drawing the usual sky");
        return TextureId::None;
    }

    PlaneStyle read_plane_style(const ExtraFields& fields, const std::string& plane) const {
        return {.rotation = Angle::from_degrees(fields.number("rotation" + plane).value_or(0)),
                .scale = fields.pair("xscale" + plane, "yscale" + plane, 1_units),
                .light = read_light(fields, "light" + plane, "light" + plane + "absolute"),
                .sky = read_sky(fields, "sky" + plane)};
    }

    static PlaneProperties read_plane(const ExtraFields& fields, const std::string& plane) {
        return {.panning = fields.pair("xpanning" + plane, "ypanning" + plane),
                .scroll = fields.pair("xscroll" + plane, "yscroll" + plane),
                .scrolls = Flags<Moved, std::uint8_t>::from_bits(fields.whole("scroll" + plane + "mode") & 15)};
    }

    static SectorThrust read_thrust(const ExtraFields& fields) {
        constexpr int blown_by_wind = 16;
        const int group = fields.whole("thrustgroup");
        SectorThrust thrust{
            .force = {fields.fixed("xthrust").value_or(Fixed{}), fields.fixed("ythrust").value_or(Fixed{})}};
        thrust.moves.bits = (group & 15) << index_of(Moved::Objects);
        // Of Doom's things, wind blows only players.
        if ((group & blown_by_wind) != 0) thrust.moves.add(Moved::Players);
        thrust.where.bits = fields.whole("thrustlocation") & 7;
        return thrust;
    }

    void read_sector(SectorId id) {
        const Extras& extras = document_.sectors[index_of(id)].extras;
        if (extras.empty()) return;
        const ExtraFields fields = fields_of(Record::Sector, index_of(id), extras);
        const SectorProperties properties{.gravity = fields.fixed("gravity").value_or(1_units),
                                          .friction = fields.fixed("frictionfactor"),
                                          .move_factor = fields.fixed("movefactor"),
                                          .options = read_flags(fields, sector_option_fields),
                                          .floor = read_plane(fields, "floor"),
                                          .ceiling = read_plane(fields, "ceiling"),
                                          .thrust = read_thrust(fields)};
        map_.properties.sectors.set(id, properties);
        read_more_ids(fields, id, map_.properties.more_sector_tags);
        map_.styles.sectors.set(id, {.floor = read_plane_style(fields, "floor"),
                                     .ceiling = read_plane_style(fields, "ceiling"),
                                     .colormap = Name(fields.text("colormap").value_or(""))});

        defs::SectorSpecial& special = map_.sectors[id].type.special;
        special.damage = defs::SectorDamage::of(fields.whole("damageamount"), fields.whole("damageinterval", 32),
                                                fields.whole("leakiness"));
        special.flags.set(defs::SectorFlag::Hazard, fields.flag("damagehazard"));
        special.flags.set(defs::SectorFlag::Friction, properties.friction || properties.move_factor);
    }

    void read_thing(int index) {
        const Document::Thing& written = document_.things[index];
        const ExtraFields fields = fields_of(Record::Thing, index, written.extras);
        map_.properties.things.set(index, {.id = written.id,
                                           .call = read_call(fields, written.special, written.args),
                                           .gravity = fields.fixed("gravity").value_or(1_units),
                                           .health = fields.fixed("health").value_or(1_units),
                                           .alpha = fields.number("alpha").value_or(1),
                                           .dormant = fields.flag("dormant"),
                                           .translucent = fields.flag("translucent"),
                                           .invisible = fields.flag("invisible"),
                                           .counts_as_secret = fields.flag("countsecret")});
    }

    Map& map_;
    const Document& document_;
    const defs::Definitions& defs_;
    Diagnostics& diagnostics_;
    std::unordered_map<std::string, int> script_numbers_;
};

}  // namespace

void read_properties(Map& map, const Document& document, const defs::Definitions& defs, Diagnostics& diagnostics) {
    if (document.dialect != "doom" && document.specials_dialect())
        PropertyReader(map, document, defs, diagnostics).run();
}

}  // namespace gehenna::map
