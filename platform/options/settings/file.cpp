#include "options/settings/file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "core/words.hpp"
#include "options/settings/document.hpp"
#include "options/settings/table.hpp"
#include "system/files.hpp"

namespace gehenna::settings {
namespace {

constexpr std::size_t largest_file = 64 << 10;
constexpr std::string_view version_key = "version";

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

std::string comment_for(const Setting& setting) {
    if (std::holds_alternative<Switch>(setting.kind) || setting.help.empty()) return std::string(setting.help);
    return fmt::format("{} Takes {}.", setting.help, allowed_values(setting));
}

const Setting* find_setting(const std::vector<Section>& sections, const Document::Entry& entry) {
    for (const Section& section : sections) {
        for (const Setting& setting : section.settings) {
            if (section.key == entry.section && setting.key == entry.key) return &setting;
        }
    }
    return nullptr;
}

}  // namespace

Settings read_settings(std::string_view text, const Place& place, Diagnostics& diagnostics) {
    const Document document(text, place, diagnostics);
    const std::vector<Section> sections = all_sections();
    Settings settings;
    for (const Document::Entry& entry : document.entries()) {
        const Place here = place.at(fmt::format("line {}", entry.line));
        const std::string name = entry.section.empty() ? entry.key : entry.section + "." + entry.key;
        const Setting* setting = find_setting(sections, entry);
        if (name == version_key) {
            if (entry.value == Value(std::int64_t{file_version})) continue;
            diagnostics.warn(here, "these settings are of another version", "using those that are known");
        } else if (!setting) {
            diagnostics.warn(here, fmt::format("there is no setting {}", name), "leaving it in the file");
        } else if (!std::visit([&](const auto& kind) { return store(kind, entry.value, settings); }, setting->kind)) {
            diagnostics.warn(here, fmt::format("{} must be {}", name, allowed_values(*setting)),
                             "using " + to_toml(value_in(settings, *setting)));
        }
    }
    return settings;
}

std::string revise_settings(std::string_view text, const Settings& before, const Settings& after) {
    Diagnostics told_when_read;
    Document document(text, {}, told_when_read);
    if (!document.fault().empty()) throw Refusal({}, std::string(document.fault()));
    if (!document.find({}, version_key)) {
        document.set(
            {}, version_key, std::int64_t{file_version},
            "Gehenna's settings. Edit them here or in the options menu; delete a line to get its default back.");
    }
    for (const Section& section : all_sections()) {
        document.add_section(section.key, section.help);
        for (const Setting& setting : section.settings) {
            const Value value = value_in(after, setting);
            if (value != value_in(before, setting) || !document.find(section.key, setting.key)) {
                document.set(section.key, setting.key, value, comment_for(setting));
            }
        }
    }
    return document.text();
}

SettingsFile::SettingsFile(std::filesystem::path path, Diagnostics& diagnostics) : path_(std::move(path)) {
    try {
        values_ = saved_ = read_settings(text_on_disk(), {.file = path_.string()}, diagnostics);
        write(diagnostics);
    } catch (const Refusal& refusal) {
        diagnostics.warn(refusal, "using the default settings, and leaving the file as it is");
    }
}

void SettingsFile::save(Diagnostics& diagnostics) {
    if (values_ != saved_) write(diagnostics);
}

void SettingsFile::write(Diagnostics& diagnostics) {
    try {
        const std::string old_text = text_on_disk();
        const std::string new_text = revise_settings(old_text, saved_, values_);
        if (new_text != old_text) system::write_file(path_, new_text);
        saved_ = values_;
    } catch (const Refusal& refusal) {
        diagnostics.warn({.file = path_.string()}, refusal.problem().what,
                         "leaving the file as it is, so changes to the settings are not saved");
    }
}

std::string SettingsFile::text_on_disk() const {
    std::error_code unknown;
    if (!std::filesystem::exists(path_, unknown) && !unknown) return {};
    return std::string(as_text(system::read_file(path_, largest_file)));
}

}  // namespace gehenna::settings
