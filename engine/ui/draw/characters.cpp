#include "ui/draw/characters.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "core/time.hpp"

namespace gehenna::ui {
namespace {

bool continues_character(char byte) {
    return (byte & 0xC0) == 0x80;
}

}  // namespace

char32_t take_character(std::string_view& text) {
    const auto first = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    const int length = std::countl_one(first);
    if (length == 0) return first;
    if (length == 1 || length > 4) return unknown_character;
    char32_t character = first & (0x7FU >> length);
    for (int i = 1; i < length; ++i) {
        if (text.empty() || !continues_character(text.front())) return unknown_character;
        character = character << 6 | (text.front() & 0x3F);
        text.remove_prefix(1);
    }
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

std::string typeable(std::string_view text) {
    std::string kept;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        const bool control = character < ' ' || (character >= 0x7F && character < 0xA0);
        if (!control && character != unknown_character) append_character(kept, character);
    }
    return kept;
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

std::string_view fitting(std::string_view text, int width, const CharacterWidth& width_of) {
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t used = text.size() - rest.size();
        width -= width_of(take_character(rest));
        if (width < 0) return text.substr(0, used);
    }
    return text;
}

std::vector<std::string_view> wrap(std::string_view text, int width, const CharacterWidth& width_of) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::string_view fits = fitting(text, width, width_of);
        std::size_t end = text.substr(0, fits.size() + 1).find('\n');
        if (end == std::string_view::npos && fits.size() < text.size()) end = text.rfind(' ', fits.size());
        const bool at_gap = end != std::string_view::npos;
        if (!at_gap) end = std::max(fits.size(), next_character(text, 0));
        lines.push_back(text.substr(0, end));
        text.remove_prefix(at_gap ? end + 1 : end);
    }
    return lines;
}

std::string clock_time(int tics) {
    const int seconds = tics / tics_per_second;
    if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

}  // namespace gehenna::ui
