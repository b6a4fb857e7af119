#include "reach/doubt.hpp"

#include <algorithm>

#include "core/overloaded.hpp"
#include "map/unsupported.hpp"

namespace gehenna::reach {
namespace {

namespace action = defs::action;

std::string_view doubt_about(const defs::LineSpecial& special) {
    using namespace action::thing;
    if (special.as<action::SetGravity>() || special.gives(action::Property::GravityByLength)) return "its own gravity";
    if (special.as<action::SetPlayerProperty>()) return "a special that changes the player";
    const auto* on_things = special.as<action::OnThings>();
    if (!on_things) return {};
    constexpr std::string_view moves = "a special that moves things", spawns = "a special that spawns things";
    return std::visit(
        Overloaded{[&](const TeleportOthers&) { return moves; }, [&](const TeleportGroup&) { return moves; },
                   [&](const action::thing::Move&) { return moves; }, [&](const Thrust&) { return moves; },
                   [&](const ThrustVertically&) { return moves; }, [&](const Spawn&) { return spawns; },
                   [&](const Launch&) { return spawns; },
                   [](const SetSpecial&) { return std::string_view("a special that sets specials"); },
                   [](const ChangeId&) { return std::string_view("a special that changes thing ids"); },
                   [](const auto&) { return std::string_view(); }},
        *on_things);
}

std::string_view doubt_about(const MapAnalysis& analysis, const map::Thing& thing) {
    using defs::ThingFlag;
    const ThingType type = analysis.type_of(thing);
    const bool in_the_air = thing.height.raw > 0;
    if (in_the_air && (type == ThingType::FallingTeleportDestination || type == ThingType::FloatingTeleportDestination))
        return "a teleporter that ends in the air";
    if (analysis.level.things_pass_over && analysis.content.defs.things[type].flags.has(ThingFlag::Solid))
        return "things that can be stood on";
    return {};
}

/// Whether the line may give a floor the special of a sector that ends the level.
bool copies_exit(const MapAnalysis& analysis, const map::Line& line, const defs::LineSpecial& special) {
    const map::Map& map = analysis.map;
    const auto* floor = special.as<action::MoveFloor>();
    if (!special.as<action::ChangeFloor>() && !(floor && floor->change.what == defs::Change::What::FlatAndSpecial))
        return false;
    const auto is_exit = [&](SectorId id) { return id != SectorId::None && map.sectors[id].type.special.is_exit(); };
    const std::span<const SectorId> tagged = analysis.tagged(special.tag);
    return is_exit(line.front) || std::any_of(tagged.begin(), tagged.end(), [&](SectorId id) {
               const std::vector<LineId>& lines = map.sectors[id].lines;
               return std::any_of(lines.begin(), lines.end(),
                                  [&](LineId edge) { return is_exit(other_side(map.lines[edge], id)); });
           });
}

}  // namespace

std::string find_doubt(const MapAnalysis& analysis) {
    using defs::ThingFlag;
    const map::Map& map = analysis.map;
    if (!analysis.document.specials_dialect()) return "specials of another game";
    if (analysis.has_scripts) return "scripts";
    std::string doubt = map::unsupported_features(analysis.document, analysis.content.archive);
    const auto note = [&](bool present, std::string_view feature) {
        if (present && doubt.empty()) doubt = feature;
    };
    analysis.for_each_special([&](const defs::LineSpecial& special) { note(true, doubt_about(special)); });
    for (const map::Thing& thing : map.things) note(true, doubt_about(analysis, thing));
    for (const auto& [id, special] : map.line_specials.entries)
        note(copies_exit(analysis, map.lines[id], special), "a floor that may become an exit");
    for (const map::Line& line : map.lines)
        note(line.flags.has(map::LineFlag::SolidMiddle), "middle textures that can be stood on");
    for (const auto& [id, sector] : map.properties.sectors.entries) note(sector.gravity < 1_units, "its own gravity");
    note(analysis.level.gravity < 1_units, "its own gravity");
    note(analysis.level.air_control.value_or(0_units) > 1_units / 256, "air control");
    note(analysis.player().flags.has({ThingFlag::NoClip, ThingFlag::NoGravity, ThingFlag::LowGravity, ThingFlag::Floats,
                                      ThingFlag::Bounces, ThingFlag::Teleports}),
         "a player who flies or passes through walls");
    return doubt;
}

}  // namespace gehenna::reach
