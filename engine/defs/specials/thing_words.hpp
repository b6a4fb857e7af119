#pragma once

#include <string>

#include "defs/specials/thing_actions.hpp"

namespace gehenna::defs::special_words {

std::string say(const action::Teleport& teleport);
std::string say(const action::OnThings& action);

}  // namespace gehenna::defs::special_words
