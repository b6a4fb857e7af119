#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "options/program.hpp"

// The first step of reading a command line: cxxopts matches the options, and takes their values.

namespace gehenna::options {

/// An option with its value, if it was given one; or with no option, a word that stood alone.
struct Item {
    const Option* option = nullptr;
    std::optional<std::string> value;
    bool is_console_command = false;
};

/// "-file", "--json" and "+map" are; "-", "-100,20" and "--" are not.
bool is_option(std::string_view word);

/// In the order in which they were written. Throws `Refusal` for an unknown option, or one that lacks its value.
std::vector<Item> parse_items(const Program& program, const Command* command, std::span<const std::string> words);

[[noreturn]] void refuse_missing_value(const Option& option);

}  // namespace gehenna::options
