#pragma once

#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "core/file.hpp"

// A demo's file may be in a zip, as the archives ship them. It is then named "30uv1441.zip/30UV1441.LMP", or by the zip
// alone if that holds no other demo.

namespace gehenna::loading {

struct DemoFile {
    std::filesystem::path path;
    Bytes bytes;
};

/// The zip on disk that `path` leads into, if it does.
std::optional<std::filesystem::path> enclosing_zip(const std::filesystem::path& path);
/// The folder that a demo is in, or that its zip is.
std::filesystem::path folder_of_demo(const std::filesystem::path& path);

bool has_zip_extension(const std::filesystem::path& path);
/// The paths of a zip's demos. Throws `Refusal` for a damaged zip, or one with none.
std::vector<std::filesystem::path> demos_in_zip(const std::filesystem::path& zip);
/// Whether it is a zip of demos and their notes, and not a mod that has demos among its lumps.
bool is_demo_archive(const std::filesystem::path& path);

/// Reads demos' files. Any number of threads may use it, and demos from one zip share the listing of it.
class DemoFileReader {
public:
    /// None if there is no such file. Throws `Refusal`, also for a zip of several demos.
    std::optional<DemoFile> read(const std::filesystem::path& path);

private:
    std::mutex mutex_;
    std::unique_ptr<Folder> zip_;  ///< The last one used.
};

}  // namespace gehenna::loading
