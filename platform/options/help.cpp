// --help and the man page, which say the same things in the same order.

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/splitting.hpp"
#include "core/text.hpp"
#include "core/words.hpp"
#include "options/program.hpp"
#include "system/version.hpp"

namespace gehenna::options {
namespace {

struct Entry {
    std::string term;
    std::string meaning;
};

struct Section {
    std::string title;
    std::string owners;  ///< " (bless, verify)"
    std::vector<Entry> entries;
};

struct Page {
    std::vector<std::string> usage;
    std::string description;
    std::vector<Section> sections;
};

std::string joined(std::initializer_list<std::string_view> words) {
    std::string text;
    for (const std::string_view word : words) add_to_list(text, word, " ");
    return text;
}

Entry entry_for(const Option& option) {
    std::string term(option.name);
    if (!option.alias.empty()) term += fmt::format(", {}", option.alias);
    return {joined({term, option.value}) + (option.takes == Takes::List ? "..." : ""), std::string(option.help)};
}

/// A group of options that several commands share is listed once, and says whose it is.
std::vector<Section> option_sections(std::span<const Command> commands) {
    std::vector<OptionGroup> groups;
    for (const Command& command : commands) {
        for (const OptionGroup& group : command.groups) {
            const auto same = [&](const OptionGroup& other) { return other.options.data() == group.options.data(); };
            if (std::none_of(groups.begin(), groups.end(), same)) groups.push_back(group);
        }
    }
    groups.push_back(groups_of(nullptr).back());

    std::vector<Section> sections;
    for (const OptionGroup& group : groups) {
        std::string owners;
        for (const Command& command : commands) {
            for (const OptionGroup& other : command.groups) {
                if (other.options.data() != group.options.data() || commands.size() == 1) continue;
                owners.append(owners.empty() ? " (" : ", ").append(command.name);
            }
        }
        Section& section = sections.emplace_back(Section{std::string(group.title), owners.empty() ? "" : owners + ')'});
        for (const Option& option : group.options) section.entries.push_back(entry_for(option));
    }
    return sections;
}

Page page_of(const Program& program, const Command* only) {
    const std::span<const Command> commands = only ? std::span(only, 1) : program.commands;
    Page page{.description = only ? fmt::format("{}.", only->help) : std::string(program.description),
              .sections = option_sections(commands)};
    Section overview{"Commands"};
    for (const Command& command : commands) {
        page.usage.push_back(joined({program.name, command.name, "[OPTION...]", command.arguments}));
        overview.entries.push_back({std::string(command.name), std::string(command.help)});
    }
    if (commands.size() > 1) page.sections.insert(page.sections.begin(), overview);

    Section examples{"Examples"};
    for (const Example& example : program.examples) {
        if (only && example.line.find(joined({program.name, only->name})) == std::string_view::npos) continue;
        examples.entries.push_back({std::string(example.line), std::string(example.meaning)});
    }
    if (!examples.entries.empty()) page.sections.push_back(examples);
    return page;
}

/// `text` in lines that fit a terminal, all but the first indented to `column`, where the first is taken to begin.
std::string wrapped(std::string_view text, std::size_t column) {
    constexpr std::size_t terminal_width = 80;
    std::string lines;
    std::size_t length = column;
    for (const std::string_view word : split(text, " ")) {
        if (length > column && length + 1 + word.size() > terminal_width) {
            lines += '\n' + std::string(column, ' ');
            length = column;
        } else if (length > column) {
            lines += ' ';
            ++length;
        }
        lines += word;
        length += word.size();
    }
    return lines + '\n';
}

std::string roff(std::string_view text) {
    std::string escaped = text.starts_with('.') || text.starts_with('\'') ? "\\&" : "";
    for (const char letter : text) {
        escaped += letter == '-' ? "\\-" : letter == '\\' ? "\\e" : std::string(1, letter);
    }
    return escaped;
}

}  // namespace

std::string help_text(const Program& program, const Command* command) {
    constexpr std::size_t column = 26;
    const Page page = page_of(program, command);
    std::string text;
    for (const std::string& line : page.usage) text += fmt::format("{:7}{}\n", text.empty() ? "Usage:" : "", line);
    for (const std::string_view paragraph : split(page.description, "\n")) text += '\n' + wrapped(paragraph, 0);
    for (const Section& section : page.sections) {
        text += fmt::format("\n{}{}:\n", section.title, section.owners);
        for (const Entry& entry : section.entries) {
            std::string head = "  " + entry.term;
            if (head.size() + 2 > column) text += std::exchange(head, "") + '\n';
            text += fmt::format("{:{}}{}", head, column, wrapped(entry.meaning, column));
        }
    }
    return text;
}

std::string manual_page(const Program& program) {
    const Page page = page_of(program, nullptr);
    std::string text =
        fmt::format(".TH {} 6 \"\" \"Gehenna {}\" Games\n", roff(upper_case(program.name)), system::version());
    text += fmt::format(".SH NAME\n{} \\- {}\n.SH SYNOPSIS\n.nf\n", roff(program.name), roff(program.summary));
    for (const std::string& line : page.usage) text += roff(line) + '\n';
    text += ".fi\n";
    std::string_view opening = ".SH DESCRIPTION";
    for (const std::string_view paragraph : split(page.description, "\n")) {
        text += fmt::format("{}\n{}\n", std::exchange(opening, ".PP"), roff(paragraph));
    }
    for (const Section& section : page.sections) {
        text += fmt::format(".SH {}{}\n", roff(upper_case(section.title)), section.owners);
        for (const Entry& entry : section.entries) {
            text += fmt::format(".TP\n\\fB{}\\fR\n{}.\n", roff(entry.term), roff(entry.meaning));
        }
    }
    return text + R"(.SH ENVIRONMENT
.TP
.B DOOMWADDIR
A folder in which to look for IWADs and other files.
.TP
.B DOOMWADPATH
More such folders, with colons between them.
.SH EXIT STATUS
0 when done, 1 when a check found a difference, and 2 for bad usage or input.
.SH SEE ALSO
.BR gehenna (6),
.BR gehenna\-demo (6),
.BR gehenna\-wad (6)
)";
}

}  // namespace gehenna::options
