#pragma once

#include <filesystem>

namespace gehenna::system {

/// Hears from the operating system when files change in some folders, at no cost while none does.
/// Names that begin with a dot, such as editors' swap files, are passed over.
class FolderWatch {
public:
    FolderWatch();
    FolderWatch(const FolderWatch&) = delete;
    FolderWatch& operator=(const FolderWatch&) = delete;
    ~FolderWatch();

    /// Watches it and the folders that are now within it. Adding one again is harmless. Throws `Refusal`.
    void add(const std::filesystem::path& folder) const;
    /// Whether anything has changed since the last call. It never waits.
    bool changed() const;

private:
    int descriptor_;
};

}  // namespace gehenna::system
