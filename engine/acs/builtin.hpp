#pragma once

#include <cstdint>
#include <string>

namespace gehenna::acs {

/// Added to a numbered function's number, to keep it apart from the opcodes.
inline constexpr int first_numbered_builtin = 1024;

/// Any other number may occur too: a function of some other engine.
enum class Builtin : std::int32_t {
#define OPCODE(name, opcode, ...) name = opcode,
#define FUNCTION(name, number) name = first_numbered_builtin + number,
#include "acs/builtins.inc"
#undef OPCODE
#undef FUNCTION
};

/// "GiveInventory", or "function 150".
std::string name_of(Builtin builtin);

}  // namespace gehenna::acs
