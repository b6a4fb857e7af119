#include "controls/control.hpp"

#include <array>

#include "core/table.hpp"
#include "core/text.hpp"

namespace gehenna::controls {
namespace {

/// The names of consecutive controls.
struct NameRun {
    int first;
    std::string_view names;
};

constexpr std::array name_runs{
    NameRun{4,
            "A|B|C|D|E|F|G|H|I|J|K|L|M|N|O|P|Q|R|S|T|U|V|W|X|Y|Z|1|2|3|4|5|6|7|8|9|0|"
            "Enter|Escape|Backspace|Tab|Space|Minus|Equals|Left Bracket|Right Bracket|Backslash|Hash|Semicolon|"
            "Apostrophe|Grave|Comma|Period|Slash|Caps Lock|F1|F2|F3|F4|F5|F6|F7|F8|F9|F10|F11|F12|"
            "Print Screen|Scroll Lock|Pause|Insert|Home|Page Up|Delete|End|Page Down|Right|Left|Down|Up|Num Lock|"
            "Keypad Divide|Keypad Multiply|Keypad Minus|Keypad Plus|Keypad Enter|Keypad 1|Keypad 2|Keypad 3|Keypad 4|"
            "Keypad 5|Keypad 6|Keypad 7|Keypad 8|Keypad 9|Keypad 0|Keypad Period|Angle Bracket|Menu"},
    NameRun{224, "Left Ctrl|Left Shift|Left Alt|Left Super|Right Ctrl|Right Shift|Right Alt|Right Super"},
    NameRun{index_of(Control::MouseLeft),
            "Mouse Left|Mouse Middle|Mouse Right|Mouse Back|Mouse Forward|Wheel Up|Wheel Down|"
            "Pad A|Pad B|Pad X|Pad Y|Pad Back|Pad Guide|Pad Start|Pad LS|Pad RS|Pad LB|Pad RB|"
            "Pad Up|Pad Down|Pad Left|Pad Right|Pad LT|Pad RT"},
};

constexpr auto control_names = [] {
    EnumArray<Control, std::string_view> table;
    for (auto [index, names] : name_runs) {
        for (std::size_t end = 0; end != std::string_view::npos; names.remove_prefix(end + 1)) {
            end = names.find('|');
            table.items[index++] = names.substr(0, end);
        }
    }
    return table;
}();
static_assert(control_names[Control::PadRightTrigger] == "Pad RT");

constexpr std::string_view numbered_key = "Key ";

}  // namespace

std::string name_of(Control control) {
    const std::string_view name = control_names[control];
    return name.empty() ? std::string(numbered_key) + std::to_string(index_of(control)) : std::string(name);
}

std::optional<Control> parse_control(std::string_view name) {
    if (name.empty()) return std::nullopt;
    for (const Control control : every<Control>) {
        if (equal_ignoring_case(name, control_names[control])) return control;
    }
    if (!equal_ignoring_case(name.substr(0, numbered_key.size()), numbered_key)) return std::nullopt;
    const int scancode = parse_int(name.substr(numbered_key.size())).value_or(0);
    if (scancode <= 0 || scancode >= index_of(Control::MouseLeft)) return std::nullopt;
    return static_cast<Control>(scancode);
}

}  // namespace gehenna::controls
