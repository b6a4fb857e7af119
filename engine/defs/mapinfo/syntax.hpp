#pragma once

#include <optional>
#include <vector>

#include "defs/scanner.hpp"

// MAPINFO's two syntaxes as one tree. The new has braces, and "key = value, value"; the old, "key value value" to the
// end of a line, and a block that runs until the next begins.

namespace gehenna::defs::mapinfo {

/// A definition such as `map MAP01 "Name" { ... }`, or one of the properties in its block.
struct Entry {
    Token key;
    std::vector<Token> values;
    std::vector<Entry> block;
};

/// None, after a warning, where the text is no definition.
std::optional<Entry> read_definition(Scanner& scanner);

}  // namespace gehenna::defs::mapinfo
