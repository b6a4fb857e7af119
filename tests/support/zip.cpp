#include "support/zip.hpp"

#include <zip.h>

#include <stdexcept>

namespace gehenna::test {

std::filesystem::path write_zip(const std::filesystem::path& path, const ZipMembers& members) {
    zip_t* zip = zip_open(path.string().c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, text] : members) {
        zip_file_add(zip, name.c_str(), zip_source_buffer(zip, text.data(), text.size(), 0), 0);
    }
    if (zip_close(zip) != 0) throw std::runtime_error("cannot write " + path.string());
    return path;
}

}  // namespace gehenna::test
