#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/diagnostics.hpp"

namespace gehenna::map::udmf {

/// Splits UDMF into its words. Each is a view of the text, and so knows where it stands.
class Scanner {
public:
    Scanner(std::string_view text, Place place);

    bool at_end();
    /// Steps over `mark` if it comes next.
    bool accept(char mark);
    void expect(char mark);
    std::string_view identifier();
    /// A number, a keyword, or a string with its quotes.
    std::string_view literal();

    /// Throws `Refusal` with the line and column of `word`.
    [[noreturn]] void fail(std::string_view word, std::string what) const;

private:
    void skip_blanks();
    std::string_view take(std::size_t length);
    [[noreturn]] void fail_expecting(std::string_view wanted) const;

    std::string_view text_;
    std::string_view rest_;
    std::string_view last_literal_;
    Place place_;
};

/// Decimal, octal, hexadecimal or floating-point.
std::optional<double> number_in(std::string_view literal);
std::optional<bool> flag_in(std::string_view literal);
std::optional<std::string> string_in(std::string_view literal);

}  // namespace gehenna::map::udmf
