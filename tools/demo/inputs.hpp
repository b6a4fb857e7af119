#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/fields.hpp"
#include "game/content.hpp"
#include "game/setup.hpp"

// What a baseline remembers of the files it was made with, so that an edit can be named once they are gone.

namespace gehenna::demotool {

/// A map's things, lines or sectors. Stored column by column, as differences from the row before.
struct Records {
    std::vector<std::vector<int>> columns;

    GEHENNA_FIELDS(columns)

    using Row = std::vector<int>;
    static Records from_rows(const std::vector<Row>& rows);
    /// Each `width` long, whatever was stored.
    std::vector<Row> rows(std::size_t width) const;
};

// The columns. Those that place a record come first. Lengths are 16.16 fixed point.
// Only a map with action specials has those from Id and Gravity on, but for Front and Back. These are the numbers of a
// line's sectors plus 1, or 0 for none.
namespace thing_column {
enum : std::uint8_t { X, Y, Type, Angle, Options, Skills, Height, Id, Special, Arg0, Arg1, Arg2, Arg3, Arg4, Count };
}
namespace line_column {
enum : std::uint8_t {
    X,
    Y,
    DeltaX,
    DeltaY,
    Special,
    Tag,
    Flags,
    Id,
    Activation,
    Lock,
    Health,
    Arg0,
    Arg1,
    Arg2,
    Arg3,
    Arg4,
    Front,
    Back,
    Count
};
}
namespace sector_column {
enum : std::uint8_t { Left, Right, Bottom, Top, Floor, Ceiling, Light, Special, Tag, Sky, Gravity, Damage, Count };
}

/// Anything else, by name.
struct Fact {
    /// How a change to it is told.
    enum class Kind : std::uint8_t { Value, Checksum, Appearance };

    std::string name, value;
    Kind kind = Kind::Value;

    GEHENNA_FIELDS(name, value, kind)
};

/// The facts about a map that more is done with than telling of a change.
namespace fact_name {
inline constexpr std::string_view sides = "sectors of linedefs", nodes = "nodes", blockmap = "blockmap",
                                  blockmap_origin = "blockmap origin", reject = "reject table";
}

/// Null if there is none of that name.
const Fact* find_fact(std::span<const Fact> facts, std::string_view name);

struct MapInputs {
    Name name;
    Records things, lines, sectors;
    std::vector<Fact> facts;

    GEHENNA_FIELDS(name, things, lines, sectors, facts)
};

/// A field that patches set, with the value it has without them.
struct PatchedField {
    std::string name, block;
    int number = 0;
    std::string stock, value;

    GEHENNA_FIELDS(name, block, number, stock, value)
};

struct Inputs {
    std::vector<MapInputs> maps;
    std::vector<PatchedField> patched_fields;
    std::vector<Fact> rules;

    GEHENNA_FIELDS(maps, patched_fields, rules)
};

/// Leaves out any map that cannot be loaded.
Inputs read_inputs(const game::Content& content, const game::Setup& setup, std::span<const Name> maps);

}  // namespace gehenna::demotool
