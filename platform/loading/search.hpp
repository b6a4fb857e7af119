#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <span>
#include <string_view>

#include "system/paths.hpp"

// Finding files on this computer.

namespace gehenna::loading {

enum class FileKind { Wad, Patch, Demo };

/// Looks for files by name. It lists each folder once, so share one among many searches, and make another to see files
/// that have been added since. Any number of threads may use it.
class FileSearch {
public:
    /// The folders that may hold WADs and that exist, in the order of search: DOOMWADDIR, DOOMWADPATH, the XDG data
    /// folders, and Steam's libraries.
    const system::Paths& wad_folders() const;

    /// Looks for `name` in any letter case, as it is and then with the extensions of its kind: from the working folder,
    /// then in `nearby`, then in `wad_folders`. The result is absolute.
    std::optional<std::filesystem::path> find(std::string_view name, FileKind kind,
                                              std::span<const std::filesystem::path> nearby = {}) const;
    /// That very path, in any letter case.
    std::optional<std::filesystem::path> find_exact(const std::filesystem::path& path) const;

private:
    std::optional<std::filesystem::path> find_at(const std::filesystem::path& stem, FileKind kind) const;

    system::AnyCaseFinder finder_;
    mutable std::once_flag folders_found_;
    mutable system::Paths wad_folders_;
};

}  // namespace gehenna::loading
