#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "loading/file_list.hpp"
#include "system/folder_watch.hpp"

namespace gehenna::frontend {

/// Notices when loaded files are saved. It goes by their paths, so an editor may replace a file or rewrite it.
class FileWatch {
public:
    /// The diagnostics must outlive it.
    FileWatch(const loading::Files& files, Diagnostics& diagnostics);

    bool watches(const loading::Files& files) const;
    /// True once for each change, when the files are all there and as they were at the poll before: an editor that
    /// saves in pieces has then probably finished. Poll about ten times a second.
    bool poll();

private:
    void watch_folders();
    /// A digest of sizes and times, and of how often the folders have changed. Nothing while a file is absent.
    std::optional<std::uint64_t> stamp() const;

    std::vector<std::filesystem::path> paths_;
    Diagnostics& diagnostics_;
    std::optional<system::FolderWatch> folders_;
    std::uint64_t folder_changes_ = 0;
    std::optional<std::uint64_t> loaded_, last_seen_;
};

}  // namespace gehenna::frontend
