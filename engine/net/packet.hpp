#pragma once

#include <optional>
#include <string>

#include "net/messages.hpp"

namespace gehenna::net {

struct Packet {
    Message message;
    std::optional<std::uint8_t> sequence;  ///< Only one that is sent reliably has it.
};

/// What the two ends have agreed on.
struct WireFormat {
    bool extended = false;
    bool coarse_turns = false;
};

/// The message must be of a known type. Text that is too long is cut.
Bytes write_packet(Packet packet, WireFormat format = {});
/// Returns nothing for one that is cut short or breaks a limit. All text in the result has been through `plain_text`.
std::optional<Packet> read_packet(ByteView bytes, Sender sender, WireFormat format = {});

/// One line of valid UTF-8, of at most `longest` bytes, with nothing that could steer a terminal.
std::string plain_text(std::string_view text, std::size_t longest);

}  // namespace gehenna::net
