#include "wad/fingerprint.hpp"

#include <fmt/core.h>
#include <zlib.h>

namespace gehenna::wad {

void Fingerprint::absorb(ByteView bytes) {
    // Given no memory at all, zlib would start again.
    if (bytes.empty()) return;
    size += bytes.size();
    crc32 = static_cast<std::uint32_t>(crc32_z(crc32, bytes.data(), bytes.size()));
}

std::string Fingerprint::text() const {
    return fmt::format("{:08x}-{}", crc32, size);
}

Fingerprint fingerprint_of(ByteView bytes) {
    Fingerprint fingerprint;
    fingerprint.absorb(bytes);
    return fingerprint;
}

}  // namespace gehenna::wad
