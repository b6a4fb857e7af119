#pragma once

#include "controls/bindings.hpp"
#include "core/words.hpp"

namespace gehenna::test {

/// "W, Up"
inline std::string names_of(const std::vector<controls::Control>& bound) {
    std::string names;
    for (const controls::Control control : bound) add_to_list(names, name_of(control));
    return names;
}

}  // namespace gehenna::test
