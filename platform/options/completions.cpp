#include <algorithm>

#include <fmt/core.h>

#include "core/diagnostics.hpp"
#include "options/program.hpp"

namespace gehenna::options {
namespace {

enum class Offer { Nothing, Files, Folders, Choices };

Offer offer_for(const Option& option) {
    if (option.value == "DIR") return Offer::Folders;
    if (option.value.find("FILE") != std::string_view::npos || option.value == "DEMO") return Offer::Files;
    return option.value.find('|') != std::string_view::npos ? Offer::Choices : Offer::Nothing;
}

/// "udmf|doom|N" as "udmf doom": a word in capitals stands for something else.
std::string choices_of(const Option& option) {
    std::string words(option.value.substr(0, option.value.find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ")));
    if (words.ends_with('|')) words.pop_back();
    std::replace(words.begin(), words.end(), '|', ' ');
    return words;
}

std::vector<std::string_view> spellings_of(const Option& option) {
    if (!option.alias.starts_with('-')) return {option.name};
    return {option.name, option.alias};
}

/// The first sentence, without the marks that a shell or its completion system would read.
std::string hint_of(std::string_view help) {
    std::string hint(help.substr(0, help.find(". ")));
    std::erase_if(hint, [](char letter) { return std::string_view("'[]\\").find(letter) != std::string_view::npos; });
    return hint;
}

std::string bash_for(const Command* command) {
    std::string names, cases;
    for (const Option* option : options_of(command)) {
        const Offer offer = offer_for(*option);
        for (const std::string_view name : spellings_of(*option)) {
            names += fmt::format("{} ", name);
            if (option->takes == Takes::Nothing || offer == Offer::Files) continue;
            cases += fmt::format("        {}) {} ;;\n", name,
                                 offer == Offer::Folders   ? "compopt +o default -o dirnames"
                                 : offer == Offer::Choices ? fmt::format("words='{}'", choices_of(*option))
                                                           : "compopt +o default");
        }
    }
    return fmt::format("        case $3 in\n{}        *) [[ $2 == -* ]] && words='{}' ;;\n        esac\n", cases,
                       names);
}

std::string bash_script(const Program& program) {
    std::string text = fmt::format("_{}() {{\n    local words=\n    case ${{COMP_WORDS[1]}} in\n", program.name);
    std::string commands;
    for (const Command& command : program.commands) {
        text += fmt::format("    {})\n{}        ;;\n", command.name.empty() ? "*" : command.name, bash_for(&command));
        commands += fmt::format("{} ", command.name);
    }
    if (!sole_command(program)) text += fmt::format("    *) words='{}--help --version' ;;\n", commands);
    return text + fmt::format(
                      "    esac\n    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$2\")\n}}\n"
                      "complete -o default -F _{0} {0}\n",
                      program.name);
}

std::string zsh_for(const Command* command) {
    std::string text = "_arguments";
    for (const Option* option : options_of(command)) {
        const Offer offer = offer_for(*option);
        const std::string action = offer == Offer::Files     ? "_files"
                                   : offer == Offer::Folders ? "_files -/"
                                   : offer == Offer::Choices ? fmt::format("({})", choices_of(*option))
                                                             : " ";
        const std::string value = option->takes == Takes::Nothing ? "" : fmt::format(":value:{}", action);
        for (const std::string_view name : spellings_of(*option)) {
            text += fmt::format(" \\\n    '*{}[{}]{}'", name, hint_of(option->help), value);
        }
    }
    return text + " \\\n    '*:file:_files'\n";
}

std::string zsh_script(const Program& program) {
    const std::string head = fmt::format("#compdef {}\n", program.name);
    if (const Command* command = sole_command(program)) return head + zsh_for(command);
    std::string names, cases;
    for (const Command& command : program.commands) {
        names += fmt::format("\n        '{}:{}'", command.name, hint_of(command.help));
        cases += fmt::format("{}) {}    ;;\n", command.name, zsh_for(&command));
    }
    return fmt::format(
        "{}if (( CURRENT == 2 )); then\n    local -a names=({})\n    _describe command names\n"
        "    return\nfi\nshift words\n(( CURRENT-- ))\ncase $words[1] in\n{}esac\n",
        head, names, cases);
}

std::string fish_for(const Option& option, std::string_view name) {
    const bool two_dashes = name.starts_with("--");
    std::string text =
        fmt::format("-{} {} -d '{}'", two_dashes ? 'l' : 'o', name.substr(two_dashes ? 2 : 1), hint_of(option.help));
    if (option.takes == Takes::Nothing) return text;
    switch (offer_for(option)) {
    case Offer::Files: return text + " -r";
    case Offer::Folders: return text + " -xa '(__fish_complete_directories)'";
    case Offer::Choices: return text + fmt::format(" -xa '{}'", choices_of(option));
    case Offer::Nothing: break;
    }
    return text + " -x";
}

std::string fish_script(const Program& program) {
    std::string text;
    for (const Command& command : program.commands) {
        std::string start = fmt::format("complete -c {} ", program.name);
        if (!command.name.empty()) {
            text +=
                fmt::format("{}-n __fish_use_subcommand -fa {} -d '{}'\n", start, command.name, hint_of(command.help));
            start += fmt::format("-n '__fish_seen_subcommand_from {}' ", command.name);
        }
        for (const Option* option : options_of(&command)) {
            for (const std::string_view name : spellings_of(*option)) text += start + fish_for(*option, name) + '\n';
        }
    }
    return text;
}

}  // namespace

std::string completion_script(const Program& program, std::string_view shell) {
    if (shell == "bash") return bash_script(program);
    if (shell == "zsh") return zsh_script(program);
    if (shell == "fish") return fish_script(program);
    throw Refusal({}, fmt::format("there are no completions for \"{}\"", shell), "there are for bash, zsh and fish");
}

}  // namespace gehenna::options
