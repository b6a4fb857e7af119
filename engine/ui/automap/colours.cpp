#include "ui/automap/colours.hpp"

#include <algorithm>

#include "defs/line_special.hpp"

namespace gehenna::ui {
namespace {

/// Locked doors and exits are heavy, as other lines share their colours.
constexpr int heavy_line = 3;

Ink ink_of_lock(defs::Lock lock) {
    using enum defs::Lock;
    if (lock == Blue || lock == BlueCard || lock == BlueSkull) return Ink::Blue;
    if (lock == Yellow || lock == YellowCard || lock == YellowSkull) return Ink::Gold;
    if (lock == Red || lock == RedCard || lock == RedSkull) return Ink::Red;
    return Ink::White;
}

// These return `Ink::Own` for a line that has no such look.

LineLook lock_look(const defs::LineSpecial& special, const MapInks& inks) {
    return inks.shows_locks ? LineLook{ink_of_lock(special.shown_lock()), heavy_line} : LineLook{};
}

LineLook special_look(const defs::LineSpecial& special, const MapInks& inks) {
    if (special.shown_lock() != defs::Lock::None) return lock_look(special, inks);
    if (!special.triggers.has(defs::player_triggers)) return {};
    if (special.as<defs::action::Exit>()) return {inks.exit, heavy_line};
    const auto* teleport = special.as<defs::action::Teleport>();
    return {teleport && teleport->style.destination_fog ? inks.teleporter : Ink::Own};
}

LineLook border_look(const GameView& game, SectorId sector, const MapInks& inks, bool cheating) {
    if (sector == SectorId::None) return {};
    const defs::SectorSpecial& special = game.map.sectors[sector].type.special;
    if (special.is_exit()) return {inks.exit, heavy_line};
    if (!special.is(defs::SectorFlag::Secret)) return {};
    const std::vector<SectorId>& found = game.scene.world.found_secrets;
    if (std::binary_search(found.begin(), found.end(), sector)) return {inks.found_secret};
    return {cheating ? inks.hidden_secret : Ink::Own};
}

/// For a line whose map has chosen its look.
LineLook styled_look(AutomapStyle style, const defs::LineSpecial& special, const MapInks& inks) {
    switch (style) {
    case AutomapStyle::OneSided:
    case AutomapStyle::Secret: return {inks.wall};
    case AutomapStyle::TwoSided: return {inks.no_step};
    case AutomapStyle::FloorStep: return {inks.floor_step};
    case AutomapStyle::CeilingStep: return {inks.ceiling_step};
    case AutomapStyle::Special: return {Ink::White};
    case AutomapStyle::Exit: return {inks.exit, heavy_line};
    case AutomapStyle::Unseen:
    case AutomapStyle::UnseenSecret: return {inks.unseen};
    case AutomapStyle::Locked: return lock_look(special, inks);
    case AutomapStyle::Teleporter: return {inks.teleporter};
    default: return {};
    }
}

/// The first look that a line has for what it does or what it borders.
LineLook telling_look(const GameView& game, LineId id, const MapInks& inks, bool cheating) {
    const map::Line& line = game.map.lines[id];
    const AutomapStyle style = game.scene.world.styles.automap[id];
    const bool disguised = present_flags(game, id).has(map::LineFlag::Secret) && !cheating;
    LineLook look = style == AutomapStyle::Usual ? LineLook{} : styled_look(style, game.map.line_specials[id], inks);
    if (look.ink == Ink::Own && line.special != 0 && !disguised) look = special_look(game.map.line_specials[id], inks);
    if (look.ink == Ink::Own) look = border_look(game, line.front, inks, cheating);
    if (look.ink == Ink::Own) look = border_look(game, line.back, inks, cheating);
    return look.ink == Ink::Own && disguised ? LineLook{inks.wall} : look;
}

}  // namespace

const MapInks& inks_of(MapScheme scheme) {
    using enum Ink;
    static constexpr EnumArray<MapScheme, MapInks> schemes{{{
        {.wall = Red,
         .floor_step = Brown,
         .ceiling_step = Gold,
         .no_step = DarkGrey,
         .unseen = Grey,
         .teleporter = Green,
         .exit = Green,
         .found_secret = Purple,
         .hidden_secret = White},
        {.wall = Red,
         .floor_step = Brown,
         .ceiling_step = Gold,
         .no_step = DarkGrey,
         .unseen = Grey,
         .shows_locks = false},
        {.wall = Coral,
         .floor_step = Brown,
         .ceiling_step = Orange,
         .no_step = Grey,
         .unseen = DarkGrey,
         .teleporter = Green,
         .exit = White,
         .found_secret = Green,
         .hidden_secret = Purple},
        // Plain lines are grey, so that colour always means something.
        {.wall = White,
         .floor_step = Grey,
         .ceiling_step = DarkGrey,
         .no_step = Shadow,
         .unseen = Brown,
         .teleporter = Green,
         .exit = Green,
         .found_secret = Purple,
         .hidden_secret = Orange},
    }}};
    return schemes[scheme];
}

Ink ink_of(Key key) {
    if (key == Key::BlueCard || key == Key::BlueSkull) return Ink::Blue;
    return key == Key::YellowCard || key == Key::YellowSkull ? Ink::Gold : Ink::Red;
}

defs::LineFlags present_flags(const GameView& game, LineId id) {
    return defs::LineFlags::from_bits(game.map.lines[id].flags.bits ^ game.scene.world.toggled_line_flags[id]);
}

std::optional<LineLook> known_look(const GameView& game, LineId id, const MapInks& inks, bool cheating) {
    if (const LineLook look = telling_look(game, id, inks, cheating); look.ink != Ink::Own) return look;
    const map::Line& line = game.map.lines[id];
    if (line.back == SectorId::None) return LineLook{inks.wall};
    const scene::Sector& front = game.scene.world.sectors[line.front];
    const scene::Sector& back = game.scene.world.sectors[line.back];
    if (front.floor.height != back.floor.height) return LineLook{inks.floor_step};
    if (front.ceiling.height != back.ceiling.height) return LineLook{inks.ceiling_step};
    return cheating ? std::optional(LineLook{inks.no_step}) : std::nullopt;
}

}  // namespace gehenna::ui
