#pragma once

#include <optional>
#include <string>

#include "demo/observed.hpp"

namespace gehenna::demotool {

/// How one object differs between two runs in one tic.
struct Difference {
    struct Field {
        std::string name, expected, found;
    };

    int tic = 0;
    Name map;
    int level_tic = 0;
    ObjectKind kind = ObjectKind::Game;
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

/// What names and places an object. Without a map, sectors and lines have no position.
struct NamingContext {
    const defs::Definitions& defs;
    const map::Map* map = nullptr;
};

/// An object: its kind and its number.
using ObjectId = std::pair<ObjectKind, int>;

/// Puts into words how one object differs.
Difference difference_of(ObjectId key, const Observation& expected, const Observation& found,
                         const NamingContext& context);
/// A difference in the game as a whole.
Difference game_difference(const Observation& at, Difference::Field field);

}  // namespace gehenna::demotool
