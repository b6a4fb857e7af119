#include "save/check.hpp"

#include <algorithm>

#include "acs/machine.hpp"
#include "core/overloaded.hpp"
#include "save/values.hpp"

namespace gehenna::save {
namespace {

using sim::ActorId;
using sim::EffectId;
using sim::TouchId;

/// Counters stay this far from wrapping, as play takes their remainders.
constexpr int largest_count = 1 << 30;

void expect(bool holds, const char* path) {
    if (!holds) cbor::reject("is impossible", path);
}

bool between(std::int64_t value, std::int64_t least, std::int64_t most) {
    return value >= least && value <= most;
}

/// Each slot of a pool is accounted for exactly once: it is vacant, or in one list.
template <class Id>
class Roll {
public:
    Roll(const auto& pool, const char* path) : called_(pool.size()), path_(path) {
        for (const Id id : pool.vacant) call(id);
    }

    /// A list that loops calls some slot twice.
    void call(Id id) {
        expect(id != Id::None && !called_[index_of(id)], path_);
        called_[index_of(id)] = true;
    }
    bool called(Id id) const { return called_[index_of(id)]; }

private:
    std::vector<bool> called_;
    const char* path_;
};

void check_tables(const sim::Level& level) {
    const map::Map& map = level.map();
    expect(level.sectors.size() == map.sectors.size() && level.sector_play.size() == map.sectors.size(), "sectors");
    expect(level.sides.size() == map.sides.size(), "sides");
    expect(level.lines.size() == map.lines.size(), "lines");
    expect(level.cells.size() == map.blockmap.starts.size(), "cells");
    for (const scene::Sector& sector : level.sectors) {
        expect(sector.floor.flat != FlatId::None && sector.ceiling.flat != FlatId::None, "sectors.flat");
    }
    for (const sim::PressedSwitch& pressed : level.switches) expect(pressed.line != LineId::None, "switches.line");
}

void check_map_thing(const sim::Level& level, int index) {
    expect(between(index, sim::no_map_thing, std::ssize(level.map().things) - 1), "map_thing");
}

void check_actors(const sim::Level& level) {
    constexpr int highest_gear = 22;
    for (const ActorId id : level.actors.ids()) {
        const sim::Actor& actor = level.actors[id];
        expect(actor.id == id && actor.sector != SectorId::None, "actors");
        expect(between(actor.number, 1, level.spawned), "actors.number");
        expect(between(actor.player, sim::no_player, max_players - 1), "actors.player");
        expect(!actor.is_player() || level.players()[actor.player].present, "actors.player");
        expect(actor.next_look < max_players && actor.gear <= highest_gear, "actors");
        expect(actor.tid == 0 || (!actor.removed() && actor.tid_order < level.tids_given), "actors.tid");
        check_map_thing(level, actor.map_thing);
    }
    for (const sim::TakenItem& item : level.taken_items) check_map_thing(level, item.map_thing);
    for (const std::vector<ActorId>* list : {&level.landings, &level.player_corpses, &level.brain.targets}) {
        expect(std::find(list->begin(), list->end(), ActorId::None) == list->end(), "a list of actors");
    }
    expect(between(level.brain.next_target, 0, std::max<std::int64_t>(std::ssize(level.brain.targets) - 1, 0)),
           "brain");
}

void check_players(const sim::Level& level, const game::Setup& setup) {
    for (int number = 0; number < max_players; ++number) {
        const sim::Player& player = level.players()[number];
        expect(player.present == setup.players[number], "players.present");
        expect(!player.present || player.body != ActorId::None, "players.body");
        expect(player.weapon != Weapon::None, "players.weapon");
    }
}

void check_effect(const sim::Effect& effect) {
    const auto check_change = [](const sim::PendingChange& change) {
        expect(change.what == defs::Change::What::Nothing || change.flat != FlatId::None, "effects.change");
    };
    if (const auto* floor = std::get_if<sim::FloorMover>(&effect)) check_change(floor->change);
    if (const auto* ceiling = std::get_if<sim::CeilingMover>(&effect)) check_change(ceiling->change);
    if (const auto* pusher = std::get_if<sim::Pusher>(&effect)) {
        expect(pusher->kind != sim::Pusher::Kind::Point || pusher->source != ActorId::None, "effects.source");
    }
    if (const auto* fade = std::get_if<sim::LightFade>(&effect)) expect(fade->length != 0, "effects.length");
    const bool placed =
        std::visit(Overloaded{[](std::monostate) { return true; },
                              [](const sim::Scroller& scroller) {
                                  return scroller.kind == sim::Scroller::Kind::Wall ? scroller.side != SideId::None
                                                                                    : scroller.sector != SectorId::None;
                              },
                              [](const sim::PolyobjectMover& mover) { return mover.polyobject != PolyobjectId::None; },
                              [](const sim::Quake& quake) { return quake.centre != ActorId::None; },
                              [](const auto& other) { return other.sector != SectorId::None; }},
                   effect);
    expect(placed, "effects.sector");
}

/// Nothing may take two turns, and a slot that is to be reused must be in no list.
void check_turns(const sim::Level& level) {
    Roll<ActorId> actors(level.actors, "the order of actors");
    Roll<EffectId> effects(level.effects, "the order of effects");
    for (const ActorId id : level.graveyard) actors.call(id);
    for (const ActorId id : level.actors.ids()) expect(!actors.called(id) || level.actors[id].removed(), "graveyard");
    int last_number = 0;
    for (const sim::Turn& turn : level.turns) {
        expect((turn.actor == ActorId::None) != (turn.effect == EffectId::None), "turns");
        if (turn.actor == ActorId::None) {
            effects.call(turn.effect);
            continue;
        }
        actors.call(turn.actor);
        expect(std::exchange(last_number, level.actors[turn.actor].number) < level.actors[turn.actor].number,
               "actors.number");
    }
    for (const EffectId id : level.effects.ids()) check_effect(level.effects[id]);
}

/// Follows a doubly linked list of live actors from `first`, and returns the last. Checking each link back rules out
/// loops.
ActorId follow_actors(const sim::Level& level, ActorId first, ActorId sim::Actor::*next, ActorId sim::Actor::*previous,
                      const char* path, auto belongs) {
    ActorId last = ActorId::None;
    for (ActorId id = first; id != ActorId::None; id = level.actors[id].*next) {
        const sim::Actor& actor = level.actors[id];
        expect(actor.*previous == std::exchange(last, id) && !actor.removed() && belongs(actor), path);
    }
    return last;
}

void check_cells_and_teams(const sim::Level& level) {
    using sim::Actor;
    int listings = 0;
    for (int cell = 0; cell < std::ssize(level.cells); ++cell) {
        follow_actors(level, level.cells[cell], &Actor::next_in_cell, &Actor::previous_in_cell, "cells",
                      [&](const Actor& actor) { return ++listings, actor.cell == cell; });
    }
    for (const sim::Team team : every<sim::Team>) {
        const ActorId last =
            follow_actors(level, level.teams[team].first, &Actor::next_in_team, &Actor::previous_in_team, "teams",
                          [&](const Actor& actor) { return ++listings, actor.team == team; });
        expect(last == level.teams[team].last, "teams");
    }
    for (const ActorId id : level.actors.ids()) {
        listings -=
            (level.actors[id].cell != sim::no_cell ? 1 : 0) + (level.actors[id].team != sim::Team::None ? 1 : 0);
    }
    expect(listings == 0, "an actor's cell or team");
}

void check_touches(const sim::Level& level) {
    Roll<TouchId> of_actors(level.touches, "touches");
    Roll<TouchId> of_sectors(level.touches, "touches");
    for (const ActorId actor : level.actors.ids()) {
        for (TouchId id = level.actors[actor].first_touch; id != TouchId::None; id = level.touches[id].next_of_actor) {
            of_actors.call(id);
            expect(level.touches[id].actor == actor && !level.actors[actor].removed(), "touches.actor");
        }
    }
    for (const SectorId sector : level.sector_play.ids()) {
        TouchId last = TouchId::None;
        for (TouchId id = level.sector_play[sector].first_touch; id != TouchId::None;
             id = level.touches[id].next_in_sector) {
            of_sectors.call(id);
            const sim::Touch& touch = level.touches[id];
            expect(touch.sector == sector && touch.previous_in_sector == std::exchange(last, id), "touches.sector");
        }
    }
    for (const TouchId id : level.touches.ids()) expect(of_actors.called(id) && of_sectors.called(id), "touches");
}

/// Each staircase is a chain of its own, which is followed from the step that no other leads to.
void check_stairs(const Table<SectorId, sim::SectorPlay>& sectors) {
    std::vector<bool> led_to(sectors.size());
    int links = 0;
    for (const sim::SectorPlay& sector : sectors) {
        if (sector.next_step == SectorId::None) continue;
        expect(!led_to[index_of(sector.next_step)], "next_step");
        led_to[index_of(sector.next_step)] = true;
        ++links;
    }
    for (const SectorId first : sectors.ids()) {
        if (led_to[index_of(first)]) continue;
        for (SectorId step = sectors[first].next_step; step != SectorId::None; step = sectors[step].next_step) --links;
    }
    expect(links == 0, "next_step");
}

void check_scratch(const sim::Scratch& scratch) {
    const std::vector<LineId>& specials = scratch.probe.specials;
    expect(between(scratch.probe.special_count, 0, std::ssize(specials)), "probe.special_count");
    expect(std::find(specials.begin(), specials.end(), LineId::None) == specials.end(), "probe.specials");
}

void check_scripts(const sim::Level& level) {
    const acs::GameState& carried = level.carried.scripts;
    expect(carried.strings.is_whole(), "carried.scripts.strings");
    for (const acs::Deferred& deferred : carried.deferred) {
        expect(between(deferred.player, sim::no_player, max_players - 1), "carried.scripts.deferred.player");
    }
    const acs::Program none;
    const char* damaged = find_damage(level.context.scripts ? *level.context.scripts : none, level.scripts.machine);
    expect(damaged == nullptr, damaged);
}

void check_counters(const game::State& state) {
    for (const int count : {state.tic, state.level.tic, state.level.carried.clock, state.level.spawned,
                            state.tally.shown.tic, state.finale.tic}) {
        expect(between(count, 0, largest_count), "a count of tics or spawns");
    }
}

}  // namespace

void check_setup(const game::Setup& setup) {
    ValueChecker().check(setup);
    expect(between(setup.viewer, 0, max_players - 1) && setup.players[setup.viewer], "setup.viewer");
    expect(between(setup.time_limit, 0, game::Setup::longest_time_limit), "setup.time_limit");
}

void check_state(const game::State& state) {
    const sim::Level& level = state.level;
    // From here on, any id but none may be followed.
    ValueChecker{&level}.check(state);
    check_counters(state);
    check_tables(level);
    check_actors(level);
    check_players(level, state.setup);
    check_turns(level);
    check_cells_and_teams(level);
    check_touches(level);
    check_stairs(level.sector_play);
    check_scratch(level.scratch);
    check_scripts(level);
}

void check_polyobjects(const sim::Level& level) {
    expect(level.polyobjects.all.size() == level.map().polyobjects.all.size(), "polyobjects");
    for (const sim::Polyobject& polyobject : level.polyobjects.all) {
        expect(polyobject.mover == EffectId::None ||
                   std::holds_alternative<sim::PolyobjectMover>(level.effects[polyobject.mover]),
               "polyobjects.mover");
    }
    int last_cell = sim::no_cell;
    for (const auto& [cell, list] : level.polyobjects.cells.entries) {
        expect(between(cell, last_cell + 1, std::ssize(level.cells) - 1), "polyobjects.cells");
        expect(std::ssize(list) <= level.polyobjects.all.size(), "polyobjects.cells");
        last_cell = cell;
    }
}

}  // namespace gehenna::save
