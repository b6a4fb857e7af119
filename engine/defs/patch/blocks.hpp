#pragma once

#include <string_view>

#include "defs/patch/context.hpp"

// What each line of a patch does.

namespace gehenna::defs::patch {

/// A line within a block: "key = value".
struct Entry {
    SourceLine origin;
    int id = 0;  ///< Of what the block is about: the imp in "Thing 12".
    std::string_view key, value;
};

struct Block {
    std::string_view heading;
    void (*apply)(Context&, const Entry&);
    /// For a numbered block: the id that its number stands for, or a warning and none. Null if the number is unused.
    std::optional<int> (*find_id)(Context&, SourceLine, int number) = nullptr;

    /// BEX's sections have no number, and run on through blank lines.
    bool is_section() const { return heading.starts_with('['); }
};

/// In any letter case; null if there is none.
const Block* find_block(std::string_view heading);

}  // namespace gehenna::defs::patch
