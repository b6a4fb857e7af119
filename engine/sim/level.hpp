#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "defs/definitions.hpp"
#include "scene/event.hpp"
#include "sim/actor.hpp"
#include "sim/conduct.hpp"
#include "sim/effect.hpp"
#include "sim/map_index.hpp"
#include "sim/player.hpp"
#include "sim/pool.hpp"
#include "sim/random.hpp"
#include "sim/scratch.hpp"
#include "sim/scripts/state.hpp"

namespace gehenna::acs {
struct Program;
}

namespace gehenna::sim {

/// The choices made before a game.
struct Settings {
    Skill skill = Skill::Medium;
    Deathmatch deathmatch = Deathmatch::Off;
    bool multiplayer = false;
    bool fast = false;     ///< By choice or by skill.
    bool respawn = false;  ///< Likewise.
    bool no_monsters = false;
    bool coop_spawns = false;  ///< A lone player meets the things of co-op.
    int time_limit = 0;        ///< In tics, for each level of a deathmatch; 0 for none.
    bool mapinfo = false;      ///< Whether MAPINFO applies.
};

/// What a level is played with and never changes. Saves name it and do not hold it.
struct LevelContext {
    const defs::Definitions* defs = nullptr;
    std::shared_ptr<const map::Map> map;
    std::shared_ptr<const defs::LevelInfo> info;
    std::shared_ptr<const MapIndex> index;
    rules::Rules rules;
    Settings settings;
    const defs::SkillInfo* skill = nullptr;       ///< One of those in `defs`.
    std::shared_ptr<const acs::Program> scripts;  ///< Null if it has none.
};

/// A place in the order of play: an actor, an effect, or neither once it has gone.
struct Turn {
    ActorId actor = ActorId::None;
    EffectId effect = EffectId::None;

    GEHENNA_FIELDS(actor, effect)
};

/// The part of a sector that cannot be seen.
struct SectorPlay {
    enum class Stair : std::uint8_t { Free, Building, Built, Count };

    defs::SectorSpecial special;
    EffectId floor_mover = EffectId::None;  ///< Under Doom's rules, any mover.
    EffectId ceiling_mover = EffectId::None;
    EffectId light_effect = EffectId::None;  ///< The last to start. Action specials start none beside it.
    ActorId heard = ActorId::None;           ///< The last one whose noise reached here.
    TouchId first_touch = TouchId::None;
    Friction friction;
    Fixed gravity = 1_units;  ///< A share of the level's.
    defs::SectorOptions options;
    /// Generalized stairs cannot be used again until every step has arrived.
    Stair stair = Stair::Free;
    SectorId first_step = SectorId::None, next_step = SectorId::None;
    /// The same for an action special's stairs, whose flights may run into each other.
    SectorId step_before = SectorId::None, step_after = SectorId::None;

    GEHENNA_FIELDS(special, floor_mover, ceiling_mover, light_effect, heard, first_touch, friction, gravity, options,
                   stair, first_step, next_step, step_before, step_after)
};

/// An actor overlapping a sector. It is in a list of each.
struct Touch {
    ActorId actor = ActorId::None;
    SectorId sector = SectorId::None;
    TouchId next_of_actor = TouchId::None;
    TouchId next_in_sector = TouchId::None, previous_in_sector = TouchId::None;
    bool stale = false;
    bool visited = false;

    GEHENNA_FIELDS(actor, sector, next_of_actor, next_in_sector, previous_in_sector, stale, visited)
};

struct TeamList {
    ActorId first = ActorId::None, last = ActorId::None;

    GEHENNA_FIELDS(first, last)
};

/// A repeatable switch, waiting to spring back.
struct PressedSwitch {
    LineId line{};
    map::SidePart part{};
    TextureId texture{};
    int countdown = 0;

    GEHENNA_FIELDS(line, part, texture, countdown)
};

struct Start {
    Vec2 position;
    int angle = 0;  ///< In degrees.
    Fixed height;   ///< Above the floor. It counts only where MAPINFO says so.

    GEHENNA_FIELDS(position, angle, height)
};

struct TakenItem {
    int map_thing = no_map_thing;
    int tic = 0;

    GEHENNA_FIELDS(map_thing, tic)
};

struct Brain {
    std::vector<ActorId> targets;
    int next_target = 0;

    GEHENNA_FIELDS(targets, next_target)
};

/// MUSINFO's changes of song, by the number of a music changer.
struct MusicChange {
    int playing = 0, requested = 0, countdown = 0;
    SectorId sector = SectorId::None;  ///< Where the listener was last.
    /// Set while the song is one that a special chose, or silence if `song` is empty.
    bool by_special = false;
    Name song;
    bool loops = true;

    GEHENNA_FIELDS(playing, requested, countdown, sector, by_special, song, loops)
};

enum class Exit : std::uint8_t { None, Normal, Secret, Count };

struct Draw {
    Purpose purpose;
    ActorId actor;  ///< The one whose turn it was, if any.
};

/// What a tic tells the outside.
struct Report {
    std::vector<scene::Event> events;
    std::vector<Draw> draws;
    std::vector<Problem> problems;
    ActorId running_actor = ActorId::None;
};

/// What an exit says about the players' start in the next level.
struct Arrival {
    int position = 0;  ///< The first argument of the starts to use.
    bool keeps_angle = false;
    Angle angle;

    GEHENNA_FIELDS(position, keeps_angle, angle)
};

/// What outlives a level.
struct Carried {
    std::array<Player, max_players> players;
    Random random;
    Arrival arrival;
    int clock = 0;            ///< The game's tics, which run on through pauses and tallies.
    bool has_looked = false;  ///< Up or down: any player, since the game began.
    Conduct conduct;
    acs::GameState scripts;

    // Globals of the original, like `Scratch`, that a new level can read before it sets them.
    Opening opening;
    /// Of the last hitscan. A puff from a fist has no spark, and a revenant's smoke reads this too.
    Fixed attack_range;
    bool on_ground = false;            ///< Of the player who last moved.
    bool brain_spits_on_easy = false;  ///< Flips at each chance.

    GEHENNA_FIELDS(players, scripts, random, arrival, clock, has_looked, conduct, opening, attack_range, on_ground,
                   brain_spits_on_easy)
};

/// One level in play. It holds indices and not pointers, so a copy is a snapshot.
struct Level {
    LevelContext context;
    Carried carried;
    Scratch scratch;
    Brain brain;
    Scripts scripts;

    int tic = 0;
    Exit exit = Exit::None;
    Name exit_to;                 ///< Unless empty, the map that an action special chose in place of the exit's own.
    bool exit_ends_game = false;  ///< Likewise.
    bool exit_takes_inventory = false;
    bool frozen = false;
    scene::Score totals;
    std::array<int, max_players> stray_kills{};  ///< Those that co-op credited to nobody. Only reports count them.

    Pool<ActorId, Actor> actors;
    Pool<EffectId, Effect> effects;
    Pool<TouchId, Touch> touches;
    std::vector<Turn> turns;         ///< In spawn order.
    std::vector<ActorId> graveyard;  ///< Removed, and perhaps still referred to.
    int spawned = 0;
    std::uint32_t placings = 0;  ///< Counts each time that an actor is put somewhere.
    int graveyard_limit = 0;     ///< The size at which it is next searched for slots to reuse.

    Table<SectorId, scene::Sector> sectors;
    Table<SectorId, SectorPlay> sector_play;
    Table<SideId, scene::Side> sides;
    Table<LineId, scene::Line> lines;
    Styles styles;
    Name colormap;  ///< If any, in place of the one that the level began with.
    SparseTable<LineId, defs::SpecialCall> changed_specials;
    SparseTable<LineId, std::uint32_t> toggled_line_flags;  ///< The bits that now differ from the map's.
    SparseTable<LineId, int> lost_line_health;
    Grid grid;
    std::vector<ActorId> cells;  ///< The last actor to enter each.
    EnumArray<Team, TeamList> teams;

    std::array<Start, max_players> starts;
    std::vector<Start> deathmatch_starts;
    std::vector<ActorId> landings;        ///< Of teleporters.
    std::vector<ActorId> player_corpses;  ///< The oldest first.
    std::vector<TakenItem> taken_items;   ///< The oldest first.
    std::vector<PressedSwitch> switches;
    MusicChange music;
    std::uint32_t tids_given = 0;
    SparseTable<int, defs::SpecialCall> thing_specials;  ///< By the actor's number.
    Polyobjects polyobjects;

    Workspace work;
    Report report;

    const defs::Definitions& defs() const { return *context.defs; }
    const map::Map& map() const { return *context.map; }
    const defs::LevelInfo& info() const { return *context.info; }
    const MapIndex& index() const { return *context.index; }
    const rules::Rules& rules() const { return context.rules; }
    const defs::SkillInfo& skill() const { return *context.skill; }
    const Settings& settings() const { return context.settings; }
    std::array<Player, max_players>& players() { return carried.players; }
    const std::array<Player, max_players>& players() const { return carried.players; }

    Actor* find(ActorId id) { return id == ActorId::None ? nullptr : &actors[id]; }
    const Actor* find(ActorId id) const { return id == ActorId::None ? nullptr : &actors[id]; }
    const defs::Thing& thing(const Actor& actor) const { return defs().things[actor.type]; }
    const defs::State& state_of(const Actor& actor) const { return defs().states[actor.state]; }
    /// Such a map is also played with ZDoom's physics, as far as dsda-doom has them.
    bool has_action_specials() const { return map().dialect == defs::Dialect::Hexen; }
    bool has_polyobjects() const { return !work.polyobject_lines.empty(); }
    /// Where it now is.
    const map::Line& line(LineId id) const {
        if (has_polyobjects()) [[unlikely]] {
            const int slot = map().polyobjects.line_slots[id];
            if (slot != map::Polyobjects::no_slot) return work.polyobject_lines[slot];
        }
        return index().lines[id];
    }
    /// As they now are: action specials change the flags that block, and those for the automap.
    defs::LineFlags line_flags(LineId id) const {
        if (toggled_line_flags.empty()) return line(id).flags;
        return defs::LineFlags::from_bits(line(id).flags.bits ^ toggled_line_flags[id]);
    }
    bool is_horizon(LineId id) const {
        return has_action_specials() && id != LineId::None && lines[id].special != 0 &&
               map().line_specials[id].gives(defs::action::Property::Horizon);
    }
    Fixed floor(SectorId id) const { return sectors[id].floor.height; }
    Fixed ceiling(SectorId id) const { return sectors[id].ceiling.height; }
    bool is_sky(FlatId flat) const {
        return flat == defs().textures.sky_flat ||
               (rules().id24_features && defs().skies.by_flat.find(flat) != nullptr);
    }
    bool has_sky(SectorId id) const { return is_sky(sectors[id].ceiling.flat); }
    int player_count() const { return static_cast<int>(std::ranges::count_if(players(), &Player::present)); }
    Player& first_player() { return *std::ranges::find_if(players(), &Player::present); }
    int number_of(const Player& player) const { return static_cast<int>(&player - players().data()); }

    /// Also for a voodoo doll: a second body of the same player.
    Player* player_of(const Actor& actor) { return actor.is_player() ? &players()[actor.player] : nullptr; }
    /// In a level without scripts, this does not even read the actor.
    bool is_tweaked(const Actor& actor, Tweak tweak) const {
        return context.scripts != nullptr && actor.tweaks.has(tweak);
    }
    bool is_own_body(const Actor& actor) const { return actor.is_player() && players()[actor.player].body == actor.id; }

    /// 0 to 255.
    int draw(Purpose purpose) {
        report.draws.push_back({purpose, report.running_actor});
        return rules().congruential_random
                   ? carried.random.congruential(purpose, rules().options.demo_insurance, carried.clock)
                   : carried.random.from_table();
    }
    /// -255 to 255, most often near 0.
    int draw_spread(Purpose purpose) {
        const int first = draw(purpose);
        return first - draw(purpose);
    }
    /// 1 to `faces`.
    int roll(Purpose purpose, int faces) { return draw(purpose) % faces + 1; }

    GEHENNA_FIELDS_EXCEPT((context, work, report), carried, scratch, brain, scripts, tic, exit, exit_to, exit_ends_game,
                          exit_takes_inventory, frozen, totals, stray_kills, actors, effects, touches, turns, graveyard,
                          spawned, placings, graveyard_limit, sectors, sector_play, sides, lines, styles, colormap,
                          changed_specials, toggled_line_flags, lost_line_health, grid, cells, teams, starts,
                          deathmatch_starts, landings, player_corpses, taken_items, switches, music, tids_given,
                          thing_specials, polyobjects)
};

inline ActorId id_of(const Actor* actor) {
    return actor == nullptr ? ActorId::None : actor->id;
}

/// The false floor of a sector with Boom's deep water.
inline std::optional<Fixed> water_surface(const Level& level, SectorId sector) {
    const LineId line = level.sectors[sector].water_line;
    return line == LineId::None ? std::nullopt : std::optional{level.floor(level.line(line).front)};
}

/// Calls `visit` for each actor that has not been removed, in spawn order.
template <class AnyLevel>
void for_each_actor(AnyLevel& level, auto visit) {
    for (std::size_t i = 0; i < level.turns.size(); ++i) {  // NOLINT(modernize-loop-convert): visiting may spawn
        auto* actor = level.find(level.turns[i].actor);
        if (actor != nullptr && !actor->removed()) visit(*actor);
    }
}

}  // namespace gehenna::sim
