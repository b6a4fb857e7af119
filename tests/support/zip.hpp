#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

namespace gehenna::test {

/// Each member's path and contents.
using ZipMembers = std::vector<std::pair<std::string, std::string>>;

/// Returns `path`.
std::filesystem::path write_zip(const std::filesystem::path& path, const ZipMembers& members);

}  // namespace gehenna::test
