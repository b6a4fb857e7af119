#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>

#include "core/geometry.hpp"
#include "core/ids.hpp"
#include "core/inventory.hpp"

// Changes to play that no command can carry, so that no demo can hold them.

namespace gehenna::scene {
namespace cheat {

struct God {};
struct NoClip {};
struct Fly {};
/// Monsters neither see nor hear the player, until the level ends.
struct NoTarget {};
/// Brings a dead player back to life on the spot, with all that they carried.
struct Resurrect {};
/// Moves a flying player up, or down if negative.
struct Rise {
    Fixed height;
};
/// Stops everything but the players.
struct Freeze {};
struct Arsenal {
    bool with_keys = false;
};
struct Chainsaw {};
struct TogglePower {
    Power power;
};
/// As if the player had walked over one.
struct Give {
    ThingType type;
};
struct Summon {
    ThingType type;
};
struct KillMonsters {};
struct MoveTo {
    Vec2 position;
    std::optional<Angle> angle;
};
/// To a free spot near an actor, facing it.
struct MoveBeside {
    int actor = 0;  ///< Its number.
};
struct ActivateLine {
    LineId line;
};
struct RunScript {
    std::string script;  ///< Its number or its name.
    std::array<int, 4> arguments{};
};

}  // namespace cheat

using Cheat =
    std::variant<cheat::God, cheat::NoClip, cheat::Fly, cheat::Rise, cheat::Freeze, cheat::Arsenal, cheat::Chainsaw,
                 cheat::TogglePower, cheat::Give, cheat::Summon, cheat::KillMonsters, cheat::MoveTo,
                 cheat::ActivateLine, cheat::RunScript, cheat::NoTarget, cheat::Resurrect, cheat::MoveBeside>;

}  // namespace gehenna::scene
