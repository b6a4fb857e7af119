#include "map/udmf/scanner.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "core/text.hpp"
#include "core/utf8.hpp"

namespace gehenna::map::udmf {
namespace {

/// Control characters count, as some tools end a lump with a NUL.
bool is_blank(char letter) {
    return static_cast<unsigned char>(letter) <= ' ';
}

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool is_word_letter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' || is_digit(letter);
}

bool ends_keyword(std::string_view rest) {
    if (is_word_letter(rest.front())) return false;
    return is_blank(rest.front()) || std::string_view("{}();\"'").find(rest.front()) != std::string_view::npos ||
           rest.starts_with("//") || rest.starts_with("/*");
}

template <class Number, class... Base>
std::optional<double> whole_text_as(std::string_view text, Base... base) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base...);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return static_cast<double>(number);
}

std::optional<double> magnitude_in(std::string_view text) {
    if (text.empty() || !(is_digit(text.front()) || text.front() == '.')) return std::nullopt;
    if (text.starts_with("0x") || text.starts_with("0X")) return whole_text_as<std::uint64_t>(text.substr(2), 16);
    if (const auto whole = whole_text_as<std::uint64_t>(text, text.front() == '0' ? 8 : 10)) return whole;
    return whole_text_as<double>(text);
}

}  // namespace

Scanner::Scanner(std::string_view text, Place place)
    : text_(without_byte_order_mark(text)), rest_(text_), place_(std::move(place)) {}

void Scanner::skip_blanks() {
    while (!rest_.empty()) {
        if (is_blank(rest_.front())) {
            rest_.remove_prefix(1);
        } else if (rest_.starts_with("//")) {
            take(rest_.find_first_of("\r\n"));
        } else if (rest_.starts_with("/*")) {
            const std::size_t end = rest_.find("*/", 2);
            if (end == std::string_view::npos) fail(rest_, "this comment is never closed");
            take(end + 2);
        } else {
            return;
        }
    }
}

std::string_view Scanner::take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(taken.size());
    return taken;
}

bool Scanner::at_end() {
    skip_blanks();
    return rest_.empty();
}

bool Scanner::accept(char mark) {
    if (at_end() || rest_.front() != mark) return false;
    rest_.remove_prefix(1);
    return true;
}

void Scanner::expect(char mark) {
    if (accept(mark)) return;
    // A lost quote swallows everything up to the next one, so the trouble shows lines later.
    if (mark == ';' && last_literal_.find('\n') != std::string_view::npos)
        fail(last_literal_, "this string lacks its closing quote");
    fail_expecting(fmt::format("'{}'", mark));
}

std::string_view Scanner::identifier() {
    if (at_end() || !is_word_letter(rest_.front()) || is_digit(rest_.front())) fail_expecting("a name");
    return take(std::find_if_not(rest_.begin(), rest_.end(), is_word_letter) - rest_.begin());
}

std::string_view Scanner::literal() {
    std::size_t length = 0;
    if (!at_end() && rest_.front() == '"') {
        for (length = 1; length < rest_.size() && rest_[length] != '"';) length += rest_[length] == '\\' ? 2 : 1;
        if (length++ >= rest_.size()) fail(rest_, "this string lacks its closing quote");
    } else {
        while (length < rest_.size() && !ends_keyword(rest_.substr(length))) ++length;
        if (length == 0) fail_expecting("a value");
    }
    return last_literal_ = take(length);
}

void Scanner::fail(std::string_view word, std::string what) const {
    const std::string_view before = text_.substr(0, word.data() - text_.data());
    const auto line = std::count(before.begin(), before.end(), '\n') + 1;
    const std::size_t column = before.size() - (before.rfind('\n') + 1) + 1;
    throw Refusal(place_.at(fmt::format("line {}, column {}", line, column)), std::move(what));
}

void Scanner::fail_expecting(std::string_view wanted) const {
    constexpr std::size_t most_shown = 20;
    if (rest_.empty()) fail(rest_, fmt::format("expected {}, but the text ends", wanted));
    const std::string_view start = rest_.substr(0, most_shown);
    fail(rest_, fmt::format("expected {}, but found '{}'", wanted, start.substr(0, start.find_first_of(" \t\r\n"))));
}

std::optional<double> number_in(std::string_view literal) {
    const bool negative = literal.starts_with('-');
    const auto magnitude = magnitude_in(literal.substr(negative || literal.starts_with('+') ? 1 : 0));
    if (!magnitude) return std::nullopt;
    return negative ? -*magnitude : *magnitude;
}

std::optional<bool> flag_in(std::string_view literal) {
    if (equal_ignoring_case(literal, "true") || literal == "1") return true;
    if (equal_ignoring_case(literal, "false") || literal == "0") return false;
    return std::nullopt;
}

std::optional<std::string> string_in(std::string_view literal) {
    if (!literal.starts_with('"')) return std::nullopt;
    std::string text;
    for (std::size_t i = 1; i + 1 < literal.size(); ++i) {
        // Other backslashes stand for themselves, as in the name of a texture.
        if (literal[i] == '\\' && (literal[i + 1] == '"' || literal[i + 1] == '\\')) ++i;
        text += literal[i];
    }
    return text;
}

}  // namespace gehenna::map::udmf
