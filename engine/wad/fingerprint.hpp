#pragma once

#include <string>

#include "core/bytes.hpp"

namespace gehenna::wad {

/// Tells one version of a file from another. For a file, these are the figures that a zip lists.
struct Fingerprint {
    std::uint64_t size = 0;
    std::uint32_t crc32 = 0;

    /// Extends it over more bytes.
    void absorb(ByteView bytes);

    /// Eight hexadecimal digits, a hyphen and the size: "ec8725db-14604584".
    std::string text() const;

    bool operator==(const Fingerprint&) const = default;
};

Fingerprint fingerprint_of(ByteView bytes);

inline Fingerprint fingerprint_of(std::string_view text) {
    return fingerprint_of(as_bytes(text));
}

}  // namespace gehenna::wad
