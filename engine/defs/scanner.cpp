#include "defs/scanner.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/splitting.hpp"
#include "core/text.hpp"
#include "core/words.hpp"
#include "defs/plain_text.hpp"

namespace gehenna::defs {
namespace {

bool is_symbol(char c) {
    return c == '{' || c == '}' || c == '=' || c == ',';
}

bool is_blank(char c) {
    return static_cast<unsigned char>(c) <= ' ';
}

}  // namespace

bool Token::is(std::string_view word) const {
    return type == Type::Word && equal_ignoring_case(text, word);
}

std::optional<Fixed> Token::decimal() const {
    constexpr std::size_t most_decimals = 8;
    std::string_view fraction = text;
    const bool negative = fraction.starts_with('-');
    if (negative || fraction.starts_with('+')) fraction.remove_prefix(1);
    if (fraction.find_first_not_of("0123456789.") != std::string_view::npos || fraction == "." || fraction.empty())
        return std::nullopt;
    const std::string_view whole = take_until(fraction, '.');
    const std::optional<int> units = whole.empty() ? 0 : parse_int(whole);
    if (!units || *units > Fixed::max().to_int() || fraction.find('.') != std::string_view::npos) return std::nullopt;

    std::int64_t numerator = 0, denominator = 1;
    for (const char digit : fraction.substr(0, most_decimals)) {
        numerator = numerator * 10 + (digit - '0');
        denominator *= 10;
    }
    const Fixed size = Fixed::from_int(*units) + Fixed{static_cast<int>(numerator * Fixed::one / denominator)};
    return negative ? -size : size;
}

Name Token::lump_name() const {
    const std::string_view file = std::string_view(text).substr(text.find_last_of('/') + 1);
    return file.substr(0, file.rfind('.'));
}

std::string Token::quoted() const {
    constexpr std::size_t shown = 40;
    return fmt::format("\"{}{}\"", std::string_view(text).substr(0, shown), text.size() > shown ? "..." : "");
}

Scanner::Scanner(std::string_view bytes, Place place, Comments comments, Diagnostics& diagnostics)
    : text_(plain_text(bytes, place)), place_(std::move(place)), comments_(comments), diagnostics_(diagnostics) {
    next_ = scan();
}

Token Scanner::take() {
    return std::exchange(next_, scan());
}

bool Scanner::accept(char symbol) {
    if (!next_.is(symbol)) return false;
    take();
    return true;
}

bool Scanner::accept(std::string_view word) {
    if (!next_.is(word)) return false;
    take();
    return true;
}

void Scanner::skip_unsupported(const Token& token) {
    constexpr std::size_t most_named = 12;
    const auto is_same = [&](const Token& other) { return equal_ignoring_case(other.text, token.text); };
    if (unsupported_.size() < most_named && std::none_of(unsupported_.begin(), unsupported_.end(), is_same)) {
        unsupported_.push_back(token);
    }
}

void Scanner::report_unsupported() const {
    if (unsupported_.empty()) return;
    std::string list;
    for (const Token& token : unsupported_) add_to_list(list, fmt::format("{} (line {})", token.quoted(), token.line));
    diagnostics_.warn(place_, "these are unknown or not supported: " + list, "ignored");
}

Place Scanner::place_of(const Token& token) const {
    return place_.at(fmt::format("line {}, column {}", token.line, token.column));
}

void Scanner::warn(const Token& token, std::string what, std::string remedy) const {
    diagnostics_.warn(place_of(token), std::move(what), std::move(remedy));
}

bool Scanner::at_line_comment() const {
    return rest().starts_with("//") || (comments_ == Comments::CAndSemicolon && rest().starts_with(';'));
}

bool Scanner::at_end_of_word() const {
    if (rest().empty() || at_line_comment() || rest().starts_with("/*")) return true;
    return is_blank(rest()[0]) || is_symbol(rest()[0]) || rest()[0] == '"';
}

void Scanner::advance(std::size_t count) {
    for (const char c : rest().substr(0, count)) {
        ++position_;
        line_ += c == '\n' ? 1 : 0;
        column_ = c == '\n' ? 1 : column_ + 1;
    }
}

void Scanner::skip_space() {
    while (!rest().empty()) {
        if (at_line_comment()) {
            advance(rest().find('\n'));
        } else if (rest().starts_with("/*")) {
            advance(rest().find("*/", 2));
            advance(2);
        } else if (is_blank(rest()[0])) {
            advance(1);
        } else {
            return;
        }
    }
}

Token Scanner::scan() {
    skip_space();
    Token token{.line = line_, .column = column_};
    if (rest().empty()) return token;
    if (rest()[0] == '"') {
        scan_string(token);
        return token;
    }
    token.type = is_symbol(rest()[0]) ? Token::Type::Symbol : Token::Type::Word;
    do {
        token.text += rest()[0];
        advance(1);
    } while (token.type == Token::Type::Word && !at_end_of_word());
    return token;
}

void Scanner::scan_string(Token& token) {
    token.type = Token::Type::String;
    for (advance(1); !rest().empty() && rest()[0] != '"'; advance(1)) {
        const bool escape = rest().starts_with("\\\"") || rest().starts_with("\\\\") || rest().starts_with("\\n");
        if (escape) advance(1);
        token.text += escape && rest()[0] == 'n' ? '\n' : rest()[0];
    }
    if (rest().empty()) warn(token, "this string is never closed", "it runs to the end");
    advance(1);
}

}  // namespace gehenna::defs
