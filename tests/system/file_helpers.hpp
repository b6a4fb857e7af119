#pragma once

#include <doctest/doctest.h>

#include "support/scratch.hpp"
#include "system/files.hpp"

namespace gehenna::system {

namespace fs = std::filesystem;
using doctest::Contains;
using test::Scratch;

inline std::string text_of(const fs::path& path) {
    return std::string(as_text(read_file(path, mebibyte)));
}

inline auto files_in(const Scratch& folder) {
    return std::distance(fs::directory_iterator(folder.path()), {});
}

}  // namespace gehenna::system
