#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/bytes.hpp"
#include "core/diagnostics.hpp"

// One compiled ACS lump: a map's BEHAVIOR, or a library. docs/scripts.md describes what is supported.

namespace gehenna::acs {

/// What starts a script by itself. The numbers are the format's; the others belong to other games and modes.
enum class ScriptType : std::uint8_t {
    Closed = 0,
    Open = 1,
    Respawn = 2,
    Death = 3,
    Enter = 4,
    Lightning = 12,
    Unloading = 13,
    Disconnect = 14,
    Return = 15,
    Kill = 17,
    Reopen = 18,
};

/// As a source spells it: "OPEN". Empty for `Closed`.
std::string name_of(ScriptType type);

/// Where a variable or an array is, in a list of words.
struct Region {
    int offset = 0, size = 0;
};

/// The code of a script or a function, and the local variables that it needs.
struct Routine {
    std::uint32_t address = 0;
    int arguments = 0;
    int variables = 0;           ///< The arguments come first.
    std::vector<Region> arrays;  ///< They follow the variables.

    int words() const { return arrays.empty() ? variables : arrays.back().offset + arrays.back().size; }
};

struct Module {
    struct Script {
        int number = 0;    ///< Negative if it has a name.
        std::string name;  ///< As it was written.
        ScriptType type{};
        Routine routine;
    };

    struct Function {
        std::string name;
        Routine routine;

        bool imported() const { return routine.address == 0; }
    };

    /// A map variable or a map array.
    struct Variable {
        /// A value that is a number within its own module must be made to say which module that is.
        enum class Tag : std::uint8_t { Number, String, Function };

        std::string name;  ///< If it is imported or exported.
        bool imported = false;
        int size = 1;
        std::vector<std::int32_t> values;  ///< The first of its initial ones. The rest are 0.
        bool all_strings = false;
        std::vector<Tag> tags;  ///< Or one for each of the first values.
    };

    Place place;
    Bytes code;            ///< The whole lump, since addresses count from its start.
    bool compact = false;  ///< ACSe, whose opcodes and most operands are bytes and not words.
    std::vector<Script> scripts;
    std::vector<Function> functions;
    std::vector<Variable> variables;
    std::vector<std::string> strings;  ///< With their escapes replaced.
    std::vector<std::string> libraries;
    std::vector<std::uint32_t> labels;  ///< Where a computed goto may lead.
};

/// Reads ACS0, ACSE or ACSe. Throws `Refusal` if its tables are damaged; `verify` looks at the code.
Module read_module(ByteView lump, const Place& place);

}  // namespace gehenna::acs
