#include <fmt/core.h>

#include "acs/interpreter.hpp"
#include "acs/limits.hpp"

namespace gehenna::acs {

std::int32_t tagged_string(Machine& machine, int module, std::int32_t number) {
    const std::vector<std::string>& strings = machine.program.modules[module].strings;
    const std::string_view text = number >= 0 && number < std::ssize(strings) ? strings[number] : std::string_view();
    machine.charge(text.size() / letters_per_step);
    return machine.game.strings.value_of(text);
}

void Interpreter::begin_text() {
    if (texts_.size() >= limits::unfinished_strings) throw Fault{"has too many unfinished messages"};
    texts_.emplace_back();
}

void Interpreter::append(std::string_view more) {
    if (texts_.empty()) throw Fault{"adds to a message that it has not begun"};
    if (texts_.back().size() + more.size() > limits::string_length) throw Fault{"makes too long a string"};
    texts_.back() += more;
    machine_.charge(more.size() / letters_per_step);
}

void Interpreter::append_value(Format format) {
    const Call call = take_arguments(1);
    switch (format) {
    case Format::String:
    case Format::Binding: return append(machine_.text_of(call[0]));
    case Format::Decimal: return append(std::to_string(call[0]));
    case Format::Character: return append(std::string(1, static_cast<char>(call[0])));
    case Format::Fixed: return append(fmt::format("{:g}", call.fixed(0).to_double()));
    case Format::Hexadecimal: return append(fmt::format("{:X}", static_cast<std::uint32_t>(call[0])));
    case Format::Binary: return append(fmt::format("{:b}", static_cast<std::uint32_t>(call[0])));
    case Format::Name:
    case Format::Localized: return append(machine_.host.text_for(format, call));
    }
}

/// The stack has where the row begins, in an array of several dimensions, and then the array's number.
void Interpreter::append_array(Scope scope, int start, int most) {
    const std::int32_t number = pop(), row = pop();
    std::string text;
    for (int i = 0; start >= 0 && i < most && text.size() <= limits::string_length; ++i) {
        const std::int32_t letter = get({scope, true, number, row + start + i});
        if (letter == 0) break;
        text += static_cast<char>(letter);
    }
    machine_.charge(text.size());
    append(text);
}

/// Gives whether all of the string fitted, with its NUL.
void Interpreter::copy_to_array(Scope scope) {
    const Call call = take_arguments(6);
    const int row = call[0], number = call[1], start = call[2], room = call[3], skipped = call[5];
    const std::string text = call.text(4) + '\0';
    bool fits = start >= 0 && skipped >= 0 && skipped < std::ssize(text);
    for (int i = 0; fits && skipped + i < std::ssize(text); ++i) {
        fits = i < room && set({scope, true, number, row + start + i}, text[skipped + i]);
    }
    machine_.charge(text.size());
    push(fits ? 1 : 0);
}

void Interpreter::end_text(Output output) {
    if (texts_.empty()) throw Fault{"ends a message that it has not begun"};
    const std::string text = std::move(texts_.back());
    texts_.pop_back();
    if (output == Output::String) return push(machine_.game.strings.value_of(text));

    std::size_t arguments = 0;
    if (output == Output::Hud || output == Output::HudBold) {
        if (hud_arguments_.empty()) throw Fault{"has a HUD message with no arguments"};
        arguments = execution_.stack.size() - hud_arguments_.back();
        hud_arguments_.pop_back();
    }
    machine_.host.print(output, text, take_arguments(arguments));
}

}  // namespace gehenna::acs
