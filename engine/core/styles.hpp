#pragma once

#include <optional>

#include "core/geometry.hpp"
#include "core/ids.hpp"
#include "core/name.hpp"
#include "core/sparse_table.hpp"

// The ways of drawing that UDMF, action specials and ID24 add to Doom's. Any value is safe to draw.

namespace gehenna {

/// A light level that is added to another, or that takes its place.
struct LightOffset {
    int level = 0;
    bool absolute = false;

    constexpr int applied_to(int base) const { return absolute ? level : base + level; }
    bool operator==(const LightOffset&) const = default;
    GEHENNA_FIELDS(level, absolute)
};

/// How a line or thing mixes with what is behind it.
struct Opacity {
    static constexpr int full = 100;

    std::uint8_t percent = full;
    bool additive = false;

    /// From UDMF's alpha, 0 to 1.
    static constexpr Opacity from_alpha(double alpha) {
        return {static_cast<std::uint8_t>(alpha > 0 ? std::min(alpha, 1.0) * full + 0.5 : 0)};
    }
    constexpr bool is_opaque() const { return percent >= full && !additive; }
    bool operator==(const Opacity&) const = default;
    GEHENNA_FIELDS(percent, additive)
};

/// The upper, middle or lower texture of a sidedef.
struct PartStyle {
    Vec2 offset;                   ///< In texels, added to the sidedef's own.
    Vec2 scale{1_units, 1_units};  ///< Texels to a map unit. A negative one mirrors, and 0 counts as 1.
    LightOffset light;             ///< From the sidedef's.

    bool operator==(const PartStyle&) const = default;
    GEHENNA_FIELDS(offset, scale, light)
};

struct SideStyle {
    PartStyle upper, middle, lower;
    LightOffset light;  ///< From the sector's.
    bool no_fake_contrast = false;
    bool smooth_lighting = false;  ///< Fake contrast follows the wall's angle, not only its axis.
    bool clips_middle = false;     ///< The middle texture stops at the floor and ceiling.
    bool wraps_middle = false;     ///< The middle texture repeats from floor to ceiling.

    bool operator==(const SideStyle&) const = default;
    GEHENNA_FIELDS(upper, middle, lower, light, no_fake_contrast, smooth_lighting, clips_middle, wraps_middle)
};

/// A floor or ceiling. A point of the map is rotated, then panned as Boom's scrollers pan it, and then scaled.
struct PlaneStyle {
    Angle rotation;
    Vec2 scale{1_units, 1_units};     ///< Texels to a map unit.
    LightOffset light;                ///< From the sector's.
    TextureId sky = TextureId::None;  ///< In place of the level's, where the flat is the sky's.

    bool operator==(const PlaneStyle&) const = default;
    GEHENNA_FIELDS(rotation, scale, light, sky)
};

struct SectorStyle {
    PlaneStyle floor, ceiling;
    Name colormap;  ///< Tints the whole view of anyone in the sector.
    Name tint;  ///< ID24: the colormap that lights the sector's walls, planes and things, wherever they are seen from.

    bool operator==(const SectorStyle&) const = default;
    GEHENNA_FIELDS(floor, ceiling, colormap, tint)
};

/// How the automap draws a line. The numbers are UDMF's.
enum class AutomapStyle : std::uint8_t {
    Usual,
    OneSided,
    TwoSided,
    FloorStep,
    CeilingStep,
    ExtraFloor,
    Special,
    Secret,
    Unseen,
    Locked,
    Teleporter,
    Exit,
    UnseenSecret,
    Portal,
    Count,
};

constexpr std::optional<AutomapStyle> automap_style_numbered(int number) {
    if (number < 0 || number >= index_of(AutomapStyle::Count)) return std::nullopt;
    return static_cast<AutomapStyle>(number);
}

/// A map gives these, a level may change them, and the scene shows them. In most maps they stay empty.
struct Styles {
    SparseTable<SideId, SideStyle> sides;
    SparseTable<SectorId, SectorStyle> sectors;
    SparseTable<LineId, Opacity> lines;
    SparseTable<LineId, AutomapStyle> automap;

    GEHENNA_FIELDS(sides, sectors, lines, automap)
};

}  // namespace gehenna
