#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Doom's chat travels in commands, a byte a tic: who it is for, the keys that were typed, and Enter.

namespace gehenna::net {

class ChatTypist {
public:
    /// The line is for everyone. Returns false if too much is waiting already.
    bool type(std::string_view line);
    /// 0 if there is none.
    std::uint8_t next_byte();

private:
    std::string waiting_;
};

/// Follows one other player's typing.
class ChatListener {
public:
    /// Returns a line once it is complete, if it is for everyone or for `own_number`; and otherwise nothing.
    std::string hear(std::uint8_t byte, std::optional<int> own_number);

private:
    std::string line_;
    int addressee_ = 0;
};

}  // namespace gehenna::net
