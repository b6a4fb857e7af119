#include "system/folder_watch.hpp"

#include <array>
#include <map>

#include "core/diagnostics.hpp"
#include "core/file.hpp"
#include "system/windows/win32.hpp"

namespace gehenna::system {
namespace {

/// One folder and all below it.
class TreeWatch {
public:
    explicit TreeWatch(const std::filesystem::path& folder)
        : folder_(CreateFileW(folder.c_str(), FILE_LIST_DIRECTORY,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OVERLAPPED, nullptr)) {
        if (folder_ == INVALID_HANDLE_VALUE) throw_error();
        listen();
    }
    TreeWatch(const TreeWatch&) = delete;
    TreeWatch& operator=(const TreeWatch&) = delete;
    ~TreeWatch() {
        // The system writes to the buffer until the request has ended.
        if (DWORD size = 0; listening_ && CancelIoEx(folder_, &request_))
            GetOverlappedResult(folder_, &request_, &size, TRUE);
        CloseHandle(folder_);
    }

    bool changed() {
        bool changed = false;
        for (; listening_ && HasOverlappedIoCompleted(&request_); listen()) {
            DWORD size = 0;
            GetOverlappedResult(folder_, &request_, &size, FALSE);
            // Nothing is listed if too much changed, or if the folder has gone.
            changed |= size == 0 || lists_visible_change();
        }
        return changed;
    }

private:
    void listen() {
        constexpr DWORD changes = FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME | FILE_NOTIFY_CHANGE_SIZE |
                                  FILE_NOTIFY_CHANGE_LAST_WRITE;
        request_ = {};
        listening_ = ReadDirectoryChangesW(folder_, buffer_.data(), static_cast<DWORD>(buffer_.size()), TRUE, changes,
                                           nullptr, &request_, nullptr);
    }

    bool lists_visible_change() const {
        for (const char* next = buffer_.data();;) {
            const auto* change = reinterpret_cast<const FILE_NOTIFY_INFORMATION*>(next);
            const std::wstring_view name(change->FileName, change->FileNameLength / sizeof(wchar_t));
            if (!Folder::is_hidden(std::filesystem::path(name).generic_string())) return true;
            if (change->NextEntryOffset == 0) return false;
            next += change->NextEntryOffset;
        }
    }

    HANDLE folder_;
    OVERLAPPED request_{};
    bool listening_ = false;
    alignas(FILE_NOTIFY_INFORMATION) std::array<char, 16384> buffer_{};
};

}  // namespace

struct FolderWatch::Watches {
    std::map<std::filesystem::path, TreeWatch> trees;
};

FolderWatch::FolderWatch() : watches_(std::make_unique<Watches>()) {}

FolderWatch::~FolderWatch() = default;

void FolderWatch::add(const std::filesystem::path& folder) const {
    try {
        watches_->trees.try_emplace(folder, folder);
    } catch (const std::system_error& error) {
        throw Refusal({folder.string()}, "cannot watch it: " + error.code().message());
    }
}

bool FolderWatch::changed() const {
    bool changed = false;
    for (auto& [folder, tree] : watches_->trees) changed |= tree.changed();
    return changed;
}

}  // namespace gehenna::system
