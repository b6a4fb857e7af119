#pragma once

#include "solve/sandbox.hpp"

namespace gehenna::solve {

/// What a player's health and belongings are worth, as the distance that one would walk for them.
double worth_of(const sim::Level& level, const sim::Player& player);

/// What picking up `item` would add to that.
double worth_of_item(Sandbox& sandbox, const sim::Actor& item);

inline bool is_enemy(const sim::Level& level, const sim::Actor& actor) {
    return actor.is(sim::Flag::Shootable) && actor.health > 0 && !actor.is(sim::Flag::Friend) && !actor.is_player() &&
           level.thing(actor).see != StateId::None;
}

}  // namespace gehenna::solve
