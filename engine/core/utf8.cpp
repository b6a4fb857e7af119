#include "core/utf8.hpp"

#include <bit>

namespace gehenna {
namespace {

bool continues_character(char byte) {
    return (byte & 0xC0) == 0x80;
}

}  // namespace

char32_t take_character(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) return lead;
    const auto more = static_cast<std::size_t>(std::countl_one(lead) - 1);
    if (more == 0 || more > 3 || more > text.size()) return unknown_character;
    char32_t character = lead & (0x3FU >> more);
    for (const char byte : text.substr(0, more)) {
        if (!continues_character(byte)) return unknown_character;
        character = character << 6 | (byte & 0x3F);
    }
    const char32_t least = more == 1 ? 0x80 : more == 2 ? 0x800 : 0x10000;
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < least || character > 0x10FFFF || surrogate) return unknown_character;
    text.remove_prefix(more);
    return character;
}

void append_character(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    const int more = 1 + int{character >= 0x800} + int{character >= 0x10000};
    text += static_cast<char>(0xFF80U >> more | character >> (6 * more));
    for (int i = more - 1; i >= 0; --i) text += static_cast<char>(0x80 | (character >> (6 * i) & 0x3F));
}

int count_characters(std::string_view text) {
    int count = 0;
    for (; !text.empty(); ++count) take_character(text);
    return count;
}

std::size_t previous_character(std::string_view text, std::size_t position) {
    while (position > 0 && continues_character(text[--position])) {
    }
    return position;
}

std::size_t next_character(std::string_view text, std::size_t position) {
    std::string_view rest = text.substr(position);
    if (!rest.empty()) take_character(rest);
    return text.size() - rest.size();
}

bool is_visible(char32_t character) {
    const bool controls = character < ' ' || (character >= 0x7F && character < 0xA0);
    const bool reorders = (character >= 0x202A && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
    return !controls && !reorders && character != unknown_character;
}

}  // namespace gehenna
