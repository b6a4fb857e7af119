#include "defs/plain_text.hpp"

#include <algorithm>

#include "core/utf8.hpp"

namespace gehenna::defs {
namespace {

/// Returns before a line feed belong to it. Any other is a line end of its own, which a patch's Text block counts.
std::string with_plain_line_ends(std::string_view text) {
    std::string plain;
    std::size_t returns = 0;
    for (const char c : text) {
        if (c == '\r') {
            ++returns;
            continue;
        }
        if (c != '\n') plain.append(returns, '\n');
        plain += c;
        returns = 0;
    }
    return plain.append(returns, '\n');
}

}  // namespace

std::string plain_text(std::string_view bytes, const Place& place) {
    std::string text = decode_text(bytes, place);
    text.resize(std::min(text.find('\x1A'), text.size()));
    std::replace(text.begin(), text.end(), '\0', ' ');
    return with_plain_line_ends(text);
}

}  // namespace gehenna::defs
