#include "ui/overlays/inspector.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/text.hpp"
#include "core/words.hpp"
#include "defs/line_special.hpp"
#include "defs/sector_special.hpp"
#include "ui/hud/crosshair.hpp"
#include "ui/hud/window.hpp"
#include "ui/overlays/aim.hpp"

namespace gehenna::ui {
namespace {

using defs::LineFlag;

constexpr std::pair<LineFlag, std::string_view> line_flag_words[] = {
    {LineFlag::Blocking, "impassable"},
    {LineFlag::BlocksMonsters, "blocks monsters"},
    {LineFlag::TwoSided, "two-sided"},
    {LineFlag::UpperUnpegged, "upper unpegged"},
    {LineFlag::LowerUnpegged, "lower unpegged"},
    {LineFlag::Secret, "secret"},
    {LineFlag::BlocksSound, "blocks sound"},
    {LineFlag::NeverMapped, "not on the automap"},
    {LineFlag::Mapped, "always on the automap"},
    {LineFlag::PassesUse, "passes use"},
    {LineFlag::Reserved, "reserved bit"},
    {LineFlag::BlocksLandMonsters, "blocks land monsters"},
    {LineFlag::BlocksPlayers, "blocks players"},
    {LineFlag::BlocksFloaters, "blocks floating monsters"},
    {LineFlag::BlocksMissiles, "blocks projectiles"},
    {LineFlag::BlocksHitscan, "blocks hitscans"},
    {LineFlag::BlocksUse, "blocks use"},
    {LineFlag::BlocksSight, "blocks sight"},
    {LineFlag::BlocksEverything, "blocks everything"},
    {LineFlag::Railing, "railing"},
    {LineFlag::SolidMiddle, "walkable middle texture"},
    {LineFlag::ImpassableMiddle, "impassable middle texture"},
    {LineFlag::Revealed, "revealed on the automap"},
};

/// "sectors 3, 4, 9"
template <class Id>
std::string listed(std::string_view noun, const std::vector<Id>& ids) {
    constexpr std::size_t most_listed = 12;
    if (ids.empty()) return fmt::format("no {}", noun);
    std::string list;
    for (std::size_t i = 0; i < std::min(ids.size(), most_listed); ++i)
        add_to_list(list, std::to_string(index_of(ids[i])));
    if (ids.size() > most_listed) list += fmt::format(" and {} more", ids.size() - most_listed);
    return fmt::format("{}{} {}", noun, ids.size() == 1 ? "" : "s", list);
}

/// Those that have the number in that field, or among UDMF's `moreids`.
template <class Id, class T>
std::vector<Id> with_number(const Table<Id, T>& table, int T::*field, const std::vector<std::pair<int, Id>>& more,
                            int number) {
    std::vector<Id> found;
    for (const Id id : table.ids()) {
        if (table[id].*field == number) found.push_back(id);
    }
    for (const auto& [other, id] : more) {
        if (other == number) found.push_back(id);
    }
    return found;
}

/// As an editor shows it: "26", or "12, Door_Raise(0, 16, 150)".
std::string as_written(defs::Dialect dialect, const defs::SpecialCall& call) {
    if (dialect == defs::Dialect::Doom) return std::to_string(call.number);
    std::size_t used = call.args.size();
    while (used > 1 && call.args[used - 1] == 0) --used;
    std::string arguments;
    for (std::size_t i = 0; i < used; ++i) add_to_list(arguments, std::to_string(call.args[i]));
    const std::string_view name = defs::action_special_name(call.number);
    return fmt::format("{}{}{}({})", call.number, name.empty() ? "" : ", ", name, arguments);
}

struct Inspector {
    const GameView& game;
    const defs::Definitions& defs;
    Inspection result;

    void say(std::string text, Ink ink = Ink::White) { result.lines.push_back({std::move(text), ink}); }

    std::string texture_name(TextureId id) const {
        return id == TextureId::None || !defs.textures.walls.has(id) ? "-" : printable(defs.textures.name_of(id));
    }
    std::string flat_name(FlatId id) const {
        return defs.textures.flats.has(id) ? printable(defs.textures.name_of(id)) : "-";
    }

    void thing(const scene::Actor& actor) {
        const defs::Thing& kind = defs.things[actor.type];
        const std::string number = actor.map_thing < 0 ? "Spawned" : fmt::format("Thing {}", actor.map_thing);
        const std::string type = kind.map_type < 0 ? "" : fmt::format(", type {}", kind.map_type);
        say(fmt::format("{}: {}{}", number, printable(kind.name), type), Ink::Gold);
        say(fmt::format(" at {}, {}, {} facing {:.0f}° in sector {}", actor.position.x.to_int(),
                        actor.position.y.to_int(), actor.z.to_int(), actor.angle.to_degrees(), index_of(actor.sector)));
        if (actor.map_thing < 0) return;
        const map::ThingProperties& placed = game.map.properties.things[actor.map_thing];
        if (placed.id != 0) say(fmt::format(" thing id {}", placed.id), Ink::Green);
        if (placed.call.number == 0) return;
        say(fmt::format(" special {}: {}", as_written(game.map.dialect, placed.call),
                        describe(defs::resolve_line_special(game.map.dialect, placed.call))),
            Ink::Green);
    }

    void line(const Aim& aim) {
        const map::Line& line = game.map.lines[aim.line];
        const SideId side_id = aim.from_behind ? line.back_side : line.front_side;
        const scene::Side& side = game.scene.world.sides[side_id];
        say(fmt::format("Line {}, {} side {}, {:.0f} away", index_of(aim.line), aim.from_behind ? "back" : "front",
                        index_of(side_id), aim.distance),
            Ink::Gold);

        const auto part = [&](map::SidePart which, std::string_view label, TextureId id) {
            return fmt::format(fmt::runtime(aim.part == which ? "[{} {}]" : "{} {}"), label, texture_name(id));
        };
        say(fmt::format(" {}  {}  {}", part(map::SidePart::Upper, "upper", side.upper),
                        part(map::SidePart::Middle, "middle", side.middle),
                        part(map::SidePart::Lower, "lower", side.lower)));
        std::string details = fmt::format(" offset {} {}", side.offset.x.to_int(), side.offset.y.to_int());
        if (game.map.dialect != defs::Dialect::Doom && line.id > 0)
            add_to_list(details, fmt::format("line id {}", line.id));
        for (const auto& [flag, words] : line_flag_words) {
            if (line.flags.has(flag)) add_to_list(details, words);
        }
        say(details, Ink::Grey);
        if (line.special != 0) special(aim.line);
    }

    void special(LineId id) {
        const map::Line& line = game.map.lines[id];
        const defs::LineSpecial& special = game.map.line_specials[id];
        const std::string written = as_written(game.map.dialect, game.map.call_of(id));
        if (!special.is_known()) return say(fmt::format(" special {}: {}", written, describe(special)), Ink::Coral);
        const bool spent = game.scene.world.lines[id].special == 0 && !special.triggers.has(defs::Trigger::LevelStart);
        say(fmt::format(" special {}{}: {}", written, spent ? " (used up)" : "", describe(special)), Ink::Green);

        if (special.is(defs::LineOption::Manual)) {
            if (line.back == SectorId::None) return say(" there is no sector behind it to move", Ink::Coral);
            result.sectors = {line.back};
        } else if (special.tag == 0) {
            if (special.is(defs::LineOption::NeedsTag)) say(" it needs a tag, and has none", Ink::Coral);
        } else if (tags_lines(special)) {
            reach("line", special.tag,
                  with_number(game.map.lines, &map::Line::id, game.map.properties.more_line_ids, special.tag));
        } else {
            result.sectors =
                with_number(game.map.sectors, &map::Sector::tag, game.map.properties.more_sector_tags, special.tag);
            reach("sector", special.tag, result.sectors);
        }
    }

    template <class Id>
    void reach(std::string_view noun, int tag, const std::vector<Id>& ids) {
        say(fmt::format(" tag {} reaches {}", tag, listed(noun, ids)), ids.empty() ? Ink::Coral : Ink::Green);
    }

    void plane(const Aim::Plane& aimed) {
        const scene::World& world = game.scene.world;
        const scene::Sector& now = world.sectors[aimed.sector];
        const SectorStyle& style = world.styles.sectors[aimed.sector];
        const scene::Plane& plane = aimed.is_ceiling ? now.ceiling : now.floor;
        say(fmt::format("{} {}, {:.0f} away", aimed.is_ceiling ? "Ceiling" : "Floor", flat_name(plane.flat),
                        aimed.distance),
            Ink::Gold);
        std::string details = fmt::format(" offset {} {}", plane.scroll.x.to_int(), plane.scroll.y.to_int());
        if (const Angle rotation = (aimed.is_ceiling ? style.ceiling : style.floor).rotation; rotation != Angle{})
            add_to_list(details, fmt::format("rotated {:.0f}°", rotation.to_degrees()));
        if (plane.light_from != SectorId::None)
            add_to_list(details, fmt::format("lit as sector {}", index_of(plane.light_from)));
        if (!style.tint.empty()) add_to_list(details, "colormap " + printable(style.tint.view()));
        say(details, Ink::Grey);
        sector(aimed.sector, "under the crosshair");
        if (result.sectors.empty()) result.sectors = {aimed.sector};
    }

    void sector(SectorId id, std::string_view where) {
        const map::Sector& built = game.map.sectors[id];
        const scene::Sector& now = game.scene.world.sectors[id];
        say(fmt::format("Sector {}, {}", index_of(id), where), Ink::Gold);
        say(fmt::format(" floor {} {}  ceiling {} {}  light {}", now.floor.height.to_int(), flat_name(now.floor.flat),
                        now.ceiling.height.to_int(), flat_name(now.ceiling.flat), now.light));
        if (built.special != 0) {
            say(fmt::format(" special {}: {}", built.special, describe(built.type)), Ink::Green);
        }
        if (built.tag == 0) return;
        std::vector<LineId> triggers;
        for (const LineId line : game.map.lines.ids()) {
            const defs::LineSpecial& special = game.map.line_specials[line];
            if (special.is_known() && special.tag == built.tag && !tags_lines(special)) triggers.push_back(line);
        }
        say(fmt::format(" tag {}, from {}", built.tag, listed("line", triggers)), Ink::Green);
    }
};

}  // namespace

Inspection inspect(const GameView& game, const defs::Definitions& defs) {
    Inspector inspector{game, defs, {}};
    const Aim aim = find_aim(game, defs);
    if (aim.actor) inspector.thing(*aim.actor);
    if (aim.line != LineId::None) inspector.line(aim);
    if (aim.plane) {
        inspector.plane(*aim.plane);
    } else if (aim.line != LineId::None) {
        const map::Line& line = game.map.lines[aim.line];
        inspector.sector(aim.from_behind ? line.back : line.front, "on this side");
        if (line.back != SectorId::None && line.back != line.front) {
            inspector.sector(aim.from_behind ? line.front : line.back, "beyond");
        }
    }
    const scene::Camera& camera = game.camera();
    inspector.say(
        fmt::format("You: {}, {} facing {:.0f}° in sector {}", camera.position.x.to_int(), camera.position.y.to_int(),
                    camera.angle.to_degrees(), index_of(game.map.sector_at(camera.position))),
        Ink::Grey);
    return std::move(inspector.result);
}

void draw_inspection(gfx::Canvas& canvas, const Art& art, const Inspection& inspection, gfx::Rect view) {
    constexpr int columns = 56;
    const Painter painter{canvas, art};
    const int below_messages = painter.layout.to_canvas({0, 0, 0, 2 * Painter::line_height}).height;
    const gfx::Rect room{0, below_messages, canvas.width(), above_status_bar(painter.layout).height - below_messages};
    TextWriter{canvas, art}.note(inspection.lines, columns, room, Align::Start, Align::Start);
    if (!view.empty()) draw_crosshair(painter, view, Crosshair::Cross);
}

}  // namespace gehenna::ui
