#pragma once

#include "game/state.hpp"

// A checksum catches accidents, but anyone can write a save whose checksum is right. Play indexes by what a state holds
// and follows its links without looking, so all of that is checked first. Both functions throw `cbor::Damage`.

namespace gehenna::save {

/// For before a level's context is made from it.
void check_setup(const game::Setup& setup);

/// For a state whose level has its context.
void check_state(const game::State& state);

}  // namespace gehenna::save
