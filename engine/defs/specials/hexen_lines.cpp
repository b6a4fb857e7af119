#include <array>

#include "core/text.hpp"
#include "defs/specials/dialects.hpp"
#include "defs/specials/hexen_rows.hpp"

// Finds an action special's row, and works out from its line's flags what sets it off.

namespace gehenna::defs {
namespace hexen {
namespace {

constexpr auto families = std::to_array({door_rows, floor_rows, ceiling_rows, lift_rows, light_rows, setter_rows,
                                         level_start_rows, thing_rows, polyobject_rows, script_rows});

const Row* find_row(auto matches) {
    for (const auto family : families) {
        for (const Row& row : family()) {
            if (matches(row)) return &row;
        }
    }
    return nullptr;
}

const Row* row_numbered(int number) {
    return find_row([&](const Row& row) { return row.number == number; });
}

/// The specials that ZDoom lets monsters and missiles set off as they do in Doom, though their line does not say so.
enum Number : std::uint8_t {
    DoorRaise = 12,
    PlatDownWaitUpStay = 62,
    Teleport = 70,
    TeleportNoFog = 71,
    PlatDownWaitUpStayLip = 206,
    TeleportLine = 215,
};

/// The monsters' counterparts of the players' triggers among `written`.
Triggers for_monsters(Triggers written) {
    using enum Trigger;
    Triggers triggers;
    triggers.set(MonsterCross, written == PlayerCross);
    triggers.set(MonsterUse, written.has(PlayerUse));
    triggers.set(MonsterPush, written.has(PlayerPush));
    triggers.set(MonsterImpact, written.has(PlayerImpact));
    return triggers;
}

Triggers lax_triggers_of(const SpecialCall& call, Triggers written) {
    const int number = call.number;
    const bool teleports = number == Teleport || number == TeleportNoFog;
    const bool slow_door = number == DoorRaise && call.args[1] < 64;
    const bool lift = number == PlatDownWaitUpStay || number == PlatDownWaitUpStayLip;
    Triggers triggers = for_monsters(written);
    if (!teleports && !(slow_door && call.args[0] == 0)) triggers.remove({Trigger::MonsterUse, Trigger::MonsterPush});
    if (!teleports && !slow_door && !lift && number != TeleportLine) triggers.remove(Trigger::MonsterCross);
    return triggers;
}

void add_triggers(LineSpecial& special, const SpecialCall& call, const LineSettings& settings) {
    using enum Trigger;
    const Triggers written = settings.triggers;
    special.triggers.add(written);
    if (settings.options.has(LineOption::MonstersActivate)) special.triggers.add(for_monsters(written));
    special.lax_triggers = lax_triggers_of(call, written);
    if (call.number == Teleport && written.has(PlayerCross)) special.triggers.add(MissileCross);
    if (call.number == Teleport || call.number == TeleportNoFog || call.number == TeleportLine) {
        for (Triggers* set : {&special.triggers, &special.lax_triggers}) set->set(ObjectCross, set->has(MonsterCross));
    }
}

}  // namespace

Lock lock_numbered(int number) {
    using enum Lock;
    switch (number) {
    case 0: return None;
    case 1: return RedCard;
    case 2: return BlueCard;
    case 3: return YellowCard;
    case 4: return RedSkull;
    case 5: return BlueSkull;
    case 6: return YellowSkull;
    case 100: return AnyKey;
    case 101: return EveryKey;
    case 129:
    case 132: return Red;
    case 130:
    case 133: return Blue;
    case 131:
    case 134: return Yellow;
    case 229: return EachColour;
    default: return PlayersOnly;
    }
}

}  // namespace hexen

LineSpecial resolve_hexen_line(const SpecialCall& call, const LineSettings& settings) {
    const hexen::Row* row = hexen::row_numbered(call.number);
    LineSpecial special = row != nullptr ? row->decode({call}) : LineSpecial{};
    special.origin = Origin::Hexen;
    special.line_lock = hexen::lock_numbered(settings.lock_number);
    special.options.add(settings.options);
    special.options.set(LineOption::FlipsSwitch,
                        settings.triggers.has({Trigger::PlayerUse, Trigger::PlayerPush, Trigger::PlayerImpact}));
    hexen::add_triggers(special, call, settings);
    return special;
}

std::optional<int> find_action_special(std::string_view name) {
    const hexen::Row* row =
        hexen::find_row([&](const hexen::Row& candidate) { return equal_ignoring_case(candidate.name, name); });
    return row != nullptr ? std::optional{row->number} : std::nullopt;
}

std::string_view action_special_name(int number) {
    const hexen::Row* row = hexen::row_numbered(number);
    return row != nullptr ? row->name : std::string_view{};
}

}  // namespace gehenna::defs
