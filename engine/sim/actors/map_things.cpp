#include "sim/actors/map_things.hpp"

#include <fmt/core.h>

#include <set>

#include "sim/actors/actors.hpp"
#include "sim/monsters/teams.hpp"
#include "sim/physics/middle_textures.hpp"
#include "sim/players/spawning.hpp"
#include "sim/things/properties.hpp"
#include "sim/things/tids.hpp"

namespace gehenna::sim {
namespace {

using Option = map::ThingOption;

/// Doom ignores any more.
constexpr std::size_t doom_deathmatch_starts = 10;

bool is_doom2_monster(int map_type) {
    return (map_type >= 64 && map_type <= 69) || map_type == 71 || map_type == 84 || map_type == 88 || map_type == 89;
}

Flags<Option> known_options(const Level& level, Flags<Option> options) {
    const rules::Rules& rules = level.rules();
    const bool from_old_editor = rules.reserved_thing_bit && options.has(Option::Reserved);
    const bool knows_modes = rules.mode_filters_things || level.has_action_specials();
    if (!knows_modes || from_old_editor) options.remove({Option::NotDeathmatch, Option::NotCoop});
    if (!rules.mbf_things || from_old_editor) options.remove(Option::Friend);
    return options;
}

bool suits_mode(const Settings& settings, Flags<Option> options) {
    if (settings.multiplayer)
        return !options.has(settings.deathmatch != Deathmatch::Off ? Option::NotDeathmatch : Option::NotCoop);
    return !options.has(settings.coop_spawns ? Option::NotCoop : Option::NotSingle);
}

bool appears(const Level& level, const map::Thing& thing, ThingType type) {
    const Settings& settings = level.settings();
    if (!belongs_in_game(level, thing)) return false;
    const defs::ThingFlags flags = level.defs().things[type].flags;
    if (settings.deathmatch != Deathmatch::Off && flags.has(Flag::NotInDeathmatch)) return false;
    return !settings.no_monsters || !is_monster_type(level, type);
}

void lift_to_height(Actor& actor, const map::Thing& thing) {
    actor.z += actor.is(Flag::OnCeiling) ? -thing.height : thing.height;
}

/// To a 256th of a turn.
Angle facing_finely(int degrees) {
    return Angle::from_256ths(std::int64_t{degrees} * 256 / 360);
}

void spawn_map_thing(Level& level, ThingType type, int index, Flags<Option> options) {
    const map::Thing& thing = level.map().things[index];
    Actor& actor = spawn_as_placed(level, type, thing, index);
    if (level.has_action_specials()) {
        lift_to_height(actor, thing);
        if (!actor.is(Flag::CountsAsKill)) actor.angle = facing_finely(thing.angle);
    }
    fit_between_middle_textures(level, actor);
    if (options.has(Option::Friend) && !actor.is(Flag::Friend)) {
        actor.flags.add(Flag::Friend);
        actor.health = spawn_health(level, actor);
        join_team(level, actor);
    }
    if (options.has(Option::Ambush)) actor.flags.add(Flag::Ambush);
    if (actor.tics > 0) actor.tics = level.roll(Purpose::SpawnTics, actor.tics);
    if (actor.is(Flag::CountsAsKill) && !actor.is(Flag::Friend)) ++level.totals.kills;
    if (actor.is(Flag::CountsAsItem)) ++level.totals.items;
    if (const auto& properties = level.map().properties.things; !properties.empty())
        apply_thing_properties(level, actor, properties[index]);
}

void warn_of_id24_thing(Level& level, const map::Thing& thing) {
    if (!level.defs().thing_by_map_type.contains(thing.type)) return;
    level.report.problems.push_back({Severity::Warning, level.map().place, "the map has things that only ID24 has",
                                     "leaving them out; play it with -complevel 24"});
}

/// With action specials, a start's first argument is its position: a number by which an exit can choose it.
int position_of_start(const Level& level, int index) {
    return level.has_action_specials() ? level.map().properties.things[index].call.args[0] : 0;
}

/// Which of a player's starts are used.
struct StartPositions {
    int arrival = 0, respawn = 0;
};

/// Where the map lacks the position that is wanted, 0 stands in, and then the lowest that it has.
StartPositions choose_positions(const Level& level, int player) {
    if (!level.has_action_specials()) return {};
    std::set<int> positions;
    for (int index = 0; index < std::ssize(level.map().things); ++index) {
        if (level.map().things[index].type == player + 1) positions.insert(position_of_start(level, index));
    }
    const int usual = positions.empty() || positions.contains(0) ? 0 : *positions.begin();
    const int wanted = level.carried.arrival.position;
    return {.arrival = positions.contains(wanted) ? wanted : usual, .respawn = usual};
}

/// A later start for the same player takes over, and leaves the earlier body as a voodoo doll.
void place_start(Level& level, const map::Thing& thing, int index, StartPositions positions) {
    Player& player = level.players()[thing.type - 1];
    const Start start{thing.position, thing.angle, thing.height};
    const int position = position_of_start(level, index);
    if (position == positions.respawn) level.starts[thing.type - 1] = start;
    if (position == positions.arrival && player.present && level.settings().deathmatch == Deathmatch::Off)
        spawn_player(level, player, start).map_thing = index;
}

}  // namespace

bool belongs_in_game(const Level& level, const map::Thing& thing) {
    const Flags<Option> options = known_options(level, thing.options);
    // In Hexen's flags, what is for playing alone also appears beside co-op's things.
    const bool also_single =
        level.has_action_specials() && !level.settings().multiplayer && !options.has(Option::NotSingle);
    return (also_single || suits_mode(level.settings(), options)) &&
           Flags<Skill>::from_bits(thing.skills).has(level.skill().spawn_filter);
}

ThingType type_of(const Level& level, const map::Thing& thing) {
    if (thing.type <= 0 && !level.rules().id24_features) return ThingType::None;
    constexpr defs::MapTypeRun changers = defs::music_changer_types;
    const bool by_argument = level.has_action_specials() && thing.type == changers.by_argument();
    if (changers.number_of(thing.type) || by_argument) return ThingType::MusicChanger;
    if (level.has_action_specials() && map::is_polyobject_thing(thing.type)) return ThingType::None;
    return level.defs().thing_with_map_type(thing.type, level.map().dialect);
}

Actor& spawn_as_placed(Level& level, ThingType type, const map::Thing& thing, int index) {
    const bool hangs = level.defs().things[type].flags.has(Flag::OnCeiling);
    Actor& actor = spawn(level, type, thing.position, hangs ? on_ceiling : on_floor);
    // With action specials a thing has its height only at the start, and respawns on the floor.
    if (!level.has_action_specials()) lift_to_height(actor, thing);
    actor.angle = facing(thing.angle);
    actor.map_thing = index;
    return actor;
}

void spawn_map_things(Level& level) {
    // Playing alone, MBF's dogs take the first start of each absent player.
    std::array<bool, max_players> wants_dog{};
    for (int i = 1; i < max_players; ++i)
        wants_dog[i] = !level.settings().multiplayer && i <= level.rules().options.dogs;
    std::array<StartPositions, max_players> positions{};
    for (int i = 0; i < max_players; ++i) positions[i] = choose_positions(level, i);

    for (int index = 0; index < std::ssize(level.map().things); ++index) {
        const map::Thing& thing = level.map().things[index];
        Flags<Option> options = known_options(level, thing.options);
        if (defs::has_episodes(level.defs().edition) && is_doom2_monster(thing.type)) {
            if (!level.rules().foreign_monster_ends_things) continue;
            level.report.problems.push_back({Severity::Warning, level.map().place.at(fmt::format("thing {}", index)),
                                             "a Doom II monster in an episode", "as in Doom, no later thing appears"});
            break;
        }
        if (thing.type == map::deathmatch_start) {
            if (!level.rules().ten_deathmatch_starts || level.deathmatch_starts.size() < doom_deathmatch_starts)
                level.deathmatch_starts.push_back({thing.position, thing.angle, thing.height});
        } else if (thing.type < 1 || thing.type > max_players) {
            if (thing.type < 0 && !level.rules().id24_features) warn_of_id24_thing(level, thing);
            const ThingType type = type_of(level, thing);
            if (type != ThingType::None && appears(level, thing, type)) spawn_map_thing(level, type, index, options);
        } else if (level.info().filters_starts && !belongs_in_game(level, thing)) {
            continue;
        } else if (std::exchange(wants_dog[thing.type - 1], false)) {
            options.add(Option::Friend);
            spawn_map_thing(level, level.defs().misc.helper, index, options);
        } else {
            place_start(level, thing, index, positions[thing.type - 1]);
        }
    }
}

void add_tids_and_map_spots(Level& level) {
    for_each_actor(level, [&](Actor& actor) {
        if (actor.map_thing == no_map_thing || actor.is_player()) return;
        const map::ThingProperties& properties = level.map().properties.things[actor.map_thing];
        set_tid(level, actor, properties.id);
        level.thing_specials.set(actor.number, properties.call);
    });
    for (int index = 0; index < std::ssize(level.map().things); ++index) {
        const map::Thing& thing = level.map().things[index];
        const ThingType type = type_of(level, thing);
        if (is_spot(type) && appears(level, thing, type)) spawn_map_thing(level, type, index, {});
    }
}

}  // namespace gehenna::sim
