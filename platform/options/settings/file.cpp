#include "options/settings/file.hpp"

#include <fmt/core.h>

#include "options/settings/values.hpp"
#include "system/files.hpp"

namespace gehenna::settings {
namespace {

constexpr std::size_t largest_file = 64 << 10;
constexpr std::string_view version_key = "version";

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
        } else if (!set_value(settings, *setting, entry.value)) {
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
