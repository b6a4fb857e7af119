#include "system/folder_watch.hpp"

#include <sys/inotify.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <system_error>

#include "core/diagnostics.hpp"

namespace gehenna::system {
namespace {

constexpr std::uint32_t watched_changes =
    IN_MODIFY | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVE | IN_DELETE_SELF | IN_MOVE_SELF;

void add_watch(int descriptor, const std::filesystem::path& path) {
    // One that has gone meanwhile is a change that its folder reports.
    if (inotify_add_watch(descriptor, path.c_str(), watched_changes) >= 0 || errno == ENOENT) return;
    const bool too_many = errno == ENOSPC || descriptor < 0;
    throw Refusal({path.string()}, "cannot watch it: " + (too_many ? "the system's inotify limit is reached"
                                                                   : std::generic_category().message(errno)));
}

}  // namespace

struct FolderWatch::Watches {
    int descriptor = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
};

FolderWatch::FolderWatch() : watches_(std::make_unique<Watches>()) {}

FolderWatch::~FolderWatch() {
    if (watches_->descriptor >= 0) close(watches_->descriptor);
}

void FolderWatch::add(const std::filesystem::path& folder) const {
    using Walk = std::filesystem::recursive_directory_iterator;
    add_watch(watches_->descriptor, folder);
    std::error_code failure;
    for (Walk entry(folder, failure); !failure && entry != Walk(); entry.increment(failure)) {
        std::error_code unknown;
        if (entry->path().filename().native().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (entry->is_symlink(unknown) || entry->is_directory(unknown)) {
            add_watch(watches_->descriptor, entry->path());
        }
    }
}

bool FolderWatch::changed() const {
    bool changed = false;
    std::array<char, 4096> events{};
    for (ssize_t size = 0; (size = read(watches_->descriptor, events.data(), events.size())) > 0;) {
        for (const char* next = events.data(); next < events.data() + size;) {
            inotify_event event{};
            std::memcpy(&event, next, sizeof event);
            const char* name = next + sizeof event;
            changed |= event.len == 0 || *name != '.';
            next = name + event.len;
        }
    }
    return changed;
}

}  // namespace gehenna::system
