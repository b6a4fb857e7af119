#include "options/items.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include <fmt/core.h>
#include <cxxopts.hpp>

#include "core/diagnostics.hpp"
#include "options/misspelling.hpp"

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

/// Doom's long options have one dash, in any letter case, and cxxopts wants two.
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

}  // namespace

bool is_option(std::string_view word) {
    const std::size_t start = word.starts_with("--") ? 2 : word.starts_with('-') || word.starts_with('+') ? 1 : 0;
    return start > 0 && start < word.size() && std::isalpha(static_cast<unsigned char>(word[start])) != 0;
}

void refuse_missing_value(const Option& option) {
    throw Refusal({}, fmt::format("{} needs a value: {}", option.name, option.value));
}

std::vector<Item> parse_items(const Program& program, const Command* command, std::span<const std::string> words) {
    const Options options = options_of(command);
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

}  // namespace gehenna::options
