#pragma once

#include <cstdint>
#include <string>

#include "core/bytes.hpp"

namespace gehenna {

/// An IPv4 address and a UDP port.
struct Address {
    static constexpr std::uint32_t this_machine = 0x7F000001;
    static constexpr std::uint32_t whole_local_network = 0xFFFFFFFF;

    std::uint32_t host = 0;
    std::uint16_t port = 0;

    /// "192.168.0.7:2342"
    std::string text() const {
        const auto part = [&](int shift) { return std::to_string(host >> shift & 0xFF); };
        return part(24) + '.' + part(16) + '.' + part(8) + '.' + part(0) + ':' + std::to_string(port);
    }

    bool operator==(const Address&) const = default;
};

struct Datagram {
    Address peer;  ///< Where it came from, or is to go.
    Bytes bytes;
};

}  // namespace gehenna
