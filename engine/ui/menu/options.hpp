#pragma once

#include <functional>
#include <string>
#include <variant>
#include <vector>

// Option pages, as the program describes them to the menu.

namespace gehenna::ui {
namespace option {

struct Toggle {
    std::function<bool()> get;
    std::function<void(bool)> set;
};

struct Slider {
    int min = 0, max = 100, step = 1;
    std::string unit;  ///< Written after the number: "%".
    std::function<int()> get;
    std::function<void(int)> set;
};

struct Choice {
    std::vector<std::string> names;
    std::function<int()> get;  ///< Into `names`; anything else shows as "custom".
    std::function<void(int)> set;
};

/// Choosing it waits for a key: see `Menu::capturing`.
struct Binding {
    int id = 0;
    std::function<std::string()> get;  ///< "W, Up"
    std::function<void()> clear;
};

struct Action {
    std::function<void()> run;
    std::string question;  ///< Asked first, unless empty.
};

}  // namespace option

struct OptionRow {
    std::string label;
    std::variant<option::Toggle, option::Slider, option::Choice, option::Binding, option::Action> control;
    std::string help;  ///< A sentence, shown while the row is chosen.
};

/// Of any length: it scrolls.
struct OptionPage {
    std::string title;
    std::vector<OptionRow> rows;
};

}  // namespace gehenna::ui
