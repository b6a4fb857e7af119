#include "solve/sandbox.hpp"

#include <utility>

#include "sim/monsters/bosses.hpp"
#include "sim/physics/blockmap.hpp"
#include "sim/specials/actions.hpp"
#include "sim/specials/activate.hpp"
#include "sim/specials/locks.hpp"

namespace gehenna::solve {
namespace {

using defs::Action;

std::optional<Action> boss_action_of(const sim::Level& level, ThingType type) {
    StateId state = level.defs().things[type].death;
    if (state == StateId::None) return std::nullopt;
    for (int left = level.defs().states[state].reachable; left > 0 && state != StateId::None; --left) {
        const Action action = level.defs().states[state].action;
        if (action == Action::BossDeath || action == Action::KeenDie || action == Action::BrainDie) return action;
        state = level.defs().states[state].next;
    }
    return std::nullopt;
}

}  // namespace

bool may_be_boss(const sim::Level& level, ThingType type) {
    return boss_action_of(level, type).has_value();
}

void Sandbox::reset(const sim::Level& level) {
    level_ = level;
    level_.context.rules.options.overflows = {};
    std::vector<PlaneMove> moves;
    for (const sim::EffectId id : level_.effects.ids()) {
        moves.clear();
        add_moves(level_, level_.effects[id], moves);
        for (const PlaneMove& move : moves) {
            scene::Sector& sector = level_.sectors[move.sector];
            (move.surface == defs::Surface::Floor ? sector.floor : sector.ceiling).height = move.rest;
        }
        if (!moves.empty()) remove_mover(id, moves);
    }
}

bool Sandbox::unlocks(LineId line) {
    const defs::LineSpecial special = sim::special_of(level_, line);
    return sim::unlocks_line(level_, &body(), special) && sim::unlocks(level_, &body(), special);
}

Outcome Sandbox::set_off(LineId line) {
    const defs::LineSpecial special = sim::special_of(level_, line);
    if (sim::lacks_tag(level_, special)) return {};
    // A teleporter to a line puts one as far along that line as one was along this.
    const Vec2 middle = centre_of(level_.line(line).box);
    sim::place(level_, body(), middle);
    const std::size_t turns = level_.turns.size();
    const int jumps = body().jumps;
    sim::perform(level_, special, {&body(), line});
    Outcome outcome = take_outcome(turns);
    if (body().jumps != jumps) outcome.landing = body().position;
    return outcome;
}

Outcome Sandbox::kill(ActorId boss) {
    sim::Actor& dead = level_.actors[boss];
    const std::optional<Action> action = boss_action_of(level_, dead.type);
    if (action == Action::BrainDie) return {.exits = true};
    sim::for_each_actor(level_, [&](sim::Actor& actor) {
        if (actor.type == dead.type) actor.health = 0;
    });
    const std::size_t turns = level_.turns.size();
    (action == Action::KeenDie ? sim::keen_died : sim::boss_died)(level_, dead);
    return take_outcome(turns);
}

Outcome Sandbox::take_outcome(std::size_t turns) {
    Outcome outcome{.exits = std::exchange(level_.exit, sim::Exit::None) != sim::Exit::None};
    for (; turns < level_.turns.size(); ++turns) {
        const sim::EffectId id = level_.turns[turns].effect;
        if (id == sim::EffectId::None) continue;
        const std::size_t first = outcome.moves.size();
        add_moves(level_, level_.effects[id], outcome.moves);
        remove_mover(id, std::span(outcome.moves).subspan(first));
    }
    return outcome;
}

void Sandbox::remove_mover(sim::EffectId effect, std::span<const PlaneMove> moves) {
    level_.effects[effect] = {};
    for (const PlaneMove& move : moves) {
        sim::SectorPlay& play = level_.sector_play[move.sector];
        play.floor_mover = play.ceiling_mover = sim::EffectId::None;
        play.stair = sim::SectorPlay::Stair::Free;
    }
}

}  // namespace gehenna::solve
