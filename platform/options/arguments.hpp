#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/diagnostics.hpp"
#include "options/program.hpp"

namespace gehenna::options {

struct Size {
    int width = 0, height = 0;

    bool operator==(const Size&) const = default;
};

inline constexpr Size smallest_size{320, 200}, largest_size{7680, 4320};

/// A command line that fits its program's table. Options are asked for by their `Option::name`.
/// A value that does not fit throws `Refusal`.
struct Arguments {
    struct Given {
        std::string_view option;
        std::string value;
    };

    std::string_view command;
    std::vector<std::string> bare;
    std::vector<Given> given;  ///< In order, one for each value. A level's words are one value.

    bool has(std::string_view option) const;
    /// The last value.
    std::optional<std::string> text(std::string_view option) const;
    /// Every value that is not empty.
    std::vector<std::string> list(std::string_view option) const;
    /// The last values of an option that takes two.
    std::optional<std::pair<std::string, std::string>> two_words(std::string_view option) const;
    std::optional<int> number(std::string_view option, int least, int most) const;
    /// "1920x1080"
    std::optional<Size> size(std::string_view option) const;
    /// "64,-0.5". Empty if it is anything else.
    std::vector<double> numbers(std::string_view option) const;
    /// "90", "1:30" or "-10", in seconds.
    std::optional<int> tics(std::string_view option) const;

    /// Refuses the option's last value. `expected` is what would do: "a number from 1 to 5".
    [[noreturn]] void refuse(std::string_view option, std::string_view expected) const;
};

/// Reads the words after the program's name, and any @response files among them. Throws `Refusal` for bad usage.
Arguments parse_arguments(const Program& program, const std::vector<std::string>& words, Diagnostics& diagnostics);

/// The same for `main`. Answers --help, --version and their like itself, and then returns nothing: exit with 0.
std::optional<Arguments> parse_command_line(const Program& program, int argc, const char* const* argv,
                                            Diagnostics& diagnostics);

}  // namespace gehenna::options
