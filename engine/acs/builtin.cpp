#include "acs/builtin.hpp"

namespace gehenna::acs {

std::string name_of(Builtin builtin) {
    switch (builtin) {
#define OPCODE(name, ...) \
    case Builtin::name:   \
        return #name;
#define FUNCTION OPCODE
#include "acs/builtins.inc"
#undef OPCODE
#undef FUNCTION
    }
    return "function " + std::to_string(static_cast<int>(builtin) - first_numbered_builtin);
}

}  // namespace gehenna::acs
