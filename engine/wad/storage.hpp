#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>

#include "core/bytes.hpp"
#include "core/diagnostics.hpp"

namespace gehenna::wad {

/// The bytes of one file, on disk or in memory. Never mapped: editors rewrite files under a running game.
class Storage {
public:
    /// Throws `Refusal`, naming `label`.
    Storage(const std::filesystem::path& path, const std::string& label);
    explicit Storage(Bytes bytes) : bytes_(std::move(bytes)), size_(bytes_.size()) {}

    std::uint64_t size() const { return size_; }
    /// Empty unless all of the range can be read.
    Bytes read(std::uint64_t offset, std::uint64_t count) const;

    /// All of it, or null while it is on disk.
    const Bytes* in_memory() const { return file_ ? nullptr : &bytes_; }
    void move_to_memory();

private:
    struct Close {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };

    std::unique_ptr<std::FILE, Close> file_;
    Bytes bytes_;
    std::uint64_t size_ = 0;
};

}  // namespace gehenna::wad
