#include "core/splitting.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace gehenna {
namespace {

/// Removes `length` characters, and the separator after them if there is one.
std::string_view take_piece(std::string_view& text, std::size_t length) {
    const std::string_view piece = text.substr(0, length);
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
    return piece;
}

}  // namespace

std::string_view take_until(std::string_view& text, char separator) {
    return trim(take_piece(text, text.find(separator)));
}

std::string_view take_word(std::string_view& text) {
    text = trim(text);
    const auto* const end = std::find_if(text.begin(), text.end(), [](char c) { return c == ' ' || c == '\t'; });
    const std::string_view word(text.begin(), end);
    text = trim(text.substr(word.size()));
    return word;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        const std::string_view piece = take_piece(text, text.find_first_of(separators));
        if (!piece.empty()) pieces.push_back(piece);
    }
    return pieces;
}

std::vector<std::string> split_quoted(std::string_view text) {
    std::vector<std::string> words;
    bool quoted = false;
    bool in_word = false;
    for (const char letter : text) {
        const bool separates = !quoted && static_cast<unsigned char>(letter) <= ' ';
        if (!separates && !in_word) words.emplace_back();
        in_word = !separates;
        if (letter == '"') {
            quoted = !quoted;
        } else if (in_word) {
            words.back() += letter;
        }
    }
    return words;
}

}  // namespace gehenna
