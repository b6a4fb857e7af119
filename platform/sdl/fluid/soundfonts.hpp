#pragma once

#include <filesystem>
#include <vector>

namespace gehenna::fluid {

/// The soundfonts installed on this machine, the one to prefer first.
std::vector<std::filesystem::path> find_soundfonts();

}  // namespace gehenna::fluid
