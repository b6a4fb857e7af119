#pragma once

#include <filesystem>
#include <string>

// Ctrl-C, and the system's requests to end.

namespace gehenna::system {

/// While one lives, the first request to end is held back, so that the program can clear up. It takes effect when this
/// is destroyed. A second request, a moment later, ends the program at once. There may be only one at a time.
class Interruption {
public:
    Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
    ~Interruption();

    static bool is_pending();
    /// For a program that treats the request as an ordinary way to quit, with an ordinary exit status.
    static void dismiss();
};

/// A path to write to before renaming. Whatever is still there is removed when this dies, or when an interruption ends
/// the program.
class TemporaryPath {
public:
    /// An unused, hidden name in `folder`, with that extension.
    explicit TemporaryPath(const std::filesystem::path& folder, const std::string& extension = ".tmp");
    TemporaryPath(const TemporaryPath&) = delete;
    TemporaryPath& operator=(const TemporaryPath&) = delete;
    ~TemporaryPath();

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

/// Has a request to end remove the files of every `TemporaryPath` first. `run_program` calls it.
void clear_up_when_interrupted();

}  // namespace gehenna::system
