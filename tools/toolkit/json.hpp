#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace gehenna::toolkit {

using Json = nlohmann::ordered_json;

/// What --json prints: the version of the format and then `members`, in ASCII, with a line end.
std::string json_document(const Json& members);

}  // namespace gehenna::toolkit
