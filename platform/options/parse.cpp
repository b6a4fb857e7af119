#include <algorithm>
#include <cstdio>
#include <iterator>

#include <fmt/core.h>

#include "options/arguments.hpp"
#include "options/misspelling.hpp"
#include "options/response_files.hpp"
#include "options/word_sorter.hpp"
#include "system/version.hpp"

namespace gehenna::options {
namespace {

const Command& find_command(const Program& program, std::string_view word) {
    std::vector<std::string_view> names;
    for (const Command& command : program.commands) {
        if (command.name == word) return command;
        names.push_back(command.name);
    }
    refuse_unknown(program, "command", word, names);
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
    const std::vector<std::string> expanded = expand_response_files(words);
    std::span<const std::string> rest = expanded;
    const Command* command = sole_command(program);
    if (!command && !rest.empty() && !is_option(rest.front())) {
        command = &find_command(program, rest.front());
        rest = rest.subspan(1);
    }
    const auto options_end = std::find(rest.begin(), rest.end(), "--");
    const std::vector<Item> items = parse_items(program, command, {rest.begin(), options_end});
    const std::span after_options(options_end == rest.end() ? options_end : options_end + 1, rest.end());
    Arguments arguments = sort_words(command, items, after_options, diagnostics);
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
