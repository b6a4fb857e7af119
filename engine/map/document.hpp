#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/inventory.hpp"
#include "map/map.hpp"

namespace gehenna::map {

/// A UDMF field beyond those that every namespace has. Hexen's own flags are kept so too, as UDMF spells them.
struct Extra {
    std::string key;      ///< In lower case.
    std::string literal;  ///< As written, quotes and all.

    bool operator==(const Extra&) const = default;
};
using Extras = std::vector<Extra>;

enum class Record : std::uint8_t { Thing, Line, Side, Vertex, Sector, Count };

/// As UDMF and editors call them.
inline constexpr EnumArray<Record, std::string_view> record_names{{"thing", "linedef", "sidedef", "vertex", "sector"}};

/// A map as its author saved it, in any format. Nothing in it is checked, and its defaults are UDMF's.
/// A value that a field cannot hold whole (a long name, a fractional height) is also among the extras.
struct Document {
    using Args = std::array<int, 5>;

    struct Vertex {
        double x = 0, y = 0;
        Extras extras;

        bool operator==(const Vertex&) const = default;
    };

    struct Line {
        int from = 0, to = 0;
        int front = -1, back = -1;
        Flags<LineFlag> flags;
        int special = 0;
        int id = 0;
        Args args{};  ///< Doom's tag is both `id` and the first of these.
        Extras extras;

        bool operator==(const Line&) const = default;
    };

    struct Side {
        int x_offset = 0, y_offset = 0;
        EnumArray<SidePart, Name> textures{{"-", "-", "-"}};
        int sector = 0;
        Extras extras;

        bool operator==(const Side&) const = default;
    };

    struct Sector {
        int floor = 0, ceiling = 0;
        Name floor_flat, ceiling_flat;
        int light = 160;
        int special = 0;
        int tag = 0;
        Extras extras;

        bool operator==(const Sector&) const = default;
    };

    struct Thing {
        double x = 0, y = 0, height = 0;
        int angle = 0;
        int type = 0;
        Flags<Skill> skills;
        /// Without the bits that `skills` stands for.
        Flags<ThingOption> options{ThingOption::NotSingle, ThingOption::NotDeathmatch, ThingOption::NotCoop};
        int id = 0;
        int special = 0;
        Args args{};
        Extras extras;

        bool operator==(const Thing&) const = default;

        /// With the skills, as a binary thing has them.
        Flags<ThingOption> all_options() const;
        void set_all_options(Flags<ThingOption> all);
    };

    /// Of a kind that UDMF 1.1 does not know.
    struct Block {
        std::string kind;
        Extras extras;

        bool operator==(const Block&) const = default;
    };

    Name name;
    Format format = Format::Doom;
    std::string dialect = "doom";                       ///< UDMF's namespace, in lower case.
    std::array<Place, index_of(Record::Count)> places;  ///< The lump that each kind was read from.

    std::vector<Thing> things;
    std::vector<Line> lines;
    std::vector<Side> sides;
    std::vector<Vertex> vertices;
    std::vector<Sector> sectors;
    std::vector<Block> blocks;
    Extras extras;

    /// How its specials are numbered. Nothing for another game's namespace, or one that we do not know.
    std::optional<defs::Dialect> specials_dialect() const;
    bool has_doom_specials() const { return specials_dialect() == defs::Dialect::Doom; }
    /// Nothing beyond the 32767 units that a coordinate can hold.
    std::optional<Vec2> position_of(double x, double y) const;
    const Place& place(Record kind) const { return places[index_of(kind)]; }
    /// "LINEDEFS: linedef 12", with where that lies if it is known.
    Place place(Record kind, std::size_t index) const;
};

/// To the nearest; nothing beyond the 32767 units that a coordinate can hold.
std::optional<Vec2> to_position(double x, double y);

}  // namespace gehenna::map
