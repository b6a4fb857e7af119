#include "options/settings/values.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "core/words.hpp"

namespace gehenna::settings {
namespace {

// Each returns whether the value fits.

bool store(const Switch& kind, const Value& value, Settings& settings) {
    const auto* flag = std::get_if<bool>(&value);
    if (flag) kind.field.set(settings, *flag);
    return flag != nullptr;
}

bool store(const Number& kind, const Value& value, Settings& settings) {
    const auto* whole = std::get_if<std::int64_t>(&value);
    const auto* decimal = kind.parts > 1 ? std::get_if<double>(&value) : nullptr;
    if (!whole && !decimal) return false;
    const double parts = (whole ? static_cast<double>(*whole) : *decimal) * kind.parts;
    const bool fits = (parts >= kind.min && parts <= kind.max) || (parts == 0 && !kind.zero.empty());
    if (fits) kind.field.set(settings, static_cast<int>(std::lround(parts)));
    return fits;
}

bool store(const Choice& kind, const Value& value, Settings& settings) {
    const auto* text = std::get_if<std::string>(&value);
    if (!text) return false;
    const auto found = std::find(kind.names.begin(), kind.names.end(), lower_case(*text));
    if (found != kind.names.end()) kind.field.set(settings, static_cast<int>(found - kind.names.begin()));
    return found != kind.names.end();
}

bool store(Soundfont /*kind*/, const Value& value, Settings& settings) {
    const auto* text = std::get_if<std::string>(&value);
    if (text) settings.sound.soundfont = *text;
    return text != nullptr;
}

bool store(Path kind, const Value& value, Settings& settings) {
    const auto* text = std::get_if<std::string>(&value);
    if (text) settings.game.*kind.member = *text;
    return text != nullptr;
}

bool store(Text kind, const Value& value, Settings& settings) {
    const auto* text = std::get_if<std::string>(&value);
    if (text) settings.network.*kind.member = *text;
    return text != nullptr;
}

bool store(Binding kind, const Value& value, Settings& settings) {
    if (const auto* one = std::get_if<std::string>(&value)) return store(kind, std::vector{*one}, settings);
    const auto* names = std::get_if<std::vector<std::string>>(&value);
    if (!names) return false;
    std::vector<controls::Control> chosen;
    for (const std::string& name : *names) {
        const auto control = controls::parse_control(name);
        if (!control) return false;
        chosen.push_back(*control);
    }
    settings.bindings[kind.action].clear();
    for (const controls::Control control : chosen) controls::bind(settings.bindings, kind.action, control);
    return true;
}

}  // namespace

Value value_in(const Settings& settings, const Setting& setting) {
    return std::visit(
        Overloaded{
            [&](const Switch& kind) -> Value { return kind.field.get(settings) != 0; },
            [&](const Number& kind) -> Value {
                const int parts = kind.field.get(settings);
                if (parts % kind.parts != 0) return static_cast<double>(parts) / kind.parts;
                return std::int64_t{parts / kind.parts};
            },
            [&](const Choice& kind) -> Value { return std::string(kind.names[kind.field.get(settings)]); },
            [&](Soundfont) -> Value { return settings.sound.soundfont.string(); },
            [&](Path kind) -> Value { return (settings.game.*kind.member).string(); },
            [&](Text kind) -> Value { return settings.network.*kind.member; },
            [&](Binding kind) -> Value {
                std::vector<std::string> names;
                for (const controls::Control control : settings.bindings[kind.action])
                    names.push_back(name_of(control));
                return names;
            },
        },
        setting.kind);
}

bool set_value(Settings& settings, const Setting& setting, const Value& value) {
    return std::visit([&](const auto& kind) { return store(kind, value, settings); }, setting.kind);
}

std::string allowed_values(const Setting& setting) {
    return std::visit(
        Overloaded{
            [](const Switch&) { return std::string("true or false"); },
            [](const Number& kind) {
                std::string range = fmt::format("a {}number from {} to {}", kind.parts == 1 ? "whole " : "",
                                                kind.min / kind.parts, kind.max / kind.parts);
                if (kind.parts > 1) range += fmt::format(", in steps of {}", 1.0 / kind.parts);
                std::string names;
                for (int value = kind.min; const std::string_view name : kind.names)
                    add_to_list(names, fmt::format("{} {}", value++, name));
                if (!names.empty()) range += " (" + names + ")";
                return kind.zero.empty() ? range : fmt::format("{}, or 0 ({})", range, kind.zero);
            },
            [](const Choice& kind) {
                std::string names;
                for (const std::string_view name : kind.names) add_to_list(names, fmt::format("\"{}\"", name), " or ");
                return names;
            },
            [](Soundfont) { return std::string("a path in quotes"); },
            [](Path) { return std::string("a path in quotes"); },
            [](Text) { return std::string("text in quotes"); },
            [](Binding) { return std::string(R"(a list of known keys, such as ["W", "Mouse Left", "Pad A"])"); },
        },
        setting.kind);
}

}  // namespace gehenna::settings
