#pragma once

#include <array>
#include <vector>

#include "core/flags.hpp"
#include "core/geometry.hpp"
#include "core/styles.hpp"
#include "core/table.hpp"

namespace gehenna::scene {

/// A floor or a ceiling.
struct Plane {
    Fixed height;
    FlatId flat = FlatId::None;
    Vec2 scroll;
    SectorId light_from = SectorId::None;  ///< Boom: lit as that sector is.

    GEHENNA_FIELDS(height, flat, scroll, light_from)
};

struct Sector {
    Plane floor, ceiling;
    int light = 0;
    /// Boom's line 242: its front sector gives the heights drawn here, and its front side the colormaps.
    LineId water_line = LineId::None;
    /// MBF's lines 271 and 272: the sky is the upper texture of its front side.
    LineId sky_line = LineId::None;

    GEHENNA_FIELDS(floor, ceiling, light, water_line, sky_line)
};

struct Side {
    Vec2 offset;
    TextureId upper{}, middle{}, lower{};

    GEHENNA_FIELDS(offset, upper, middle, lower)
};

struct Line {
    int special = 0;  ///< 0 once a single-use line is spent.
    /// Boom's line 260 that makes this one translucent; the middle of its front side may name the table.
    LineId translucency_line = LineId::None;

    GEHENNA_FIELDS(special, translucency_line)
};

/// One picture of a sprite.
struct Pose {
    SpriteId sprite{};
    std::uint16_t frame = 0;
    bool bright = false;
    std::uint8_t tranmap = 0;  ///< As in `defs::State`.
};

enum class Look : std::uint8_t { Hidden, Fuzzy, Translucent, LiveMonster, Item };

struct Actor {
    int number = 0;  ///< Counts spawns within the level, from 1.
    Vec2 position;
    Fixed z;
    Angle angle;
    Pose pose;
    SectorId sector = SectorId::None;
    ThingType type{};
    int map_thing = -1;             ///< Its index among the map's things, if it came from one.
    std::uint32_t last_placed = 0;  ///< Higher for one that moved or spawned later.
    Flags<Look, std::uint8_t> look;
    std::uint8_t colour = 0;  ///< 1-3 recolour the green ramp, as for the other players.
    std::uint8_t jumps = 0;   ///< Changes with each teleport, across which nothing may be interpolated.
    Opacity opacity;          ///< Unless it is opaque, it takes the place of `Look::Translucent`.
};

/// A polyobject's lines where they now are. They are drawn there, and not where the map has them.
struct Polyobject {
    struct Line {
        LineId id = LineId::None;
        Vec2 from, to;
    };

    Vec2 position;  ///< What it turns about.
    Angle angle;
    std::vector<Line> lines;
};

struct WeaponSprite {
    bool shown = false;
    Pose pose;
    Vec2 offset;  ///< In 320x200 pixels. At rest it is (1, 32).
};

/// What a player sees from.
struct Camera {
    Vec2 position;
    Fixed z;
    Fixed bob;  ///< The part of `z` that is bobbing.
    Angle angle;
    Angle pitch;    ///< Signed, and positive looks down.
    int actor = 0;  ///< The number of the viewer's own body, which is not drawn.
    std::uint8_t jumps = 0;
    int extra_light = 0;     ///< From a muzzle flash.
    int fixed_colormap = 0;  ///< Unless 0, the row of COLORMAP that lights everything.
    bool fuzzy_weapon = false;
    bool weapon_bobs = false;            ///< Whether the offsets of `weapon` are bobbing, not raising or lowering.
    std::array<WeaponSprite, 2> weapon;  ///< The weapon, then its flash.
};

/// A thing that plays one of SNDINFO's ambient sounds. It takes no part in play, so it is no actor.
struct AmbientSource {
    Vec2 position;
    int number = 0;
};

/// Which walls are made brighter or darker by the way that they run.
enum class FakeContrast : std::uint8_t { ByAxis, Smooth, None };

/// All that changes in a level and can be seen. With its `map::Map`, it is enough to draw a frame.
struct World {
    int tic = 0;            ///< Since the level began; texture animations go by it.
    Fixed share = 1_units;  ///< Of the way through that tic, in a blend.
    TextureId sky{};
    TextureId sky_behind = TextureId::None;  ///< MAPINFO's double sky: it shows through colour 0 of `sky`.
    Fixed sky_speed, sky_behind_speed;       ///< MAPINFO's, in texels a tic.
    bool sky_ignores_fixed_colormap = true;
    bool middle_textures_stand_still = false;  ///< Those of two-sided lines are not animated.
    bool things_lit_by_planes = false;         ///< By the mean of the floor's and ceiling's light, not the sector's.
    bool things_may_be_translucent = false;
    Name colormap;  ///< MAPINFO's, in place of COLORMAP.
    FakeContrast fake_contrast = FakeContrast::ByAxis;
    Table<SectorId, Sector> sectors;
    Table<SideId, Side> sides;
    Table<LineId, Line> lines;
    Styles styles;
    SparseTable<LineId, std::uint32_t> toggled_line_flags;  ///< The bits that now differ from the map's.
    std::vector<AmbientSource> ambient_sources;
    std::vector<SectorId> found_secrets;  ///< Sorted.
    std::vector<Actor> actors;            ///< By rising number.
    std::vector<Polyobject> polyobjects;  ///< The same ones, with the same lines, throughout a level.
};

}  // namespace gehenna::scene
