#include "options/settings/pages.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <optional>

#include "core/words.hpp"
#include "options/settings/arrangement.hpp"
#include "options/settings/table.hpp"
#include "ui/menu/pages.hpp"

namespace gehenna::settings {
namespace {

using Widget = ui::OptionRow::Control;

/// "Left Ctrl" and "Right Ctrl" together are "Ctrl", and a gamepad's buttons need no "Pad" in their own column.
ui::option::Keys keys_of(const std::vector<controls::Control>& bound) {
    constexpr std::string_view left = "Left ", right = "Right ", pad = "Pad ";
    const auto is_bound = [&](const std::string& name) {
        return std::find(bound.begin(), bound.end(), controls::parse_control(name)) != bound.end();
    };
    ui::option::Keys keys;
    for (const controls::Control control : bound) {
        const std::string name = name_of(control);
        const std::string rest = name.substr(name.find(' ') + 1);
        const bool on_both_sides =
            controls::is_modifier(control) && is_bound(std::string(left) + rest) && is_bound(std::string(right) + rest);
        if (name.starts_with(pad)) {
            add_to_list(keys.gamepad, rest);
        } else if (!on_both_sides || name.starts_with(left)) {
            add_to_list(keys.keyboard, on_both_sides ? rest : name);
        }
    }
    return keys;
}

/// Makes the menu's control for each kind of setting.
struct WidgetMaker {
    Settings* settings;
    const std::vector<std::filesystem::path>& soundfonts;

    auto getter(Field field) const {
        return [field, values = settings] { return field.get(*values); };
    }
    auto setter(Field field) const {
        return [field, values = settings](int value) { field.set(*values, value); };
    }

    /// A choice among `values`, for a setting that may also be something else.
    template <class T, class Get, class Set>
    static Widget one_of(const std::vector<T>& values, std::vector<std::string> names, Get get, Set set) {
        return ui::option::Choice{
            std::move(names),
            [=] { return static_cast<int>(std::find(values.begin(), values.end(), get()) - values.begin()); },
            [=](int index) { set(values[index]); }};
    }

    Widget operator()(const Switch& kind) const { return ui::option::Toggle{getter(kind.field), setter(kind.field)}; }

    Widget operator()(const Choice& kind) const {
        return ui::option::Choice{{kind.names.begin(), kind.names.end()}, getter(kind.field), setter(kind.field)};
    }

    Widget operator()(const Number& kind) const {
        const std::string unit(kind.unit);
        if (!kind.names.empty()) {
            std::vector<int> values(kind.names.size());
            std::iota(values.begin(), values.end(), kind.min);
            return one_of(values, {kind.names.begin(), kind.names.end()}, getter(kind.field), setter(kind.field));
        }
        if (kind.presets.empty()) {
            return ui::option::Slider{kind.min,           kind.max,           kind.step, unit,
                                      getter(kind.field), setter(kind.field), kind.parts};
        }
        std::vector<std::string> names;
        for (const int preset : kind.presets) {
            names.push_back(preset == 0 ? std::string(kind.zero) : std::to_string(preset) + unit);
        }
        return one_of(std::vector(kind.presets.begin(), kind.presets.end()), std::move(names), getter(kind.field),
                      setter(kind.field));
    }

    Widget operator()(Soundfont /*kind*/) const {
        std::vector<std::string> names;
        for (const auto& path : soundfonts) names.push_back(path.empty() ? "default" : path.stem().string());
        std::filesystem::path* chosen = &settings->sound.soundfont;
        return one_of(
            soundfonts, std::move(names), [chosen] { return *chosen; },
            [chosen](const std::filesystem::path& path) { *chosen = path; });
    }

    std::optional<Widget> operator()(Path /*kind*/) const { return std::nullopt; }

    Widget operator()(Text kind) const {
        std::string* text = &(settings->network.*kind.member);
        return ui::option::Text{kind.longest, [text] { return *text; },
                                [text](const std::string& typed) { *text = typed; }};
    }

    Widget operator()(Binding kind) const {
        std::vector<controls::Control>* bound = &settings->bindings[kind.action];
        return ui::option::Binding{index_of(kind.action), [bound] { return keys_of(*bound); },
                                   [bound] { bound->clear(); }};
    }
};

void reset(Settings& settings, const std::vector<Setting>& shown) {
    const Settings defaults;
    for (const Setting& setting : shown) {
        std::visit(
            [&]<class Kind>(const Kind& kind) {
                if constexpr (std::is_same_v<Kind, Soundfont>) {
                    settings.sound.soundfont.clear();
                } else if constexpr (std::is_same_v<Kind, Text>) {
                    (settings.network.*kind.member).clear();
                } else if constexpr (std::is_same_v<Kind, Binding>) {
                    settings.bindings[kind.action].clear();
                    for (const auto control : defaults.bindings[kind.action])
                        controls::bind(settings.bindings, kind.action, control);
                } else if constexpr (!std::is_same_v<Kind, Path>) {
                    kind.field.set(settings, kind.field.get(defaults));
                }
            },
            setting.kind);
    }
}

/// Makes the pages that the arrangement describes.
struct PageMaker {
    WidgetMaker widgets;
    std::vector<Section> sections = all_sections();
    std::vector<ArrangedForm> arrangement = menu_arrangement();

    bool is_named(const Section& section, const Setting& setting) const {
        for (const ArrangedForm& form : arrangement) {
            for (const ArrangedPage& page : form.pages) {
                for (const RowGroup& group : page.groups) {
                    const bool names_it = std::count(group.keys.begin(), group.keys.end(), setting.key) > 0;
                    if (group.section == section.key && names_it) return true;
                }
            }
        }
        return false;
    }

    std::vector<Setting> settings_in(const RowGroup& group, const Section& section) const {
        std::vector<Setting> found;
        const auto take = [&](const auto& wanted) {
            std::copy_if(section.settings.begin(), section.settings.end(), std::back_inserter(found), wanted);
        };
        for (const std::string_view key : group.keys)
            take([key](const Setting& setting) { return setting.key == key; });
        if (group.keys.empty()) take([&](const Setting& setting) { return !is_named(section, setting); });
        return found;
    }

    ui::OptionPage make(const ArrangedPage& arranged) const {
        ui::OptionPage page{.title = std::string(arranged.title)};
        std::vector<Setting> shown;
        for (const RowGroup& group : arranged.groups) {
            const Section& section = *std::find_if(sections.begin(), sections.end(),
                                                   [&](const Section& each) { return each.key == group.section; });
            page.help = section.help;
            if (!group.heading.empty()) page.rows.push_back({std::string(group.heading), ui::option::Heading{}});
            for (const Setting& setting : settings_in(group, section)) {
                auto widget = std::visit<std::optional<Widget>>(widgets, setting.kind);
                if (!widget) continue;
                page.rows.push_back({std::string(setting.label), *widget, std::string(setting.help), group.previews});
                shown.push_back(setting);
            }
        }
        if (std::holds_alternative<Binding>(shown.front().kind))
            page.columns = {{"Keys, mouse", 144}, {"Gamepad", 30, ui::Align::End}};
        page.rows.push_back({{}, ui::option::Heading{}});
        page.rows.push_back(
            {"Reset this page", reset_button(shown), "Put all that is on this page back to its default."});
        return page;
    }

    ui::option::Action reset_button(const std::vector<Setting>& shown) const {
        const auto if_yes = [settings = widgets.settings, shown] {
            reset(*settings, shown);
            return ui::Reaction{ui::menu_sound::pick};
        };
        return {[if_yes] { return ui::opening(ui::question_page("Go back to the defaults?", if_yes)); }};
    }
};

}  // namespace

std::vector<ui::Form> option_forms(Settings& settings, std::vector<std::filesystem::path> soundfonts) {
    const std::filesystem::path& own = settings.sound.soundfont;
    soundfonts.emplace(soundfonts.begin());
    if (std::count(soundfonts.begin(), soundfonts.end(), own) == 0) soundfonts.push_back(own);

    const PageMaker maker{{&settings, soundfonts}};
    std::vector<ui::Form> forms;
    for (const ArrangedForm& arranged : maker.arrangement) {
        forms.push_back({.title = std::string(arranged.title)});
        for (const ArrangedPage& page : arranged.pages) forms.back().pages.push_back(maker.make(page));
    }
    return forms;
}

}  // namespace gehenna::settings
