#pragma once

#include <string>

#include "defs/specials/polyobject_actions.hpp"

namespace gehenna::defs::special_words {

std::string say(const action::OnPolyobject& action);

}  // namespace gehenna::defs::special_words
