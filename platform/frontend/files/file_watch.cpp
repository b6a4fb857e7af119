#include "frontend/files/file_watch.hpp"

#include <utility>

#include "system/paths.hpp"

namespace gehenna::frontend {
namespace {

std::uint64_t stamp_of(const std::filesystem::path& path) {
    constexpr std::uint64_t scrambler = 0x9E3779B97F4A7C15;
    std::error_code unknown;
    const auto time = static_cast<std::uint64_t>(system::time_written(path));
    return (time * scrambler + std::filesystem::file_size(path, unknown)) * (std::filesystem::hash_value(path) | 1);
}

std::vector<std::filesystem::path> paths_of(const loading::Files& files) {
    std::vector<std::filesystem::path> paths{files.iwad};
    paths.insert(paths.end(), files.files.begin(), files.files.end());
    paths.insert(paths.end(), files.patches.begin(), files.patches.end());
    return paths;
}

}  // namespace

FileWatch::FileWatch(const loading::Files& files, Diagnostics& diagnostics)
    : paths_(paths_of(files)), diagnostics_(diagnostics) {
    watch_folders();
    loaded_ = last_seen_ = stamp();
}

bool FileWatch::watches(const loading::Files& files) const {
    return paths_ == paths_of(files);
}

bool FileWatch::poll() {
    if (folders_ && folders_->changed()) ++folder_changes_;
    const std::optional<std::uint64_t> now = stamp();
    if (std::exchange(last_seen_, now) != now || !now || std::exchange(loaded_, now) == now) return false;
    watch_folders();  // The change may have made new ones.
    return true;
}

void FileWatch::watch_folders() {
    for (const std::filesystem::path& path : paths_) {
        if (std::error_code unknown; !std::filesystem::is_directory(path, unknown)) continue;
        try {
            (folders_ ? *folders_ : folders_.emplace()).add(path);
        } catch (const Refusal& refusal) {
            diagnostics_.warn(refusal, "changes there may need the reload key");
        }
    }
}

std::optional<std::uint64_t> FileWatch::stamp() const {
    std::uint64_t sum = folder_changes_;
    for (const std::filesystem::path& path : paths_) {
        std::error_code unknown;
        const std::filesystem::file_status status = std::filesystem::status(path, unknown);
        if (!std::filesystem::exists(status)) return std::nullopt;
        if (!std::filesystem::is_directory(status)) sum += stamp_of(path);
    }
    return sum;
}

}  // namespace gehenna::frontend
