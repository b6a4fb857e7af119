#include "support/scratch.hpp"

#include <fstream>
#include <random>

namespace gehenna::test {

Scratch::Scratch() {
    std::random_device random;
    do {
        path_ = std::filesystem::temp_directory_path() / ("gehenna-test-" + std::to_string(random()));
    } while (!std::filesystem::create_directory(path_));
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path Scratch::write(const std::filesystem::path& name, ByteView bytes) const {
    std::filesystem::path path = (path_ / name).make_preferred();
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << as_text(bytes);
    return path;
}

}  // namespace gehenna::test
