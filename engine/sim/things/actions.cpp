#include "sim/things/actions.hpp"

#include <algorithm>

#include "sim/actors/actors.hpp"
#include "sim/monsters/noise.hpp"
#include "sim/specials/teleports.hpp"
#include "sim/things/health.hpp"
#include "sim/things/properties.hpp"
#include "sim/things/quakes.hpp"
#include "sim/things/spawning.hpp"
#include "sim/things/tids.hpp"

namespace gehenna::sim {
namespace {

/// The search's next thing that can be attacked, other than `hater`.
Actor* next_enemy(TidSearch& search, const Actor* hater) {
    while (Actor* enemy = search.next()) {
        if (enemy->is(Flag::Shootable) && enemy->health > 0 && !enemy->dormant && enemy != hater) return enemy;
    }
    return nullptr;
}

/// Has a call for each special: the small ones here, and the rest by their own `start`.
struct ThingSpecialRunner {
    Level& level;
    const Activation& activation;

    bool for_each(int tid, auto visit) const { return for_each_with_tid(level, tid, activation.actor, visit); }

    bool operator()(const auto& action) const { return start(level, activation, action); }

    bool operator()(defs::action::thing::Thrust action) const {
        return for_each(action.tid, [&](Actor& actor) { thrust(actor, action.angle, action.speed); }) ||
               action.tid != 0;
    }

    bool operator()(defs::action::thing::ThrustVertically action) const {
        return for_each(action.tid,
                        [&](Actor& actor) { actor.climb = action.adds ? actor.climb + action.speed : action.speed; });
    }

    bool operator()(defs::action::thing::Stop action) const {
        return for_each(action.tid, [&](Actor& actor) {
            halt(actor);
            if (Player* player = level.player_of(actor)) player->effort = {};
        });
    }

    bool operator()(defs::action::thing::SetDormant action) const {
        return for_each(action.tid, [&](Actor& actor) { set_dormant(actor, action.dormant); });
    }

    bool operator()(defs::action::thing::ChangeId action) const {
        for_each(action.tid, [&](Actor& actor) { set_tid(level, actor, action.new_tid); });
        return true;
    }

    bool operator()(defs::action::thing::SetSpecial action) const {
        for_each(action.tid, [&](const Actor& actor) {
            if (actor.removed()) return;
            defs::SpecialCall& call = level.thing_specials.edit(actor.number);
            call.number = action.number;
            std::copy(action.args.begin(), action.args.end(), call.args.begin());
        });
        return true;
    }

    bool operator()(defs::action::thing::NoiseAlert action) const {
        if (action.by_activator && activation.actor != nullptr) make_noise(level, *activation.actor, *activation.actor);
        return true;
    }

    /// The haters are dealt out among the enemies in turn, beginning with the second.
    bool operator()(defs::action::thing::Hate action) const {
        if (!action.supported || (action.tid == 0 && activation.is_by_player())) return false;
        std::optional<TidSearch> enemies(std::in_place, level, action.enemy, activation.actor);
        if (next_enemy(*enemies, nullptr) == nullptr) return true;
        for_each(action.tid, [&](Actor& hater) {
            if (!hater.is(Flag::Shootable) || !is_sentient(level, hater)) return;
            const Actor* enemy = next_enemy(*enemies, &hater);
            if (enemy == nullptr) enemy = next_enemy(enemies.emplace(level, action.enemy, activation.actor), &hater);
            if (enemy == nullptr) return;
            hater.last_enemy = std::exchange(hater.target, enemy->id);
            if (!hater.dormant) set_state(level, hater, level.thing(hater).see);
        });
        return true;
    }
};

}  // namespace

bool start(Level& level, const Activation& activation, const defs::action::OnThings& action) {
    return std::visit(ThingSpecialRunner{level, activation}, action);
}

}  // namespace gehenna::sim
