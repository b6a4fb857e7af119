#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// A program's command line as a constant table. Parsing, --help, the man page and shell completions all come from it.

namespace gehenna::options {

/// Which of the words after an option belong to it.
enum class Takes : std::uint8_t {
    Nothing,
    One,     ///< If the option is repeated, the last wins.
    Two,     ///< `Arguments::two_words` gives them.
    List,    ///< All up to the next option, or none. Repeats add up.
    Number,  ///< None, or a whole number.
    Level,   ///< None, "7", "2 4" or "MAP07".
};

struct Option {
    /// As help shows it: "-file" or "--json". One dash or two are accepted for any option, in any letter case.
    std::string_view name;
    Takes takes = Takes::Nothing;
    /// Shells complete "FILE", "DEMO", "DIR" and choices such as "udmf|doom".
    std::string_view value;
    std::string_view help;   ///< A sentence without its full stop.
    std::string_view alias;  ///< Another spelling: "-o", "+map".
};

struct OptionGroup {
    std::string_view title;
    std::span<const Option> options;
};

struct Example {
    std::string_view line;
    std::string_view meaning;
};

struct Command {
    std::string_view name;  ///< Empty for the only command of a program that has no subcommands.
    /// The bare arguments, which are counted against this: "FILE MAP", "DEMO|FOLDER...", "FILE [LUMP...]".
    /// If too few are given, the last words of a list that ends the line are taken instead.
    std::string_view arguments;
    std::string_view help;
    std::span<const OptionGroup> groups;
    /// A word with this ending is a bare argument even after -file: ".lmp".
    std::string_view argument_ending;
};

/// How many bare arguments a command's synopsis allows.
struct Arity {
    std::size_t least = 0, most = 0;

    explicit Arity(const Command& command);
};

struct Program {
    std::string_view name;
    std::string_view summary;      ///< For the man page's first line: "play Doom".
    std::string_view description;  ///< Paragraphs, each on one line.
    std::span<const Command> commands;
    std::span<const Example> examples;
};

/// The options that every program has, and `parse_command_line` answers.
inline constexpr Option about_options[] = {
    {"--help", Takes::Nothing, "", "Show this help", "-h"},
    {"--version", Takes::Nothing, "", "Show the version"},
    {"--manual", Takes::Nothing, "", "Write the man page, in roff"},
    {"--completions", Takes::One, "bash|zsh|fish", "Write the completions for a shell"},
};

/// An option's name as it is matched, in lower case and without dashes: "file" for "-FILE" or "--file".
std::string bare_name(std::string_view spelling);

/// A command's groups, and then `about_options`. With no command, those alone.
std::vector<OptionGroup> groups_of(const Command* command);
std::vector<const Option*> options_of(const Command* command);
/// The only command of a program that has no subcommands, or else null.
const Command* sole_command(const Program& program);

/// With a command, the help of that one alone.
std::string help_text(const Program& program, const Command* command = nullptr);
std::string manual_page(const Program& program);
/// Throws `Refusal` for a shell that is not known.
std::string completion_script(const Program& program, std::string_view shell);

}  // namespace gehenna::options
