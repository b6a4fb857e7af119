#pragma once

#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "ui/draw/text_writer.hpp"
#include "ui/menu/page.hpp"

// Forms: pages of options and tables, as they are described to the menu.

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
    int parts = 1;  ///< The number shown is the value over this.
};

struct Choice {
    std::vector<std::string> names;
    std::function<int()> get;  ///< Into `names`; anything else shows as "custom".
    std::function<void(int)> set;
};

struct Text {
    int longest = 40;  ///< In characters.
    std::function<std::string()> get;
    std::function<void(const std::string&)> set;  ///< Called once the player has finished typing.
};

/// What is bound to an action: "W, Up" and "RT".
struct Keys {
    std::string keyboard, gamepad;
};

/// Choosing it waits for a key: see `Menu::capturing`. Its page has a column for each of `Keys`.
struct Binding {
    int id = 0;
    std::function<Keys()> get;
    std::function<void()> clear;
};

/// A button, or a row of a table.
struct Action {
    std::function<Reaction()> run;  ///< Without it, the row is only shown.
    std::vector<InkedLine> cells;   ///< One for each of the page's columns, or fewer.
};

struct Heading {};

}  // namespace option

struct OptionRow {
    using Control = std::variant<option::Toggle, option::Slider, option::Choice, option::Text, option::Binding,
                                 option::Action, option::Heading>;

    std::string label;
    Control control;
    std::string help;  ///< A sentence, shown while the row is chosen.
    /// It changes the picture, so the rest of the menu gets out of the way while it is being set.
    bool previews = false;
};

/// What lies right of the labels.
struct Column {
    std::string heading;  ///< May be empty.
    int width = 0;        ///< On a canvas of 320x200, where the labels and the columns share 296 pixels.
    Align align = Align::Start;
};

/// Of any length: it scrolls.
struct OptionPage {
    std::string title;  ///< Of its tab.
    std::vector<OptionRow> rows;
    std::vector<Column> columns;  ///< With none, there is one for the values.
    std::string help;             ///< Shown unless the chosen row has its own.
};

struct Form {
    std::string title;
    std::vector<OptionPage> pages;  ///< At least one. Several get a row of tabs.
    int first_page = 0, first_row = 0;
    std::function<Reaction()> back;  ///< What Escape does, if not merely to close the form.
};

}  // namespace gehenna::ui
