#include "defs/plain_text.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace gehenna::defs {
namespace {

/// The game's font has only ASCII, so what lies beyond becomes "?".
std::string from_utf16(std::string_view bytes, bool little_endian) {
    std::string text;
    for (std::size_t i = 2; i + 1 < bytes.size(); i += 2) {
        const char low = bytes[little_endian ? i : i + 1];
        const char high = bytes[little_endian ? i + 1 : i];
        text += high == 0 && (low & 0x80) == 0 ? low : '?';
    }
    return text;
}

}  // namespace

std::string plain_text(std::string_view bytes) {
    const bool little_endian = bytes.starts_with("\xFF\xFE");
    std::string text = little_endian || bytes.starts_with("\xFE\xFF") ? from_utf16(bytes, little_endian)
                                                                      : std::string(without_byte_order_mark(bytes));
    text.resize(std::min(text.find('\x1A'), text.size()));
    std::replace(text.begin(), text.end(), '\0', ' ');
    if (text.find('\n') == std::string::npos) std::replace(text.begin(), text.end(), '\r', '\n');
    std::erase(text, '\r');
    return text;
}

}  // namespace gehenna::defs
