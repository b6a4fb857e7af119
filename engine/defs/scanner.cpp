#include "defs/scanner.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/text.hpp"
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
