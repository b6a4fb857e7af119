#include "core/utf8.hpp"

#include <utf8.h>

#include <iterator>

#include "core/bytes.hpp"

namespace gehenna {
namespace {

constexpr std::size_t longest_character = 4;
constexpr std::string_view utf16_little_endian_mark = "\xFF\xFE", utf16_big_endian_mark = "\xFE\xFF";

}  // namespace

std::string decode_text(std::string_view bytes, const Place& place) {
    const bool big_endian = bytes.starts_with(utf16_big_endian_mark);
    if (!big_endian && !bytes.starts_with(utf16_little_endian_mark)) return std::string(without_byte_order_mark(bytes));

    ByteReader reader(as_bytes(bytes.substr(utf16_big_endian_mark.size())));
    std::u16string units(reader.remaining() / sizeof(char16_t), 0);
    for (char16_t& unit : units) unit = static_cast<char16_t>(big_endian ? reader.big_endian(2) : reader.u16());
    try {
        return utf8::utf16to8(std::u16string_view(units));
    } catch (const utf8::exception&) {
        throw Refusal(place, "is marked as UTF-16, but is not", "save it as UTF-8");
    }
}

std::string_view without_byte_order_mark(std::string_view text) {
    return text.substr(utf8::starts_with_bom(text) ? std::size(utf8::bom) : 0);
}

char32_t take_character(std::string_view& text) {
    const bool valid = utf8::find_invalid(text.substr(0, longest_character)) != 0;
    const char* end = text.data() + (valid ? 0 : 1);
    const char32_t character = valid ? utf8::unchecked::next(end) : unknown_character;
    text.remove_prefix(end - text.data());
    return character;
}

void append_character(std::string& text, char32_t character) {
    utf8::append(character, text);
}

int count_characters(std::string_view text) {
    int count = 0;
    for (; !text.empty(); ++count) take_character(text);
    return count;
}

std::size_t previous_character(std::string_view text, std::size_t position) {
    const char* start = text.data() + position;
    if (position > 0) utf8::prior(start, text.data());
    return start - text.data();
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
