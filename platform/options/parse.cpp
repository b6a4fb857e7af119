// cxxopts matches options and takes their values. Two things about Doom's command lines are beyond it. Long options
// have one dash, in any letter case, so each word is respelt first. And an option such as -file owns the words that
// follow it, so those are handed out afterwards.

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <iterator>
#include <utility>

#include <fmt/core.h>
#include <cxxopts.hpp>

#include "core/splitting.hpp"
#include "core/text.hpp"
#include "options/arguments.hpp"
#include "options/misspelling.hpp"
#include "options/response_files.hpp"
#include "system/version.hpp"

namespace gehenna::options {
namespace {

using Words = std::vector<std::string>;
using Options = std::vector<const Option*>;

/// Put before each word that is not an option, or cxxopts would take "-64" for two short options. It also tells an
/// empty value from none, and a value from an option that was taken for one.
constexpr char value_mark = '\'';
/// What cxxopts knows the words that belong to no option as, and the "+commands" of other engines. No option
/// that a user can write begins with a digit.
constexpr const char *positional_key = "0-word", *console_key = "0-console";

/// "-file", "--json" and "+map" are; "-", "-100,20" and "--" are not.
bool is_option(std::string_view word) {
    const std::size_t start = word.starts_with("--") ? 2 : word.starts_with('-') || word.starts_with('+') ? 1 : 0;
    return start > 0 && start < word.size() && std::isalpha(static_cast<unsigned char>(word[start])) != 0;
}

const Command& find_command(const Program& program, std::string_view word) {
    std::vector<std::string_view> names;
    for (const Command& command : program.commands) {
        if (command.name == word) return command;
        names.push_back(command.name);
    }
    refuse_unknown(program, "command", word, names);
}

/// How many bare arguments a command's synopsis allows.
struct Arity {
    std::size_t least = 0, most = 0;

    explicit Arity(const Command& command) {
        for (const std::string& word : split_quoted(command.arguments)) {
            least += word.starts_with('[') ? 0 : 1;
            ++most;
        }
        if (command.arguments.find("...") != std::string_view::npos) most = SIZE_MAX;
    }
};

const Option* option_spelt(const Options& options, std::string_view spelling) {
    const std::string name = bare_name(spelling);
    const auto found = std::find_if(options.begin(), options.end(), [&](const Option* option) {
        return name == bare_name(option->name) || name == bare_name(option->alias);
    });
    return found == options.end() ? nullptr : *found;
}

bool needs_value(const Option& option) {
    return option.takes == Takes::One || option.takes == Takes::Two;
}

/// "-FILE=a" becomes "--file='a", "+map" becomes "--warp", and "a" becomes "'a".
std::string respelt(const std::string& word, const Options& options) {
    if (!is_option(word)) return value_mark + word;
    const std::string spelling = word.substr(0, word.find('='));
    std::string name = bare_name(spelling);
    if (word.starts_with('+') || name.size() == 1) {
        const Option* option = option_spelt(options, spelling);
        if (!option && word.starts_with('+')) return fmt::format("--{}={}{}", console_key, value_mark, spelling);
        if (option) name = bare_name(option->name);
    }
    return spelling == word ? "--" + name
                            : fmt::format("--{}={}{}", name, value_mark, word.substr(spelling.size() + 1));
}

/// An option with its value, if it was given one; or with no option, a word that stood alone.
struct Item {
    const Option* option = nullptr;
    std::optional<std::string> value;
    bool is_console_command = false;
};

[[noreturn]] void refuse_missing_value(const Option& option) {
    throw Refusal({}, fmt::format("{} needs a value: {}", option.name, option.value));
}

cxxopts::Options parser_for(const Options& options) {
    cxxopts::Options parser("");
    for (const Option* option : options) {
        cxxopts::OptionNames names{bare_name(option->name)};
        if (option->alias.starts_with('-')) names.push_back(bare_name(option->alias));
        const auto value = cxxopts::value<std::string>();
        parser.add_option("", "", names, "", needs_value(*option) ? value : value->implicit_value(""), "");
    }
    parser.add_options()(console_key, "", cxxopts::value<std::string>());
    parser.add_options()(positional_key, "", cxxopts::value<Words>());
    parser.parse_positional(positional_key);
    parser.allow_unrecognised_options();
    return parser;
}

/// In the order in which they were written.
std::vector<Item> parse_items(const Program& program, const Options& options, std::span<const std::string> words) {
    Words respelling;
    for (const std::string& word : words) respelling.push_back(respelt(word, options));
    std::vector<const char*> argv{""};
    for (const std::string& word : respelling) argv.push_back(word.c_str());
    cxxopts::ParseResult result;
    try {
        result = parser_for(options).parse(static_cast<int>(argv.size()), argv.data());
    } catch (const cxxopts::exceptions::missing_argument&) {
        refuse_missing_value(*option_spelt(options, words.back()));
    }

    const auto refuse_option = [&](const std::string& unknown) {
        const std::string& word = words[std::find(respelling.begin(), respelling.end(), unknown) - respelling.begin()];
        std::vector<std::string_view> names;
        for (const Option* option : options) names.push_back(option->name);
        refuse_unknown(program, "option", word.substr(0, word.find('=')), names);
    };
    if (!result.unmatched().empty()) refuse_option(result.unmatched().front());

    std::vector<Item> items;
    for (const cxxopts::KeyValue& pair : result.arguments()) {
        Item item{.option = option_spelt(options, pair.key()), .is_console_command = pair.key() == console_key};
        if (pair.value().starts_with(value_mark)) {
            item.value = pair.value().substr(1);
        } else if (!item.option) {
            refuse_option(pair.value());
        } else if (needs_value(*item.option)) {
            refuse_missing_value(*item.option);
        }
        items.push_back(std::move(item));
    }
    return items;
}

/// Gives each option the words after it that are its own. The rest are bare arguments.
class WordSorter {
public:
    WordSorter(const Command* command, std::span<const Item> items) : command_(command), rest_(items) {}

    Arguments sort(std::span<const std::string> after_options, Diagnostics& diagnostics) {
        arguments_.command = command_ ? command_->name : "";
        while (!rest_.empty()) {
            const Item& item = take_item();
            if (item.option || item.is_console_command) list_length_ = 0;
            if (item.option) {
                add_option(*item.option, item.value);
            } else if (item.is_console_command) {
                skip_console_command(item.value.value_or(""), diagnostics);
            } else {
                arguments_.bare.push_back(item.value.value_or(""));
            }
        }
        arguments_.bare.insert(arguments_.bare.end(), after_options.begin(), after_options.end());
        borrow_from_last_list();
        return std::move(arguments_);
    }

private:
    const Item& take_item() { return std::exchange(rest_, rest_.subspan(1)).front(); }
    std::string take_word() { return take_item().value.value_or(""); }

    bool word_follows() const { return !rest_.empty() && !rest_.front().option && !rest_.front().is_console_command; }
    std::string next_word() const { return word_follows() ? rest_.front().value.value_or("") : ""; }
    bool number_follows() const { return parse_int(next_word()).has_value(); }

    bool list_goes_on() const {
        const std::string_view ending = command_ ? command_->argument_ending : "";
        return word_follows() && (ending.empty() || !lower_case(next_word()).ends_with(ending));
    }

    std::string take_level() {
        if (!word_follows() || next_word().find_first_of("./") != std::string::npos) return {};
        std::string level = take_word();
        if (parse_int(level) && number_follows()) level += ' ' + take_word();
        return level;
    }

    void add_option(const Option& option, const std::optional<std::string>& value) {
        const auto give = [&](std::string word) { arguments_.given.push_back({option.name, std::move(word)}); };
        if (value && option.takes == Takes::Nothing) throw Refusal({}, fmt::format("{} takes no value", option.name));
        if (value) {
            give(*value);
        } else if (option.takes == Takes::Level) {
            give(take_level());
        } else {
            give(option.takes == Takes::Number && number_follows() ? take_word() : "");
        }

        if (option.takes == Takes::Two) {
            if (!word_follows()) refuse_missing_value(option);
            give(take_word());
        }
        for (; option.takes == Takes::List && !value && list_goes_on(); ++list_length_) give(take_word());
    }

    /// Launchers pass these to whichever engine they start.
    void skip_console_command(std::string command, Diagnostics& diagnostics) {
        while (word_follows()) command += ' ' + take_word();
        diagnostics.warn({}, fmt::format("unknown command {}", command), "ignoring it");
    }

    /// In "verify -file a.wad demos", the folder is not a file to load.
    void borrow_from_last_list() {
        for (; command_ && arguments_.bare.size() < Arity(*command_).least && list_length_ > 1; --list_length_) {
            arguments_.bare.insert(arguments_.bare.begin(), arguments_.given.back().value);
            arguments_.given.pop_back();
        }
    }

    const Command* command_;
    std::span<const Item> rest_;
    Arguments arguments_;
    int list_length_ = 0;  ///< Of the last option's values.
};

bool asks_about_program(const Arguments& arguments) {
    return std::any_of(std::begin(about_options), std::end(about_options),
                       [&](const Option& option) { return arguments.has(option.name); });
}

void check_bare_arguments(const Program& program, const Command* command, const Arguments& arguments) {
    if (!command) throw Refusal({}, "no command was given", fmt::format("{} --help lists them", program.name));
    const Arity arity(*command);
    const std::string_view name = command->name.empty() ? program.name : command->name;
    if (arguments.bare.size() < arity.least) throw Refusal({}, fmt::format("{} needs {}", name, command->arguments));
    if (arguments.bare.size() > arity.most) {
        throw Refusal({}, fmt::format("\"{}\" is one argument too many", arguments.bare[arity.most]),
                      fmt::format("{} takes {}", name, arity.most > 0 ? command->arguments : "none"));
    }
}

std::string answer_about(const Program& program, const Arguments& arguments) {
    if (arguments.has("--version")) return fmt::format("{} {}\n", program.name, system::version());
    if (arguments.has("--manual")) return manual_page(program);
    if (const auto shell = arguments.text("--completions")) return completion_script(program, *shell);
    return help_text(program, arguments.command.empty() ? nullptr : &find_command(program, arguments.command));
}

}  // namespace

Arguments parse_arguments(const Program& program, const std::vector<std::string>& words, Diagnostics& diagnostics) {
    const Words expanded = expand_response_files(words);
    std::span<const std::string> rest = expanded;
    const Command* command = sole_command(program);
    if (!command && !rest.empty() && !is_option(rest.front())) {
        command = &find_command(program, rest.front());
        rest = rest.subspan(1);
    }
    const auto options_end = std::find(rest.begin(), rest.end(), "--");
    const std::vector<Item> items = parse_items(program, options_of(command), {rest.begin(), options_end});
    const std::span after_options(options_end == rest.end() ? options_end : options_end + 1, rest.end());
    Arguments arguments = WordSorter(command, items).sort(after_options, diagnostics);
    if (!asks_about_program(arguments)) check_bare_arguments(program, command, arguments);
    return arguments;
}

std::optional<Arguments> parse_command_line(const Program& program, int argc, const char* const* argv,
                                            Diagnostics& diagnostics) {
    Arguments arguments = parse_arguments(program, {argv + std::min(argc, 1), argv + argc}, diagnostics);
    if (!asks_about_program(arguments)) return arguments;
    std::fputs(answer_about(program, arguments).c_str(), stdout);
    return std::nullopt;
}

}  // namespace gehenna::options
