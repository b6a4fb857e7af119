#pragma once

#include <string_view>

#include "defs/patch/draft.hpp"

// What each line of a patch does.

namespace gehenna::defs::patch {

/// A line within a block: "key = value".
struct Entry {
    SourceLine origin;
    int number = 0;  ///< The block's: 12 in "Thing 12".
    std::string_view key, value;
};

struct Block {
    std::string_view heading;
    void (*apply)(Draft&, const Entry&);
    /// For a numbered block: makes its number valid, or warns and returns false. Null if any number will do.
    bool (*admit)(Draft&, SourceLine, int number) = nullptr;

    /// BEX's sections have no number, and run on through blank lines.
    bool is_section() const { return heading.starts_with('['); }
};

/// In any letter case; null if there is none.
const Block* find_block(std::string_view heading);

/// A Text block: renames a sprite, sound or song, or replaces a string.
void replace_text(Draft& draft, SourceLine origin, std::string_view from, std::string_view to);

}  // namespace gehenna::defs::patch
