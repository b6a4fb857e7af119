#pragma once

#include <filesystem>

namespace gehenna::frontend {

/// `wanted`, unless a file is there: then the first free one of name-2.ext, name-3.ext and so on.
inline std::filesystem::path unused_path(const std::filesystem::path& wanted) {
    std::filesystem::path path = wanted;
    std::error_code unknown;
    for (int number = 2; std::filesystem::is_regular_file(path, unknown); ++number) {
        path.replace_filename(wanted.stem().string() + "-" + std::to_string(number) + wanted.extension().string());
    }
    return path;
}

}  // namespace gehenna::frontend
