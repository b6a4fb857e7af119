#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "core/fixed.hpp"
#include "core/flags.hpp"
#include "defs/specials/thing_actions.hpp"

// What a special does, whichever dialect numbered it. sim/specials has a `start` for each action.

namespace gehenna::defs {

enum class Surface : std::uint8_t { Floor, Ceiling };
enum class Direction : std::int8_t { Down = -1, Up = 1 };

enum class WallPart : std::uint8_t { Upper, Middle, Lower };
/// An empty set stands for the sidedef as a whole.
using WallParts = Flags<WallPart, std::uint8_t>;

/// A height to move to. The highest, lowest and next are among the neighbouring sectors.
enum class Goal : std::uint8_t {
    Here,
    OwnFloor,
    OwnCeiling,
    TriggerFloor,
    LowestFloor,  ///< Its own counts too.
    HighestFloor,
    AboveHighestFloor,  ///< By 8 units, unless it is level with that already.
    NextFloor,
    LowestCeiling,
    LowestCeilingOrOwn,
    HighestCeiling,
    NextCeiling,
    ByShortestTexture,
    ByShortestTextureOrBlank,  ///< In Doom, a side with no texture counts as having the first one.
};

/// A change of flat, and perhaps of sector special, copied from a model sector.
struct Change {
    enum class What : std::uint8_t { Nothing, Flat, FlatAndNoSpecial, FlatAndSpecial, Count };
    enum class Model : std::uint8_t {
        Trigger,
        Neighbour,  ///< The first one at the goal's height.
        NeighbourOrSelf,
    };

    What what = What::Nothing;
    Model model = Model::Trigger;
    bool at_start = false;
};

namespace action {

/// What an unknown special does.
struct Nothing {};

struct Door {
    enum class Kind : std::uint8_t { OpenWaitClose, Open, CloseWaitOpen, Close, Count };
    Kind kind{};
    Fixed speed = 2_units;
    int wait = 150;
    std::optional<int> delay;  ///< Before it first moves.
    int light_tag = 0;         ///< Of sectors that brighten as it opens.
};

struct MoveFloor {
    Direction direction{};
    Goal goal{};
    Fixed offset;
    Fixed speed = 1_units;
    bool crushes = false;
    Change change;
};

struct MoveCeiling {
    Direction direction{};
    Goal goal{};
    Fixed offset;
    Fixed speed = 1_units;
    bool crushes = false;
    bool slows = false;  ///< To a crawl, once it meets something.
    Change change;
};

/// Raises the ceiling to the highest around, and lowers the floor to the lowest.
struct RaiseCeilingLowerFloor {
    enum class Floor : std::uint8_t { Never, Always, IfCeilingCannot };
    Floor floor{};
};

struct Crusher {
    enum class Noise : std::uint8_t { Grinds, Clunks, Silent, Count };
    Fixed speed = 1_units;
    bool slows = true;
    Noise noise = Noise::Grinds;
};
struct StopCrusher {};

struct Lift {
    enum class Kind : std::uint8_t {
        DownWaitUp,
        Perpetual,  ///< Between the lowest and highest floors around.
        Rise,       ///< Stays up, and turns back if blocked.
        Toggle,     ///< Jumps between floor and ceiling.
        Count,
    };
    Kind kind{};
    Goal goal = Goal::LowestFloor;
    Fixed offset;
    Fixed speed = 4_units;
    int wait = 0;
    Change change;
};
struct StopLift {};

struct Stairs {
    Direction direction = Direction::Up;
    Fixed step, speed;
    bool crushes = false;
    bool ignores_flats = false;
    bool alternates = false;  ///< Each use of the line builds the other way.
};

/// Lowers a pillar while the ring around it rises.
struct Donut {};

/// Moves floor and ceiling together.
struct Elevator {
    Direction direction{};
    Goal goal{};
};

struct ChangeFloor {
    Change::Model model{};
};

struct Light {
    enum class To : std::uint8_t { Level, Brightest, Dimmest, Blinking };
    To to{};
    int level = 0;
};

struct Exit {
    bool secret = false;
};

struct Scroll {
    enum class What : std::uint8_t {
        WallLeft,
        WallRight,
        WallByOffsets,
        TaggedWalls,
        TaggedWallsByOffsets,
        Ceiling,
        Floor,
        Things,
        FloorAndThings,
    };
    /// The last two follow the heights of the line's front sector.
    enum class Drive : std::uint8_t { Steady, Displaced, Accelerated };
    What what{};
    Drive drive = Drive::Steady;
};

/// Gives the tagged sectors, or lines, a lasting property.
enum class Property : std::uint8_t {
    FloorLight,
    CeilingLight,
    DeepWater,
    Friction,
    Wind,
    Current,
    PointForce,
    Translucency,
    Sky,
    MirroredSky,
};

}  // namespace action

using LineAction =
    std::variant<action::Nothing, action::Door, action::MoveFloor, action::MoveCeiling, action::RaiseCeilingLowerFloor,
                 action::Crusher, action::StopCrusher, action::Lift, action::StopLift, action::Stairs, action::Donut,
                 action::Elevator, action::ChangeFloor, action::Light, action::Teleport, action::OnThings, action::Exit,
                 action::Scroll, action::Property>;

}  // namespace gehenna::defs
