#pragma once

#include <optional>
#include <string>

#include "demo/observed.hpp"

namespace gehenna::demotool {

/// How one subject differs between two runs in one tic.
struct Difference {
    struct Field {
        std::string name, expected, found;
    };

    int tic = 0;
    Name map;
    int level_tic = 0;
    Subject subject = Subject::Game;
    int number = 0;
    std::string name;  ///< "actor 58 (imp, thing 57)"
    std::optional<Vec2> position;
    std::vector<Field> fields;

    // For telling which edits concern it.
    int map_thing = -1;
    std::vector<int> types, states;  ///< An actor's, or the weapon's state of a player, in either run.
};

/// "tic 412 (MAP01 0:11.77): sector 3 at (264, 128): ceiling was 2, is 8"
std::string describe(const Difference& difference);

/// What names and places a subject. Without a map, sectors and lines have no position.
struct Scenery {
    const defs::Definitions& defs;
    const map::Map* map = nullptr;
};

/// A subject and its number.
using Key = std::pair<Subject, int>;

/// Puts into words how one subject differs.
Difference examine(Key key, const Observation& expected, const Observation& found, const Scenery& scenery);
/// A difference in the game as a whole.
Difference game_difference(const Observation& at, Difference::Field field);

}  // namespace gehenna::demotool
