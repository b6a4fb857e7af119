#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/fixed.hpp"
#include "core/inventory.hpp"
#include "core/name.hpp"

namespace gehenna::defs {

inline constexpr int usual_respawn_seconds = 12;

/// One row of the skill menu, and what it does to play. A `Skill` is a position in a list of these.
struct SkillInfo {
    std::string id;  ///< As MAPINFO knows it, in lower case: "normal".
    std::string name;
    Name picture;
    char key = 0;
    std::string text_color;                   ///< As MAPINFO wrote it: "Red". Empty for the usual.
    std::optional<std::string> confirmation;  ///< A question to ask first. Empty for Doom's own, NIGHTMARE.

    Skill spawn_filter = Skill::Nightmare;  ///< Which of Doom's five a map's things must be flagged for.
    Fixed ammo_factor = 1_units, damage_factor = 1_units, armor_factor = 1_units, health_factor = 1_units;
    Fixed monster_health_factor = 1_units, friend_health_factor = 1_units;
    int respawn_seconds = 0;  ///< How long monsters stay dead at least; 0 is for ever.
    bool spawns_multiplayer_things = false;
    bool fast_monsters = false;
    bool instant_reaction = false;
    bool no_pain = false;
    bool players_respawn = false;
    bool easy_boss_brain = false;
    bool is_default = false;
};

/// Doom's five.
std::vector<SkillInfo> stock_skills();

/// `amount` times one of a skill's factors, rounded down.
constexpr int scaled(int amount, Fixed factor) {
    return (Fixed{amount} * factor).raw;
}

}  // namespace gehenna::defs
