#include "defs/plain_text.hpp"

#include <algorithm>

#include "core/utf8.hpp"

namespace gehenna::defs {

std::string plain_text(std::string_view bytes, const Place& place) {
    std::string text = decode_text(bytes, place);
    text.resize(std::min(text.find('\x1A'), text.size()));
    std::replace(text.begin(), text.end(), '\0', ' ');
    if (text.find('\n') == std::string::npos) std::replace(text.begin(), text.end(), '\r', '\n');
    std::erase(text, '\r');
    return text;
}

}  // namespace gehenna::defs
