#pragma once

#include <filesystem>
#include <memory>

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
    struct Watches;
    std::unique_ptr<Watches> watches_;
};

}  // namespace gehenna::system
