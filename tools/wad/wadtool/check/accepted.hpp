#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "core/diagnostics.hpp"

// The file of problems that a project has chosen to live with. docs/wad-tool.md describes it.

namespace gehenna::wadtool {

/// Throws `Refusal`.
std::vector<Problem> read_accepted(const std::filesystem::path& path);
void write_accepted(const std::filesystem::path& path, std::span<const Problem> problems);

}  // namespace gehenna::wadtool
