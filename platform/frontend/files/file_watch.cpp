#include "frontend/files/file_watch.hpp"

#include <utility>

namespace gehenna::frontend {
namespace {

std::uint64_t stamp_of(const std::filesystem::path& path) {
    constexpr std::uint64_t scrambler = 0x9E3779B97F4A7C15;
    std::error_code unknown;
    const auto time =
        static_cast<std::uint64_t>(std::filesystem::last_write_time(path, unknown).time_since_epoch().count());
    return (time * scrambler + std::filesystem::file_size(path, unknown)) * (std::filesystem::hash_value(path) | 1);
}

}  // namespace

FileWatch::FileWatch(const loading::Files& files) : paths_{files.iwad} {
    paths_.insert(paths_.end(), files.files.begin(), files.files.end());
    paths_.insert(paths_.end(), files.patches.begin(), files.patches.end());
    loaded_ = last_seen_ = stamp();
}

bool FileWatch::poll() {
    const std::optional<std::uint64_t> now = stamp();
    if (std::exchange(last_seen_, now) != now || !now) return false;
    return std::exchange(loaded_, now) != now;
}

std::optional<std::uint64_t> FileWatch::stamp() const {
    using Walk = std::filesystem::recursive_directory_iterator;
    std::uint64_t sum = 0;
    for (const std::filesystem::path& path : paths_) {
        std::error_code failure;
        if (!std::filesystem::exists(path, failure)) return std::nullopt;
        if (!std::filesystem::is_directory(path, failure)) {
            sum += stamp_of(path);
            continue;
        }
        for (Walk entry(path, failure); !failure && entry != Walk(); entry.increment(failure)) {
            std::error_code unknown;
            if (entry->path().filename().native().starts_with('.')) {
                entry.disable_recursion_pending();
            } else if (entry->is_regular_file(unknown)) {
                sum += stamp_of(entry->path());
            }
        }
    }
    return sum;
}

}  // namespace gehenna::frontend
