#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "core/geometry.hpp"

// What action specials do to polyobjects. A mirror does the same the opposite way.

namespace gehenna::defs::action {
namespace polyobject {

/// Makes its line part of the polyobject, as the map loads.
struct Outline {
    std::optional<int> order;  ///< Among explicit lines. A start line has none: the rest follow on from it.
    int mirror = 0;
};

struct Rotate {
    static constexpr int full_turn = 0, forever = 255;
    int speed = 0;  ///< In 256ths of a turn in 8 tics. Positive is anticlockwise.
    int angle = 0;  ///< In 256ths of a turn.
};

struct Move {
    Fixed speed;
    Angle heading;
    Fixed distance;
};

struct MoveTo {
    Fixed speed;
    Vec2 position;
    std::optional<int> tid;  ///< Of a thing that gives the position instead.
};

struct SwingDoor {
    int speed = 0;  ///< As for `Rotate`.
    Angle angle;
    int wait = 0;
};

struct SlideDoor {
    Move opening;
    int wait = 0;
};

struct Stop {};

}  // namespace polyobject

struct OnPolyobject {
    int number = 0;
    std::variant<polyobject::Outline, polyobject::Rotate, polyobject::Move, polyobject::MoveTo, polyobject::SwingDoor,
                 polyobject::SlideDoor, polyobject::Stop>
        what;
    bool overrides = false;  ///< It starts even if the polyobject is moving, and the two movements add up.
};

}  // namespace gehenna::defs::action
