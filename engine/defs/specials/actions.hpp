#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "core/fields.hpp"
#include "defs/specials/polyobject_actions.hpp"
#include "defs/specials/script_actions.hpp"
#include "defs/specials/setter_actions.hpp"
#include "defs/specials/thing_actions.hpp"

// What a special does, whichever dialect numbered it. sim/specials has a `start` for each action.

namespace gehenna::defs {

enum class Direction : std::int8_t { Down = -1, Up = 1 };

/// A height to move to. The highest, lowest and next are among the neighbouring sectors.
enum class Goal : std::uint8_t {
    Here,
    Absolute,  ///< The offset itself, whichever way that lies.
    OwnFloor,
    OwnCeiling,
    TriggerFloor,
    LowestFloor,  ///< Its own counts too.
    HighestFloor,
    AboveHighestFloor,  ///< By the offset, unless it is level with that already.
    NextFloor,
    LowestCeiling,
    LowestCeilingOrOwn,
    LowestCeilingIfBelowOwn,  ///< The same, but the offset counts in choosing between them.
    HighestCeiling,
    NextCeiling,
    ByShortestTexture,
    ByShortestTextureOrBlank,  ///< In Doom, a side with no texture counts as having the first one.
};

/// A change of flat, and perhaps of sector special, copied from a model sector.
struct Change {
    enum class What : std::uint8_t { Nothing, Flat, FlatAndNoSpecial, FlatAndSpecial, FlatAndOwnSpecial, Count };
    enum class Model : std::uint8_t {
        Trigger,
        Neighbour,  ///< The first one at the goal's height.
        NeighbourOrSelf,
        NeighbourByCeiling,  ///< The first whose ceiling is at that height, even where the goal is a floor.
    };

    What what = What::Nothing;
    Model model = Model::Trigger;
    bool at_start = false;
};

/// What a moving plane does to a thing that no longer fits.
struct Crushing {
    enum class Kind : std::uint8_t {
        Yields,
        Crushes,
        /// As in Hexen; and for Doom's stairs, which never set the field, and whose two tests read the leftover
        /// differently.
        HurtsAndYields,
        Count,
    };
    Kind kind = Kind::Yields;
    int damage = 10;  ///< Every fourth tic.

    GEHENNA_FIELDS(kind, damage)
};
inline constexpr Crushing doom_crushing{Crushing::Kind::Crushes};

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
    Crushing crushing;
    Change change;
    bool stoppable = false;  ///< By `StopMover` for crushing floors only.
};

struct MoveCeiling {
    Direction direction{};
    Goal goal{};
    Fixed offset;
    Fixed speed = 1_units;
    Crushing crushing;
    bool slows = false;  ///< To a crawl, once it meets something.
    Change change;
};

/// Raises the ceiling to the highest around, and lowers the floor to the lowest.
struct RaiseCeilingLowerFloor {
    enum class Floor : std::uint8_t { Never, Always, IfCeilingCannot };
    Floor floor{};
    Fixed floor_speed = 1_units, ceiling_speed = 1_units;
};

struct Crusher {
    enum class Noise : std::uint8_t { Grinds, Clunks, Silent, Count };
    Fixed speed = 1_units, rise_speed = speed;
    Fixed gap = 8_units;  ///< Left above the floor.
    Crushing crushing = doom_crushing;
    bool slows = true;
    bool repeats = true;  ///< Or else it stays up after one stroke.
    Noise noise = Noise::Grinds;
};
struct StopCrusher {
    bool for_good = false;  ///< It frees the sector, and cannot be resumed.
};

/// Ends whatever moves a plane, where it is.
struct StopMover {
    Surface surface{};
    bool crushing_floors_only = false;
};

struct Lift {
    enum class Kind : std::uint8_t {
        DownWaitUp,
        Perpetual,  ///< Between the lowest and highest floors around.
        Rise,       ///< Stays up, and turns back if blocked.
        Toggle,     ///< Jumps between floor and ceiling.
        UpWaitDown,
        Count,
    };
    Kind kind{};
    Goal goal = Goal::LowestFloor;
    Fixed offset;
    Fixed speed = 4_units;
    int wait = 0;
    Change change;
};
struct StopLift {
    bool for_good = false;
};

struct Stairs {
    Direction direction = Direction::Up;
    Fixed step, speed;
    Crushing crushing;
    bool ignores_flats = false;
    bool alternates = false;  ///< Each use of the line builds the other way.
    // Only action specials have these.
    bool follows_markers = false;  ///< From step to step by sector type, and not by flat.
    bool in_step = false;          ///< Each step's speed is such that all arrive together.
    int pause = 0;                 ///< Tics that all wait whenever one more has arrived.
    int reset = 0;                 ///< Unless 0, tics after which all go back.
};

/// Lowers a pillar while the ring around it rises.
struct Donut {
    Fixed pillar_speed = 1_units / 2, ring_speed = 1_units / 2;
};

/// Moves floor and ceiling together.
struct Elevator {
    Direction direction{};
    Goal goal{};
    Fixed offset;
    Fixed speed = 4_units;
};

/// Brings floor and ceiling together, or parts them, so that both arrive at once.
struct Pillar {
    bool opens = false;
    Fixed speed;  ///< Of the one with further to go.
    /// Where 0, it closes in the middle, or opens to the lowest floor and the highest ceiling around.
    Fixed floor_distance, ceiling_distance;
    Crushing crushing;
};

/// Bobs a plane up and down.
struct Waggle {
    Surface surface{};
    int amplitude = 0;  ///< In eighths of a unit.
    int frequency = 0;  ///< At 64, a cycle takes 64 tics.
    int phase = 0;      ///< In 64ths of a cycle.
    int seconds = 0;    ///< At full strength; 0 for ever.
};

struct ChangeFloor {
    Change::Model model{};
};

struct Light {
    enum class To : std::uint8_t { Level, Brightest, Dimmest, Blinking, Relative };
    To to{};
    int level = 0;
};

/// Starts a light's changing, unless it already is.
struct LightEffect {
    enum class Kind : std::uint8_t {
        Fade,  ///< To `bright`.
        Glow,
        Flicker,
        Strobe,
        StrobeToDimmest,  ///< Between its own level and the dimmest around.
    };
    Kind kind{};
    int bright = 0, dim = 0;
    int tics = 0, dark_tics = 0;
};
struct StopLight {};

struct Exit {
    bool secret = false;
    int position = 0;          ///< Which of the next level's player starts to use.
    std::optional<int> level;  ///< The number of the level to go to, in place of the next.
    bool keeps_angle = false;
    bool ends_game = false;
    bool takes_inventory = false;  ///< The next level is a pistol start.
};

struct Scroll {
    enum class What : std::uint8_t {
        Wall,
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
    std::optional<Vec2> speed;  ///< Where absent, it goes by the line's direction and length.
    WallParts parts;
    bool both_sides = false;  ///< A wall's back moves with its front.
};

/// Makes the line's front sector scroll as the tagged ones do.
struct CopyScroll {
    bool ceiling = false, floor = false, things = false;
};

/// Ice or mud.
struct Friction {
    std::optional<int> amount;  ///< 100 is normal. Where absent, it is the line's length.
};

struct Push {
    enum class Kind : std::uint8_t { Wind, Current, Point, Count };
    Kind kind{};
    std::optional<Vec2> force;  ///< Where absent, it is the line's direction and length.
    int thing_id = 0;           ///< Unless 0, of the thing at the centre of a point force.
};

/// Of the tagged lines' middle textures, or without a tag of its own.
struct Translucent {
    Opacity opacity;
};

/// Gives the tagged sectors, or lines, a lasting property.
enum class Property : std::uint8_t {
    FloorLight,
    CeilingLight,
    DeepWater,
    GravityByLength,
    DamageByLength,
    Translucency,
    Sky,
    MirroredSky,
    Horizon,  ///< Of the line itself: no wall is drawn, and shots vanish into it.
};

}  // namespace action

using LineAction =
    std::variant<action::Nothing, action::Door, action::MoveFloor, action::MoveCeiling, action::RaiseCeilingLowerFloor,
                 action::Crusher, action::StopCrusher, action::Lift, action::StopLift, action::Stairs, action::Donut,
                 action::Elevator, action::ChangeFloor, action::Light, action::Teleport, action::OnThings,
                 action::OnPolyobject, action::Exit, action::Script, action::Lightning, action::SetPlayerProperty,
                 action::Scroll, action::Property, action::StopMover, action::Pillar, action::Waggle,
                 action::LightEffect, action::StopLight, action::CopyScroll, action::Friction, action::Push,
                 action::Translucent, action::SetLineFlags, action::SetAutomapStyle, action::TransformWall,
                 action::ScrollWall, action::TransformFlat, action::RotateFlats, action::SetSectorFlags,
                 action::SetGravity, action::SetDamage, action::SetColormap, action::ChangeMusic, action::ForceField,
                 action::ClearForceField, action::AlignFlats, action::Tint, action::PlaySong>;

}  // namespace gehenna::defs
