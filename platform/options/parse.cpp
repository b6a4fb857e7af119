// Doom's way of writing options is put into cxxopts' form: "-file a b" becomes "--file=a --file=b".

#include <algorithm>
#include <cstdio>
#include <numeric>

#include <fmt/core.h>
#include <cxxopts.hpp>

#include "core/splitting.hpp"
#include "core/text.hpp"
#include "options/arguments.hpp"
#include "system/files.hpp"
#include "system/version.hpp"

namespace gehenna::options {
namespace {

using Words = std::vector<std::string>;

constexpr int most_response_files = 64;

Words expand_response_files(const Words& words, int& files_read) {
    Words expanded;
    for (const std::string& word : words) {
        if (word.size() < 2 || word[0] != '@') {
            expanded.push_back(word);
            continue;
        }
        const std::string path = word.substr(1);
        if (++files_read > most_response_files) throw Refusal({path}, "response files include each other endlessly");
        const Bytes text = system::read_file(path, mebibyte);
        const Words inner = split_quoted(without_byte_order_mark(as_text(text)));
        for (std::string& each : expand_response_files(inner, files_read)) expanded.push_back(std::move(each));
    }
    return expanded;
}

/// "-file", "--json" and "+map" are; "-", "-100,20" and "--" are not.
bool is_option(std::string_view word) {
    const std::size_t start = word.starts_with("--") ? 2 : word.starts_with('-') || word.starts_with('+') ? 1 : 0;
    return start > 0 && start < word.size() && std::isalpha(static_cast<unsigned char>(word[start])) != 0;
}

std::string key_of(std::string_view spelling) {
    return lower_case(spelling.substr(std::min(spelling.find_first_not_of('-'), spelling.size())));
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter != b[i - 1] ? 1 : 0);
            diagonal = std::exchange(row[i], std::min({row[i] + 1, row[i - 1] + 1, replaced}));
        }
    }
    return row.back();
}

[[noreturn]] void refuse_unknown(const Program& program, std::string_view kind, std::string_view word,
                                 const std::vector<std::string_view>& known) {
    const std::string key = key_of(word);
    std::string advice = fmt::format("{} --help lists them", program.name);
    std::size_t least = std::max<std::size_t>(key.size() / 2, 2) + 1;
    for (const std::string_view name : known) {
        const std::size_t distance = key_of(name).starts_with(key) ? 1 : edit_distance(key, key_of(name));
        if (distance < least) advice = fmt::format("did you mean {}?", name);
        least = std::min(least, distance);
    }
    throw Refusal({}, fmt::format("unknown {} {}", kind, word), advice);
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

class Rewriter {
public:
    Rewriter(const Program& program, const Command* command, std::span<const std::string> words)
        : program_(program), command_(command), options_(options_of(command)), rest_(words) {}

    /// Every option as one word, then "--" and the bare arguments.
    Words rewrite(Diagnostics& diagnostics) {
        while (!rest_.empty()) {
            const std::string word = take();
            if (word == "--") {
                while (!rest_.empty()) bare_.push_back(take());
            } else if (is_option(word)) {
                rewrite_option(word, diagnostics);
            } else {
                bare_.push_back(word);
            }
        }
        borrow_from_last_list();
        rewritten_.emplace_back("--");
        rewritten_.insert(rewritten_.end(), bare_.begin(), bare_.end());
        return rewritten_;
    }

private:
    std::string take() {
        std::string word = rest_.front();
        rest_ = rest_.subspan(1);
        return word;
    }

    bool value_follows() const { return !rest_.empty() && rest_.front() != "--" && !is_option(rest_.front()); }

    bool list_goes_on() const {
        if (!value_follows()) return false;
        const std::string_view ending = command_ ? command_->argument_ending : "";
        return ending.empty() || !lower_case(rest_.front()).ends_with(ending);
    }

    std::string take_level() {
        if (!value_follows() || rest_.front().find_first_of("./") != std::string::npos) return {};
        std::string level = take();
        if (parse_int(level) && value_follows() && parse_int(rest_.front())) level += ' ' + take();
        return level;
    }

    const Option* find(std::string_view spelling) const {
        const std::string key = key_of(spelling);
        for (const Option* option : options_) {
            if (key == key_of(option->name) || key == key_of(option->alias)) return option;
        }
        return nullptr;
    }

    void emit(const Option& option, std::string_view value) {
        rewritten_.push_back(fmt::format("--{}={}", key_of(option.name), value));
    }

    void skip_unknown(std::string word, Diagnostics& diagnostics) {
        if (!word.starts_with('+')) {
            std::vector<std::string_view> names;
            names.reserve(options_.size());
            for (const Option* option : options_) names.push_back(option->name);
            refuse_unknown(program_, "option", word, names);
        }
        // Launchers pass other engines' console commands.
        while (value_follows()) word += ' ' + take();
        diagnostics.warn({}, fmt::format("unknown command {}", word), "ignoring it");
    }

    void rewrite_option(const std::string& word, Diagnostics& diagnostics) {
        const std::size_t equals = word.find('=');
        const std::string spelling = word.substr(0, equals);
        const Option* option = find(spelling);
        list_length_ = 0;
        if (!option) return skip_unknown(spelling, diagnostics);
        if (equals != std::string::npos) {
            if (option->takes == Takes::Nothing) throw Refusal({}, fmt::format("{} takes no value", spelling));
            return emit(*option, word.substr(equals + 1));
        }
        switch (option->takes) {
        case Takes::Nothing: return emit(*option, "");
        case Takes::Level: return emit(*option, take_level());
        case Takes::One:
            if (!value_follows()) throw Refusal({}, fmt::format("{} needs a value: {}", spelling, option->value));
            return emit(*option, take());
        case Takes::List:
            emit(*option, "");
            for (; list_goes_on(); ++list_length_) emit(*option, take());
        }
    }

    void borrow_from_last_list() {
        for (; command_ && bare_.size() < Arity(*command_).least && list_length_ > 1; --list_length_) {
            bare_.insert(bare_.begin(), rewritten_.back().substr(rewritten_.back().find('=') + 1));
            rewritten_.pop_back();
        }
    }

    const Program& program_;
    const Command* command_;
    std::vector<const Option*> options_;
    std::span<const std::string> rest_;
    Words rewritten_, bare_;
    int list_length_ = 0;  ///< Of the last option's values.
};

Arguments parse_rewritten(const Command* command, const Words& words) {
    const std::vector<const Option*> options = options_of(command);
    cxxopts::Options parser("");
    for (const Option* option : options) {
        parser.add_option("", "", key_of(option->name), "", cxxopts::value<std::string>(), "");
    }
    std::vector<const char*> argv{""};
    for (const std::string& word : words) argv.push_back(word.c_str());
    const cxxopts::ParseResult result = parser.parse(static_cast<int>(argv.size()), argv.data());

    // Read in sequence, as cxxopts' own lists would split a file's name at its commas.
    Arguments arguments{.command = command ? command->name : "", .bare = result.unmatched()};
    for (const cxxopts::KeyValue& pair : result.arguments()) {
        for (const Option* option : options) {
            if (key_of(option->name) == pair.key()) arguments.given.push_back({option->name, pair.value()});
        }
    }
    return arguments;
}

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
    int files_read = 0;
    const Words expanded = expand_response_files(words, files_read);
    std::span<const std::string> rest = expanded;
    const Command* command = sole_command(program);
    if (!command && !rest.empty() && !is_option(rest.front())) {
        command = &find_command(program, rest.front());
        rest = rest.subspan(1);
    }
    Arguments arguments = parse_rewritten(command, Rewriter(program, command, rest).rewrite(diagnostics));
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
