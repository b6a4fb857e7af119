#pragma once

#include "demo/baseline.hpp"
#include "toolkit/json.hpp"

namespace gehenna::demotool {

using toolkit::Json;
using toolkit::json_document;

Json exits_as_json(const std::vector<Exit>& exits);

}  // namespace gehenna::demotool
