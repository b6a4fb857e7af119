#pragma once

#include <optional>
#include <string>
#include <vector>

#include "reach/map_analysis.hpp"

namespace gehenna::check {

/// What a lone player finds on one skill, with what the monsters drop.
struct Totals {
    int monsters = 0;
    std::int64_t monster_health = 0;
    int items = 0;  ///< That count toward 100%.
    int secrets = 0;
    std::int64_t health = 0, armor = 0;
    std::vector<std::int64_t> ammo;  ///< For each type.
    defs::WeaponSet weapons;
    bool has_berserk = false;
};

/// Of `things`, which must be on that skill.
Totals count_totals(const reach::MapAnalysis& analysis, Skill skill, const std::vector<reach::ThingId>& things);
/// Of all the things of each skill.
EnumArray<Skill, Totals> count_totals(const reach::MapAnalysis& analysis);

/// The damage that the ammunition does on average, with the best weapon for it and every shot on target, counting what
/// a player starts with. Nothing if there is no end to it, or a patch has made a weapon that cannot be judged.
std::optional<std::int64_t> damage_from_pistol_start(const defs::Definitions& defs, const Totals& totals);

/// "bullets", or "ammo 6" for one that a patch added.
std::string name_of_ammo(const defs::Definitions& defs, Ammo ammo);

}  // namespace gehenna::check
