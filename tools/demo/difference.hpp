#pragma once

#include <optional>
#include <set>
#include <string>

#include "demo/observed.hpp"

namespace gehenna::demo {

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

/// Where two runs part, and how far that goes.
struct Divergence {
    std::optional<Difference> first;
    /// The first in a subject that did not differ from the outset. Where an edit shows as soon as the level loads,
    /// this is where it begins to matter.
    std::optional<Difference> spread;
    /// The first in a player's position, aim, health or belongings.
    std::optional<Difference> player;

    /// The moment that best shows where things went wrong. Null if they did not.
    const Difference* focus() const;
    /// Those there are, each once, in order of time and with a caption for each.
    std::vector<std::pair<std::string_view, const Difference*>> moments() const;
};

/// What names and places a subject. Without a map, sectors and lines have no position.
struct Scenery {
    const defs::Definitions& defs;
    const map::Map* map = nullptr;
};

/// Holds two runs against each other, tic by tic.
class Comparison {
public:
    /// Either may be null, once its run has ended.
    void compare(const Observation* expected, const Observation* found, const Scenery& scenery);
    /// Whether later tics have nothing to add.
    bool settled() const { return ended_ || (divergence_.spread && divergence_.player); }
    const Divergence& divergence() const { return divergence_; }

private:
    Divergence divergence_;
    std::set<std::pair<Subject, int>> from_the_outset_;
    bool ended_ = false;
};

}  // namespace gehenna::demo
