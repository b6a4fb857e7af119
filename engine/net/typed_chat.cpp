#include "net/typed_chat.hpp"

#include <utility>

#include "net/limits.hpp"
#include "net/packet.hpp"

namespace gehenna::net {
namespace {

/// The bytes below it are single players, from 1.
constexpr char to_everyone = 5;
constexpr char enter = '\r', backspace = 0x7F;

}  // namespace

bool ChatTypist::type(std::string_view line) {
    if (waiting_.size() > 2 * longest_chat) return false;
    waiting_.append(1, to_everyone).append(line).append(1, enter);
    return true;
}

std::uint8_t ChatTypist::next_byte() {
    if (waiting_.empty()) return 0;
    const auto byte = static_cast<std::uint8_t>(waiting_.front());
    waiting_.erase(0, 1);
    return byte;
}

std::string ChatListener::hear(std::uint8_t byte, std::optional<int> own_number) {
    if (byte == 0) return {};
    if (byte <= to_everyone) {
        addressee_ = byte;
    } else if (byte == backspace) {
        if (!line_.empty()) line_.pop_back();
    } else if (byte == enter) {
        std::string line = plain_text(std::exchange(line_, {}), longest_chat);
        if (addressee_ == to_everyone || addressee_ - 1 == own_number) return line;
    } else if (line_.size() < longest_chat) {
        line_ += static_cast<char>(byte);
    }
    return {};
}

}  // namespace gehenna::net
