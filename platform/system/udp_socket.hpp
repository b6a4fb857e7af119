#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "core/datagram.hpp"

namespace gehenna::system {

/// An IPv4 socket that never blocks, except in `wait`.
class UdpSocket {
public:
    static constexpr std::uint16_t any_port = 0;

    /// Throws `Refusal` if the port cannot be had.
    explicit UdpSocket(std::uint16_t port = any_port);
    ~UdpSocket();

    std::uint16_t port() const;
    /// One that cannot be sent is lost, as it might be on the way.
    void send(const Datagram& datagram);
    /// Returns nothing if none is waiting.
    std::optional<Datagram> receive();
    /// Until a datagram is waiting, or for that long.
    void wait(std::chrono::milliseconds longest);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// Looks up a host by its name or number. Throws `Refusal`.
Address find_host(const std::string& host, std::uint16_t port);

}  // namespace gehenna::system
