#pragma once

#include "game/state.hpp"

// A checksum catches accidents, but anyone can write a save whose checksum is right. Play indexes by what a state holds
// and follows its links without looking, so all of that is checked first. Each function throws `cbor::Damage`.

namespace gehenna::save {

/// For before a level's context is made from it.
void check_setup(const game::Setup& setup);

/// For a state whose level has its context.
void check_state(const game::State& state);

/// For a level that has passed that. It is apart, as a level from version 1 is given its polyobjects in between.
void check_polyobjects(const sim::Level& level);

}  // namespace gehenna::save
