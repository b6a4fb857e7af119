#include "options/program.hpp"

#include <algorithm>

#include "core/splitting.hpp"
#include "core/text.hpp"

namespace gehenna::options {

Arity::Arity(const Command& command) {
    for (const std::string& word : split_quoted(command.arguments)) {
        least += word.starts_with('[') ? 0 : 1;
        ++most;
    }
    if (command.arguments.find("...") != std::string_view::npos) most = SIZE_MAX;
}

std::string bare_name(std::string_view spelling) {
    return lower_case(spelling.substr(std::min(spelling.find_first_not_of('-'), spelling.size())));
}

std::vector<OptionGroup> groups_of(const Command* command) {
    std::vector<OptionGroup> groups;
    if (command) groups.assign(command->groups.begin(), command->groups.end());
    groups.push_back({"About", about_options});
    return groups;
}

std::vector<const Option*> options_of(const Command* command) {
    std::vector<const Option*> options;
    for (const OptionGroup& group : groups_of(command)) {
        for (const Option& option : group.options) options.push_back(&option);
    }
    return options;
}

const Command* sole_command(const Program& program) {
    return program.commands.front().name.empty() ? &program.commands.front() : nullptr;
}

}  // namespace gehenna::options
