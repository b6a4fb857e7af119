#include "options/word_sorter.hpp"

#include <utility>

#include <fmt/core.h>

#include "core/text.hpp"

namespace gehenna::options {
namespace {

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

}  // namespace

Arguments sort_words(const Command* command, std::span<const Item> items, std::span<const std::string> after_options,
                     Diagnostics& diagnostics) {
    return WordSorter(command, items).sort(after_options, diagnostics);
}

}  // namespace gehenna::options
