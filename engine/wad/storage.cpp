#include "wad/storage.hpp"

#include <fmt/core.h>

#include <cerrno>

#include "wad/limits.hpp"

namespace gehenna::wad {

Storage::Storage(const std::filesystem::path& path, const std::string& label) {
    // Asking the size first also turns away pipes and devices, which could block for ever.
    std::error_code error;
    size_ = std::filesystem::file_size(path, error);
    if (error) throw Refusal({.file = label}, "cannot be read: " + error.message());
    if (size_ > max_file_size) {
        throw Refusal({.file = label}, fmt::format("is over the limit of {} MiB", max_file_size / mebibyte));
    }
    file_.reset(std::fopen(path.string().c_str(), "rb"));
    if (!file_) throw Refusal({.file = label}, "cannot be read: " + std::generic_category().message(errno));
    std::setvbuf(file_.get(), nullptr, _IONBF, 0);
}

Bytes Storage::read(std::uint64_t offset, std::uint64_t count) const {
    if (count == 0 || offset > size_ || count > size_ - offset) return {};
    if (const Bytes* all = in_memory()) return {all->data() + offset, all->data() + offset + count};

    Bytes bytes(count);
    if (std::fseek(file_.get(), static_cast<long>(offset), SEEK_SET) != 0) return {};
    if (std::fread(bytes.data(), 1, count, file_.get()) != count) return {};
    return bytes;
}

void Storage::move_to_memory() {
    if (!in_memory()) *this = Storage(read(0, size_));
}

}  // namespace gehenna::wad
