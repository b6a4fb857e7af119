#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

// Looking at the file system. Nothing here throws: what cannot be seen is not there.

namespace gehenna::system {

using Paths = std::vector<std::filesystem::path>;

bool is_present(const std::filesystem::path& path);
bool is_folder(const std::filesystem::path& path);
std::filesystem::path made_absolute(const std::filesystem::path& path);

/// Sorted, so that the choice between names that differ only in case is the same everywhere.
Paths entries_of(const std::filesystem::path& folder);
/// In any letter case.
std::optional<std::filesystem::path> entry_named(const Paths& entries, std::string_view name);
/// The path as it is spelt on the disk.
std::optional<std::filesystem::path> in_any_case(const std::filesystem::path& path);

}  // namespace gehenna::system
