#pragma once

#include <span>
#include <string_view>
#include <variant>

#include "options/settings/settings.hpp"

// Every setting, once. The file, its comments, its checks and the option pages all follow from this table.

namespace gehenna::settings {

/// A bool, int or enum somewhere in `Settings`.
struct Field {
    int (*get)(const Settings&);
    void (*set)(Settings&, int);
};

struct Switch {
    Field field;
};

struct Number {
    Field field;
    int min = 0, max = 0, step = 1;
    std::string_view unit;
    std::string_view zero;                    ///< If given, 0 is allowed too, and has this name.
    std::span<const int> presets;             ///< If given, the menu offers these and not a slider.
    std::span<const std::string_view> names;  ///< If given, what the menu calls each value, from `min` up.
    int parts = 1;  ///< The field, `min`, `max` and `step` count this many to each whole that the player sees.
};

struct Choice {
    Field field;
    std::span<const std::string_view> names;
};

struct Soundfont {};

/// It is set in the file, and has no row in the menu.
struct Path {
    std::filesystem::path GameSettings::*member;
};

struct Text {
    std::string NetworkSettings::*member;
    int longest = 0;
};

struct Binding {
    controls::Action action;
};

struct Setting {
    std::string_view key, label, help;
    std::variant<Switch, Number, Choice, Soundfont, Path, Text, Binding> kind;
};

/// A table of the file. Where its settings stand in the menu is in arrangement.cpp.
struct Section {
    std::string_view key, help;
    std::vector<Setting> settings;
};

std::vector<Section> all_sections();

}  // namespace gehenna::settings
