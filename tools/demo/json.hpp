#pragma once

#include <nlohmann/json.hpp>

#include "demo/baseline.hpp"

namespace gehenna::demo {

using Json = nlohmann::ordered_json;

/// Adds the format's version at the top, and a line end.
std::string json_document(const Json& members);

Json exits_as_json(const std::vector<Exit>& exits);

}  // namespace gehenna::demo
