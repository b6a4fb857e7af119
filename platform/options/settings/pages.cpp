#include "options/settings/pages.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

#include "options/settings/table.hpp"

namespace gehenna::settings {
namespace {

using Widget = decltype(ui::OptionRow::control);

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
            return ui::option::Slider{kind.min, kind.max, kind.step, unit, getter(kind.field), setter(kind.field)};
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

    Widget operator()(Binding kind) const {
        std::vector<controls::Control>* bound = &settings->bindings[kind.action];
        return ui::option::Binding{index_of(kind.action), [bound] { return controls::names_of(*bound); },
                                   [bound] { bound->clear(); }};
    }
};

void reset(Settings& settings, const Section& section) {
    const Settings defaults;
    for (const Setting& setting : section.settings) {
        std::visit(
            [&]<class Kind>(const Kind& kind) {
                if constexpr (std::is_same_v<Kind, Soundfont>) {
                    settings.sound.soundfont.clear();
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

}  // namespace

std::vector<ui::OptionPage> option_pages(Settings& settings, std::vector<std::filesystem::path> soundfonts) {
    const std::filesystem::path& own = settings.sound.soundfont;
    soundfonts.emplace(soundfonts.begin());
    if (std::count(soundfonts.begin(), soundfonts.end(), own) == 0) soundfonts.push_back(own);

    std::vector<ui::OptionPage> pages;
    for (const Section& section : all_sections()) {
        ui::OptionPage page{.title = std::string(section.title)};
        for (const Setting& setting : section.settings) {
            auto widget = std::visit<std::optional<Widget>>(WidgetMaker{&settings, soundfonts}, setting.kind);
            if (!widget) continue;
            page.rows.push_back({std::string(setting.label), std::move(*widget),
                                 std::string(setting.help.empty() ? section.help : setting.help)});
        }
        const auto reset_page = [&settings, section] { reset(settings, section); };
        page.rows.push_back({"Reset this page", ui::option::Action{reset_page, "Go back to the defaults?"}});
        pages.push_back(std::move(page));
    }
    return pages;
}

}  // namespace gehenna::settings
