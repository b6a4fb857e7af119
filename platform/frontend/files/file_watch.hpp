#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "loading/load.hpp"

namespace gehenna::frontend {

/// Notices when loaded files are saved. It goes by their paths, so an editor may replace a file or rewrite it.
class FileWatch {
public:
    explicit FileWatch(const loading::Files& files);

    /// True once for each change, when the files are all there and as they were at the poll before: an editor that
    /// saves in pieces has then probably finished. Poll about ten times a second.
    bool poll();

private:
    /// A digest of sizes and times. Nothing while a file is absent.
    std::optional<std::uint64_t> stamp() const;

    std::vector<std::filesystem::path> paths_;
    std::optional<std::uint64_t> loaded_, last_seen_;
};

}  // namespace gehenna::frontend
