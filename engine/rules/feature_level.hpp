#pragma once

#include "rules/level_set.hpp"

namespace gehenna::rules {

/// A level's place in GAMECONF's list of feature sets, which is how SBARDEF's conditions number it.
constexpr int feature_level(Compatibility level) {
    // No engine tells the sets between these apart while it plays.
    constexpr int doom = 0, boom = 3, mbf = 5, mbf21 = 7, id24 = 8;
    using enum Compatibility;
    return level >= Id24 ? id24 : level >= Mbf21 ? mbf21 : level >= Mbf ? mbf : level >= Boom201 ? boom : doom;
}

}  // namespace gehenna::rules
