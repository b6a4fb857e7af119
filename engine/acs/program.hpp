#pragma once

#include <functional>
#include <optional>
#include <span>
#include <unordered_map>

#include "acs/module.hpp"

namespace gehenna::acs {

/// A position in `Program::routines`.
inline constexpr int no_routine = -1;

/// A string or a function, as a value, has the number of its module above this many bits.
inline constexpr int module_shift = 20;

/// All the scripts of a level: its own module and its libraries, linked. It never changes.
struct Program {
    /// A script or a function.
    struct LinkedRoutine : Routine {
        int module = 0;
        std::string title;               ///< For messages: `script 12`, `script "Boss"`, `function Spawn`.
        std::optional<ScriptType> type;  ///< A function has none.
        std::string name;                ///< Of a script that has one.
    };

    struct LinkedModule : Module {
        std::vector<Region> regions;  ///< Of each of `variables`, in `map_variables`.
        std::vector<int> callees;     ///< For each of `functions`; `no_routine` if no library has it.
    };

    /// A map variable that starts as one of a module's strings.
    struct StringVariable {
        int offset = 0, module = 0;
    };

    std::uint32_t checksum = 0;
    std::vector<LinkedModule> modules;  ///< The map's own is the first.
    std::vector<LinkedRoutine> routines;
    std::vector<std::int32_t> map_variables;  ///< As the level starts.
    std::vector<StringVariable> string_variables;
    std::unordered_map<int, int> numbered_scripts;
    std::unordered_map<std::string, int> named_scripts;  ///< In lower case.
    std::unordered_map<ScriptType, std::vector<int>> typed_scripts;

    /// `no_routine` if there is none. Where modules share a number or a name, the first has it.
    int script_numbered(int number) const;
    int script_named(std::string_view name) const;
    std::span<const int> scripts_of_type(ScriptType type) const;
};

/// A lump that holds a module.
struct Source {
    ByteView bytes;
    Place place;
};
using FindLibrary = std::function<std::optional<Source>(Name name)>;

/// Reads, links and verifies a map's module, the libraries that every map is to have, and all that those import. What
/// is missing or damaged is left out, with a warning.
Program link(const std::optional<Source>& own, std::span<const Name> libraries, const FindLibrary& find_library,
             Diagnostics& diagnostics);

}  // namespace gehenna::acs
