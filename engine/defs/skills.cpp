#include "defs/skills.hpp"

namespace gehenna::defs {

std::vector<SkillInfo> stock_skills() {
    using enum Skill;
    return {
        {.id = "baby",
         .name = "Very easy",
         .picture = "M_JKILL",
         .key = 'i',
         .spawn_filter = Baby,
         .ammo_factor = 2_units,
         .damage_factor = 1_units / 2,
         .easy_boss_brain = true},
        {.id = "easy", .name = "Easy", .picture = "M_ROUGH", .key = 'h', .spawn_filter = Easy, .easy_boss_brain = true},
        {.id = "normal", .name = "Medium", .picture = "M_HURT", .key = 'h', .spawn_filter = Medium},
        {.id = "hard", .name = "Hard", .picture = "M_ULTRA", .key = 'u', .spawn_filter = Hard},
        {.id = "nightmare",
         .name = "Nightmare",
         .picture = "M_NMARE",
         .key = 'n',
         .confirmation = "",
         .spawn_filter = Nightmare,
         .ammo_factor = 2_units,
         .respawn_seconds = usual_respawn_seconds,
         .fast_monsters = true,
         .instant_reaction = true},
    };
}

}  // namespace gehenna::defs
