#include "core/file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/diagnostics.hpp"
#include "core/text.hpp"

namespace gehenna {
namespace {

constexpr std::uint64_t most_files_in_folder = 500'000;

class MemoryFile : public File {
public:
    MemoryFile(std::string name, Bytes bytes) : File(std::move(name), bytes.size()), bytes_(std::move(bytes)) {}

    const Bytes* in_memory() const override { return &bytes_; }

private:
    void fill(std::uint64_t offset, std::span<std::uint8_t> bytes) const override {
        std::copy_n(bytes_.data() + offset, bytes.size(), bytes.data());
    }

    Bytes bytes_;
};

}  // namespace

Bytes File::read(std::uint64_t offset, std::uint64_t count) const {
    if (count == 0 || offset > size_ || count > size_ - offset) return {};
    Bytes bytes(count);
    fill(offset, bytes);
    return bytes;
}

std::unique_ptr<File> file_in_memory(std::string name, Bytes bytes) {
    return std::make_unique<MemoryFile>(std::move(name), std::move(bytes));
}

bool Folder::is_hidden(std::string_view path) {
    return path.starts_with('.') || path.find("/.") != std::string_view::npos || path.starts_with("__MACOSX/");
}

void Folder::check_count(const std::string& name, std::uint64_t files) {
    if (files <= most_files_in_folder) return;
    throw Refusal({name}, fmt::format("holds over the limit of {} files", most_files_in_folder));
}

Folder::Folder(std::string name, std::vector<Member> members) : name_(std::move(name)), members_(std::move(members)) {
    std::sort(members_.begin(), members_.end(), [](const Member& a, const Member& b) {
        return std::pair(lower_case(a.path), std::string_view(a.path)) <
               std::pair(lower_case(b.path), std::string_view(b.path));
    });
}

std::string Folder::name_of(const Member& member) const {
    return fmt::format("{}{}{}", name_, name_.ends_with('/') ? "" : "/", member.path);
}

}  // namespace gehenna
