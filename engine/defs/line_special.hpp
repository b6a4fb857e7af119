#pragma once

#include <optional>
#include <string>
#include <variant>

#include "core/fixed.hpp"

namespace gehenna::defs {

/// The engine that introduced a feature.
enum class Origin : std::uint8_t { Doom, Boom, Mbf, Mbf21 };

enum class Trigger : std::uint8_t {
    Walk,
    Switch,
    Manual,  ///< Used like a switch, but acts on the sector behind the line.
    Shoot,
    Always,  ///< Takes effect as the level starts.
};

enum class Activators : std::uint8_t { Players, Anyone, Monsters };

/// A plain colour opens to its card or its skull.
enum class Lock : std::uint8_t {
    None,
    Blue,
    Yellow,
    Red,
    BlueCard,
    YellowCard,
    RedCard,
    BlueSkull,
    YellowSkull,
    RedSkull,
    AnyKey,
    EachColour,
    EveryKey,
};

enum class Surface : std::uint8_t { Floor, Ceiling };
enum class Direction : std::int8_t { Down = -1, Up = 1 };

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
    enum class What : std::uint8_t { Nothing, Flat, FlatAndNoSpecial, FlatAndSpecial };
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

struct Door {
    enum class Kind : std::uint8_t { OpenWaitClose, Open, CloseWaitOpen, Close };
    Kind kind{};
    Fixed speed = 2_units;
    int wait = 150;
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
struct Widen {
    enum class Floor : std::uint8_t { Never, Always, IfCeilingCannot };
    Floor floor{};
};

struct Crusher {
    enum class Noise : std::uint8_t { Grinds, Clunks, Silent };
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

struct Teleport {
    enum class Kind : std::uint8_t { Fog, Silent, ToLine, ToLineReversed };
    Kind kind{};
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
    std::variant<action::Door, action::MoveFloor, action::MoveCeiling, action::Widen, action::Crusher,
                 action::StopCrusher, action::Lift, action::StopLift, action::Stairs, action::Donut, action::Elevator,
                 action::ChangeFloor, action::Light, action::Teleport, action::Exit, action::Scroll, action::Property>;

struct LineSpecial {
    Trigger trigger{};
    bool repeats = false;
    Activators activators = Activators::Players;
    Lock lock = Lock::None;
    Origin origin = Origin::Doom;
    bool generalized = false;
    LineAction action;
};

/// The bit of a generalized stair's number that each use flips.
inline constexpr int stair_direction_bit = 0x100;

std::optional<LineSpecial> find_line_special(int number);

/// Whether a tag of 0 is a mistake, which Boom ignores and Doom applies to every untagged sector.
bool needs_tag(const LineSpecial& special);

/// Whether the tag names lines and not sectors.
bool tags_lines(const LineSpecial& special);

/// In plain words: "SR door: opens, waits 4.3 s and closes, fast; needs the blue key".
std::string describe(const LineSpecial& special);

}  // namespace gehenna::defs
