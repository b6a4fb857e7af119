#pragma once

#include <filesystem>
#include <functional>
#include <nlohmann/json.hpp>

// The small JSON files that the game keeps for itself. Each has a "version".

namespace gehenna::frontend {

using StoredJson = nlohmann::json;

/// Passes the file to `read`, unless there is none. Throws `Refusal` if it is of another version or damaged, which
/// includes having a member that `read` finds missing or of the wrong type.
void read_stored(const std::filesystem::path& path, int version, const std::function<void(const StoredJson&)>& read);
/// Throws `Refusal`.
void write_stored(const std::filesystem::path& path, int version, const StoredJson& members);

}  // namespace gehenna::frontend
