#include "support/scratch.hpp"

#include <cstdlib>
#include <fstream>

namespace gehenna::test {

Scratch::Scratch() {
    std::string name = (std::filesystem::temp_directory_path() / "gehenna-test-XXXXXX").string();
    if (!mkdtemp(name.data())) throw std::runtime_error("cannot make " + name);
    path_ = name;
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path Scratch::write(const std::filesystem::path& name, ByteView bytes) const {
    std::filesystem::path path = path_ / name;
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << as_text(bytes);
    return path;
}

}  // namespace gehenna::test
