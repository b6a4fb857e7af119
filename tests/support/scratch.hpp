#pragma once

#include <filesystem>

#include "core/bytes.hpp"

namespace gehenna::test {

inline constexpr bool is_windows = std::filesystem::path::preferred_separator == '\\';
/// Windows lets few users make symbolic links.
inline constexpr bool can_link = !is_windows;

/// An empty folder that is removed with all it holds.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    const std::filesystem::path& path() const { return path_; }
    /// Makes any folders that `name` needs, and gives the file's whole path.
    std::filesystem::path write(const std::filesystem::path& name, ByteView bytes) const;
    std::filesystem::path write(const std::filesystem::path& name, std::string_view text) const {
        return write(name, as_bytes(text));
    }

private:
    std::filesystem::path path_;
};

}  // namespace gehenna::test
