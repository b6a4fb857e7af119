#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/diagnostics.hpp"
#include "core/fixed.hpp"
#include "core/name.hpp"

namespace gehenna::defs {

struct Token {
    enum class Type : std::uint8_t { End, Word, String, Symbol };

    Type type = Type::End;
    std::string text;  ///< A string's has no quotes or escapes.
    int line = 1, column = 1;

    bool is(char symbol) const { return type == Type::Symbol && text[0] == symbol; }
    /// In any letter case.
    bool is(std::string_view word) const;
    bool is_value() const { return type == Type::Word || type == Type::String; }
    /// A number such as "-1.25", cut to 16.16 bits.
    std::optional<Fixed> decimal() const;
    /// The lump that a name or a path such as "music/theme.ogg" stands for.
    Name lump_name() const;
    /// For a message: in quotes, and cut short if it is long.
    std::string quoted() const;
};

/// Splits a lump into words, quoted strings and the symbols { } = and comma, skipping C's two kinds of comment.
class Scanner {
public:
    /// In the lumps that come from Hexen, a semicolon also starts a comment.
    enum class Comments : bool { C, CAndSemicolon };

    Scanner(std::string_view bytes, Place place, Comments comments, Diagnostics& diagnostics);

    const Token& peek() const { return next_; }
    Token take();
    /// Takes the next token if it is that symbol.
    bool accept(char symbol);
    /// Likewise for a word, in any letter case.
    bool accept(std::string_view word);
    bool done() const { return next_.type == Token::Type::End; }

    Place place_of(const Token& token) const;
    void warn(const Token& token, std::string what, std::string remedy = "ignored") const;

    /// Notes a feature that is passed over. `report_unsupported` names them all in one warning.
    void skip_unsupported(const Token& token);
    void report_unsupported() const;

private:
    std::string_view rest() const { return std::string_view(text_).substr(position_); }
    bool at_line_comment() const;
    bool at_end_of_word() const;
    void advance(std::size_t count);
    void skip_space();
    Token scan();
    void scan_string(Token& token);

    std::string text_;
    Place place_;
    Comments comments_;
    Diagnostics& diagnostics_;
    std::size_t position_ = 0;
    int line_ = 1, column_ = 1;
    Token next_;
    std::vector<Token> unsupported_;
};

}  // namespace gehenna::defs
