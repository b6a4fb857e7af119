#pragma once

#include <array>
#include <span>

#include "defs/properties.hpp"

namespace gehenna::defs {

/// What an action makes of its frame's numbers.
struct Parameters {
    Action action;
    std::array<ValueKind, 4> kinds{};
    std::array<int, 5> defaults{};
};

Parameters parameters_of(Action action);

/// The numbers that the frame's action reads: `args` from MBF21 on, and `misc` before.
std::span<int> arguments_of(State& state);

/// Notes the id that an argument of that kind stands for, if it is a frame, a thing or a sound.
void set_named(State& state, ValueKind kind, int id);

}  // namespace gehenna::defs
