#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/bytes.hpp"
#include "core/diagnostics.hpp"
#include "core/flags.hpp"
#include "core/geometry.hpp"
#include "core/inventory.hpp"
#include "core/name.hpp"
#include "core/spot.hpp"
#include "core/styles.hpp"
#include "core/table.hpp"
#include "defs/line_flags.hpp"
#include "defs/line_special.hpp"
#include "defs/sector_special.hpp"
#include "map/polyobjects.hpp"
#include "map/properties.hpp"

namespace gehenna::map {

using defs::LineFlag;

struct Line {
    Ray ray;
    Box box;
    SectorId front = SectorId::None;
    SectorId back = SectorId::None;  ///< None without a back side, whatever the two-sided flag says.
    SideId front_side = SideId::None;
    SideId back_side = SideId::None;
    Flags<LineFlag> flags;
    int special = 0;  ///< Its number, to show. What it means is in `Map::line_specials`.
    int tag = 0;      ///< What the special acts on.
    int id = 0;       ///< What other lines know this one by. The same as `tag`, except in UDMF.
};

/// None behind a wall.
inline SectorId other_side(const Line& line, SectorId sector) {
    return line.front == sector ? line.back : line.front;
}

enum class SidePart : std::uint8_t { Upper, Middle, Lower, Count };

struct Side {
    Vec2 offset;
    EnumArray<SidePart, TextureId> textures;
    /// Where a Boom line (242, 260) names a colormap or translucency table in a texture's place.
    EnumArray<SidePart, LumpId> tables{{LumpId::None, LumpId::None, LumpId::None}};
    SectorId sector = SectorId::None;
};

struct Sector {
    Fixed floor, ceiling;
    FlatId floor_flat = FlatId::None, ceiling_flat = FlatId::None;
    int light = 0;
    int special = 0;  ///< Its number, to show.
    int tag = 0;
    defs::SectorType type;
    std::vector<LineId> lines;  ///< In rising order, each once.
    Box box;                    ///< Of its lines.
};

/// The bits of a binary thing.
enum class ThingOption : std::uint8_t {
    Easy,
    Medium,
    Hard,
    Ambush,
    NotSingle,
    NotDeathmatch,
    NotCoop,
    Friend,
    Reserved
};

/// Types 1 to 4 are the players' own starts.
inline constexpr int deathmatch_start = 11;

constexpr bool is_player_start(int type) {
    return (type >= 1 && type <= max_players) || type == deathmatch_start;
}

struct Thing {
    Vec2 position;
    Fixed height;   ///< Above the floor; only UDMF and Hexen's format have it.
    int angle = 0;  ///< In degrees.
    int type = 0;   ///< 0 for one that was switched off.
    Flags<ThingOption> options;
    std::uint8_t skills = 0;  ///< Bit n: it appears on skill n, from 0.
};

struct Seg {
    Vec2 from, to;
    LineId line = LineId::None;
    SideId side = SideId::None;
    SectorId front = SectorId::None;
    SectorId back = SectorId::None;  ///< None unless the line is flagged two-sided and has that side.
};

/// Goes by direction, as both sides of a line may share one sidedef.
constexpr bool is_on_back(const Line& line, const Seg& seg) {
    return dot(spot_of(seg.to) - spot_of(seg.from), spot_of(line.ray.to()) - spot_of(line.ray.from)) < 0;
}

struct Subsector {
    IdRange<SegId> segs;  ///< Those along lines; the unseen edges of GL nodes are left out.
    SectorId sector = SectorId::None;
};

/// A node's child: another node, or a subsector.
struct Branch {
    std::int32_t bits = -1;

    static constexpr Branch to_node(int index) { return {index}; }
    static constexpr Branch to_subsector(SubsectorId id) { return {~index_of(id)}; }
    constexpr bool is_subsector() const { return bits < 0; }
    constexpr SubsectorId subsector() const { return SubsectorId{~bits}; }
    constexpr int node() const { return bits; }
};

struct Node {
    Ray partition;
    std::array<Branch, 2> children;  ///< In front, behind.
};

/// A tree: no node is reached twice, and none lies deeper than `max_depth`.
struct Bsp {
    static constexpr int max_depth = 2048;

    Branch root;
    std::vector<Node> nodes;
    std::vector<std::array<Box, 2>> bounds;  ///< Of each node's children. Apart, as play never reads them.
    Table<SubsectorId, Subsector> subsectors;
    Table<SegId, Seg> segs;
    /// As a SEGS lump has them, and only with action specials: polyobjects push things by these.
    Table<SegId, Angle> seg_angles;

    bool precise = false;  ///< Sides are found without Doom's rounding, as in maps with action specials.

    SubsectorId subsector_at(Vec2 point) const {
        Branch branch = root;
        while (!branch.is_subsector()) {
            const Node& node = nodes[branch.node()];
            branch = node.children[behind_partition(point, node.partition, precise)];
        }
        return branch.subsector();
    }
};

/// The lines that touch each 128-unit square.
struct Blockmap {
    static constexpr int cell_shift = Fixed::fraction_bits + 7;

    Vec2 origin;
    int columns = 0, rows = 0;
    std::vector<std::uint32_t> starts;  ///< For each cell, row by row from the south, where its list is in `lists`.
    /// As stored: a list begins with an entry that is line 0 by custom, and ends with `LineId::None`.
    std::vector<LineId> lists;
    bool stored = false;  ///< Read from the map, and not built.

    bool has_cell(int column, int row) const { return column >= 0 && row >= 0 && column < columns && row < rows; }
    std::span<const LineId> lines_in(int column, int row) const {
        const auto first = lists.begin() + starts[row * columns + column];
        return {first, std::find(first, lists.end(), LineId::None)};
    }
};

/// Which sectors are known not to see each other. Bit `from * sectors + to`, lowest bit first.
struct Reject {
    /// As stored, so possibly short or empty; play decides what lies beyond.
    std::vector<std::uint8_t> bits;
    bool stored = false;  ///< Whether the map has the lump at all.
};

enum class Format : std::uint8_t { Doom, Hexen, Udmf };

/// A level as loaded: checked, cross-referenced, and never changed. Every id in it is valid, and every line has a
/// front.
struct Map {
    Name name;
    Place place;
    Format format = Format::Doom;
    std::string udmf_namespace;  ///< In lower case. Empty for a binary map.
    defs::Dialect dialect = defs::Dialect::Doom;

    Table<LineId, Line> lines;
    Table<SideId, Side> sides;
    Table<SectorId, Sector> sectors;
    std::vector<Thing> things;
    SparseTable<LineId, defs::LineSpecial> line_specials;
    Styles styles;
    Properties properties;
    Bytes behavior;  ///< Its compiled scripts.
    Bsp bsp;
    Blockmap blockmap;
    Reject reject;
    Polyobjects polyobjects;

    /// The line's special as it is written.
    defs::SpecialCall call_of(LineId id) const {
        return dialect == defs::Dialect::Doom ? defs::SpecialCall{lines[id].special, {lines[id].tag}}
                                              : properties.lines[id].call;
    }
    /// Of a line that gives sectors their sky: whether it runs the other way round from the usual sky.
    bool flips_sky(LineId id) const { return line_specials[id].gives(defs::action::Property::MirroredSky); }
    SectorId sector_at(Vec2 point) const { return bsp.subsectors[bsp.subsector_at(point)].sector; }
};

/// The box around all lines.
inline Box extent_of(const Map& map) {
    Box box = map.lines.items.front().box;
    for (const Line& line : map.lines) box = enclosing(box, line.box);
    return box;
}

}  // namespace gehenna::map
