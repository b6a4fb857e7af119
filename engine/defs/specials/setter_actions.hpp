#pragma once

#include <cstdint>
#include <optional>

#include "core/styles.hpp"
#include "defs/line_flags.hpp"
#include "defs/sector_special.hpp"

// The actions that change a property of lines, sectors or the level at once.

namespace gehenna::defs {

enum class Surface : std::uint8_t { Floor, Ceiling };

enum class WallPart : std::uint8_t { Upper, Middle, Lower };
/// For a scroller, an empty set stands for the sidedef as a whole.
using WallParts = Flags<WallPart, std::uint8_t>;

namespace action {

struct SetLineFlags {
    LineFlags set, clear;
};

struct SetAutomapStyle {
    AutomapStyle style{};
};

/// Sets the offset or the scale of one side of the tagged lines.
struct TransformWall {
    enum class What : std::uint8_t { Offset, Scale };
    What what{};
    std::optional<Fixed> x, y;  ///< Where absent, it stays as it is.
    bool back = false;
    WallParts parts;
    bool relative = false;  ///< Adds to the offset, or multiplies the scale.
};

/// Starts one side of the tagged lines scrolling.
struct ScrollWall {
    Vec2 speed;
    bool back = false;
    WallParts parts;
};

struct TransformFlat {
    enum class What : std::uint8_t { Panning, Scale };
    What what{};
    Surface surface{};
    Vec2 value;
};

struct RotateFlats {
    Angle floor, ceiling;
};

struct SetSectorFlags {
    struct Choice {
        SectorFlags flags;
        SectorOptions options;
    };
    Choice set, clear;
};

struct SetGravity {
    Fixed gravity;
};

struct SetDamage {
    SectorDamage damage;
    bool ignores_suit = false;

    /// The more that it hurts, the less a radiation suit helps.
    static constexpr SetDamage by_amount(int amount) {
        if (amount >= 50) return {SectorDamage::of(amount, 1, 0), true};
        return {SectorDamage::of(amount, 32, amount >= 20 ? 5 : 0)};
    }
};

struct SetColormap {
    Name colormap;
    bool whole_map = false;
};

struct ChangeMusic {
    Name song;
    bool stops = false;  ///< It has no song.
    bool loops = false;
    bool players_only = false;  ///< Does nothing for a monster or a voodoo doll.
};

/// Moves the tagged sectors' flats by the line's length and direction, or turns them to its angle.
struct AlignFlats {
    enum class How : std::uint8_t { Offset, Rotate, Both };
    enum class Which : std::uint8_t { Floor, Ceiling, Both };
    How how{};
    Which which{};
};

/// The lumps that a line's front side names in place of its upper and lower textures. Either may be empty.
struct LumpBySide {
    Name upper, lower;

    constexpr Name chosen(bool from_behind) const { return from_behind ? lower : upper; }
};

/// Gives the tagged sectors a colormap of their own, or takes it away.
struct Tint {
    LumpBySide colormap;
};

struct PlaySong {
    bool loops = false;
    bool resets = false;  ///< With no song, the level's own comes back.
    LumpBySide song;
};

/// Hurts whoever sets it off, and throws them back.
struct ForceField {};
/// Takes down the force fields around the tagged sectors.
struct ClearForceField {};

}  // namespace action
}  // namespace gehenna::defs
