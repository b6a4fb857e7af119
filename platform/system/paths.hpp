#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Looking at the file system. Nothing here throws: what cannot be seen is not there.

namespace gehenna::system {

using Paths = std::vector<std::filesystem::path>;

bool is_present(const std::filesystem::path& path);
bool is_folder(const std::filesystem::path& path);
/// A number that changes with each write to a file. MinGW's `last_write_time` knows only whole seconds.
std::int64_t time_written(const std::filesystem::path& path);
std::filesystem::path made_absolute(const std::filesystem::path& path);

/// In lower case: ".wad".
std::string extension_of(const std::filesystem::path& path);
/// Whether that is any of `extensions`.
bool has_extension(const std::filesystem::path& path, std::initializer_list<std::string_view> extensions);
/// "mod" for "mods/mod/", whose own `filename` is empty.
std::filesystem::path last_part_of(const std::filesystem::path& path);

/// Sorted, so that the choice between names that differ only in case is the same everywhere.
Paths entries_of(const std::filesystem::path& folder);

/// Finds paths in any letter case. It lists each folder once, and does not see what is added to it later.
/// Any number of threads may use it.
class AnyCaseFinder {
public:
    /// The path as it is spelt on the disk.
    std::optional<std::filesystem::path> find(const std::filesystem::path& path) const;

private:
    mutable std::mutex mutex_;
    /// For each folder, its entries by their names in lower case.
    mutable std::map<std::filesystem::path, std::multimap<std::string, std::filesystem::path>> listings_;
};

}  // namespace gehenna::system
