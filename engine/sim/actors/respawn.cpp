#include "sim/actors/respawn.hpp"

#include "core/time.hpp"
#include "sim/actors/actors.hpp"
#include "sim/actors/map_things.hpp"
#include "sim/monsters/teams.hpp"
#include "sim/physics/move.hpp"
#include "sim/sounds.hpp"

namespace gehenna::sim {
namespace {

constexpr std::size_t most_taken_items = 127;

map::Thing origin_of(const Level& level, const Actor& actor) {
    return actor.map_thing == no_map_thing ? map::Thing{} : level.map().things[actor.map_thing];
}

void respawn_monster(Level& level, Actor& corpse) {
    map::Thing origin = origin_of(level, corpse);
    if (!origin.position && !level.rules().spawned_monsters_respawn_at_origin) origin.position = corpse.position;
    if (!check_position(level, corpse, origin.position)) return;

    spawn_fog(level, corpse.position, level.floor(corpse.sector));
    spawn_fog(level, origin.position, on_floor);
    Actor& monster = spawn_as_placed(level, corpse.type, origin, corpse.map_thing);
    if (origin.options.has(map::ThingOption::Ambush)) monster.flags.add(Flag::Ambush);
    take_side_of(monster, corpse);
    monster.reaction_time = 18;
    remove_actor(level, corpse);
}

}  // namespace

void await_respawn(Level& level, Actor& corpse) {
    constexpr int tics_between_chances = 32;
    const defs::Id24Fields& own = level.thing(corpse).id24;
    const bool id24 = level.rules().id24_features;
    if (id24 && own.flags.has(defs::Id24Flag::NeverRespawns)) return;
    const int seconds =
        level.skill().respawn_seconds != 0 ? level.skill().respawn_seconds : defs::usual_respawn_seconds;
    const int tics = id24 && own.respawn_tics ? *own.respawn_tics : seconds * tics_per_second;
    if (++corpse.steps_left < tics || level.tic % tics_between_chances != 0) return;
    if (level.draw(Purpose::Respawn) <= (id24 ? own.respawn_dice : defs::usual_respawn_dice))
        respawn_monster(level, corpse);
}

void remember_taken_item(Level& level, const Actor& item) {
    if (level.settings().deathmatch != Deathmatch::Altdeath || !item.is(Flag::Item) || item.is(Flag::Dropped)) return;
    if (item.type == ThingType::InvulnerabilitySphere || item.type == ThingType::InvisibilitySphere) return;
    if (level.taken_items.size() == most_taken_items) level.taken_items.erase(level.taken_items.begin());
    level.taken_items.push_back({item.map_thing, level.tic});
}

void respawn_item(Level& level) {
    if (level.taken_items.empty() || level.tic - level.taken_items.front().tic < 30_seconds) return;
    const int index = level.taken_items.front().map_thing;
    level.taken_items.erase(level.taken_items.begin());
    if (index == no_map_thing) return;
    const map::Thing& origin = level.map().things[index];
    const ThingType type = type_of(level, origin);
    if (type == ThingType::None) return;
    play_sound(level, SoundId::ItemRespawn, spawn(level, ThingType::ItemFog, origin.position, on_floor));
    spawn_as_placed(level, type, origin, index);
}

void spawn_fog(Level& level, Vec2 position, Fixed z) {
    play_sound(level, SoundId::Teleport, spawn(level, ThingType::TeleportFog, position, z));
}

}  // namespace gehenna::sim
