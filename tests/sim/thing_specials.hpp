#pragma once

#include "play.hpp"

// For testing the action specials that act on things and polyobjects.

namespace gehenna::test {

// Angles as specials take them, in 256ths of a turn.
inline constexpr int byte_east = 0, byte_north = 64, byte_west = 128;

/// A hall in UDMF's dsda namespace, 1024 long, whose specials the test sets off by hand.
struct ThingPlan : Plan {
    explicit ThingPlan(const Room& room = {});

    /// A repeatable line in a corner, with the special that has this name.
    LineId special(std::string_view name, defs::Args args);
    /// It faces away from the player. The reference lasts until the next thing is added.
    map::Document::Thing& with_id(int type, Spot spot, int tid, map::Extras fields = {});

private:
    int specials_ = 0;
};

void give_special(map::Document::Thing& thing, std::string_view name, defs::Args args);

/// As if the player had set it off.
inline Play& use_line(Play& play, LineId line) {
    return play.cheat(scene::cheat::ActivateLine{line});
}

/// Starts a play of `plan`, and sets off that special at once.
Play play_special(ThingPlan plan, std::string_view name, defs::Args args);

inline Spot spot_of(const sim::Actor& actor) {
    return {actor.position.x.to_int(), actor.position.y.to_int()};
}

}  // namespace gehenna::test
