#include <doctest/doctest.h>

#include <set>

#include "core/overloaded.hpp"
#include "gfx/palette.hpp"
#include "options/settings/arrangement.hpp"
#include "options/settings/file.hpp"
#include "options/settings/pages.hpp"
#include "options/settings/table.hpp"
#include "support/control_names.hpp"
#include "support/mentions.hpp"
#include "support/scratch.hpp"
#include "system/files.hpp"

namespace gehenna::settings {
namespace {

using controls::Action;

struct Reading {
    explicit Reading(std::string_view text) {
        Diagnostics diagnostics;
        values = read_settings(text, {.file = "s.toml"}, diagnostics);
        warnings = test::report(diagnostics);
    }
    bool warns(std::string_view words) const { return warnings.find(words) != std::string::npos; }

    Settings values;
    std::string warnings;
};

std::vector<ui::OptionPage> option_pages(Settings& settings,
                                         const std::vector<std::filesystem::path>& soundfonts = {}) {
    std::vector<ui::OptionPage> pages;
    for (const ui::Form& form : option_forms(settings, soundfonts))
        pages.insert(pages.end(), form.pages.begin(), form.pages.end());
    return pages;
}

/// Every row of the menu, moved off its default.
Settings all_changed() {
    Settings settings;
    for (const ui::OptionPage& page : option_pages(settings, {"/fonts/a \"grand\" piano é.sf2"})) {
        for (const ui::OptionRow& row : page.rows) {
            std::visit(Overloaded{
                           [](const ui::option::Toggle& toggle) { toggle.set(!toggle.get()); },
                           [](const ui::option::Slider& slider) {
                               slider.set(slider.get() == slider.max ? slider.min : slider.max);
                           },
                           [](const ui::option::Choice& choice) { choice.set(1); },
                           [](const ui::option::Binding& binding) { binding.clear(); },
                           [](const auto&) {},
                       },
                       row.control);
        }
    }
    settings.bindings[Action::Fire] = {controls::Control::PadB, controls::Control{135}};
    return settings;
}

TEST_CASE("a new file is commented, versioned, and reads as the defaults") {
    const std::string text = revise_settings("", {}, {});
    CHECK(text.find("version = 1\n") != std::string::npos);
    CHECK(text.find("# Fill the whole monitor instead of a window.\nfull_screen = false\n") != std::string::npos);
    CHECK(Reading(text).warnings == "");
    CHECK(Reading(text).values == Settings{});
}

TEST_CASE("whatever the menu changes comes back from the file") {
    const Settings changed = all_changed();
    const Reading reading(revise_settings(revise_settings("", {}, {}), {}, changed));
    CHECK(reading.warnings == "");
    CHECK(reading.values == changed);
}

TEST_CASE("resetting every page brings the defaults back") {
    Settings settings = all_changed();
    for (const ui::OptionPage& page : option_pages(settings))
        std::get<ui::option::Action>(page.rows.back().control).run().opens->handle(ui::Button::Confirm);
    CHECK(settings == Settings{});
}

TEST_CASE("the menu has one row for each setting, and its arrangement names no other") {
    std::multiset<std::string> in_table, in_menu, keys;
    for (const Section& section : all_sections()) {
        for (const Setting& setting : section.settings) {
            keys.insert(std::string(section.key) + "." + std::string(setting.key));
            if (!std::holds_alternative<Path>(setting.kind)) in_table.emplace(setting.label);
        }
    }
    Settings settings;
    for (const ui::OptionPage& page : option_pages(settings)) {
        for (const ui::OptionRow& row : std::span(page.rows).first(page.rows.size() - 1)) {
            if (!std::holds_alternative<ui::option::Heading>(row.control)) in_menu.insert(row.label);
        }
    }
    CHECK(in_menu == in_table);
    for (const ArrangedForm& form : menu_arrangement()) {
        for (const ArrangedPage& page : form.pages) {
            for (const RowGroup& group : page.groups) {
                for (const std::string_view key : group.keys)
                    CHECK_MESSAGE(keys.contains(std::string(group.section) + "." + std::string(key)), std::string(key));
            }
        }
    }
}

TEST_CASE("a key's row names both Ctrl keys as one, and has the gamepad's buttons apart") {
    Settings settings;
    const auto fire_keys = [&] {
        for (const ui::OptionPage& page : option_pages(settings)) {
            for (const ui::OptionRow& row : page.rows) {
                if (row.label == "Fire") return std::get<ui::option::Binding>(row.control).get();
            }
        }
        return ui::option::Keys{};
    };
    CHECK(fire_keys().keyboard == "Mouse Left, Ctrl");
    CHECK(fire_keys().gamepad == "RT");
    settings.bindings[Action::Fire] = {controls::Control::LeftCtrl};
    CHECK(fire_keys().keyboard == "Left Ctrl");
}

TEST_CASE("a file of version 1 is read whole") {
    const Reading reading(as_text(system::read_file(GEHENNA_FIXTURES "/settings/version-1.toml", mebibyte)));
    CHECK(reading.warnings == "");
    CHECK(reading.values.video.frame_cap == 144);
    CHECK(reading.values.style.ui.crosshair == ui::Crosshair::Cross);
    CHECK(reading.values.sound.music_device == sound::MusicDevice::Opl);
    CHECK(test::names_of(reading.values.bindings[Action::Forward]) == "I, Up");
}

TEST_CASE("a key that a file of version 1 binds is not taken over by an action that came later") {
    const std::string theirs = "version = 1\n[play_keys]\nuse = ['8']\n[game_keys]\nquick_save = ['Home']\n";
    const Settings before = Reading(theirs).values;
    const Settings settings = Reading(revise_settings(theirs, before, before)).values;
    CHECK(test::names_of(settings.bindings[Action::Use]) == "8");
    CHECK(test::names_of(settings.bindings[Action::QuickSave]) == "Home");
    CHECK(settings.bindings[Action::Weapon8].empty());
    CHECK(settings.bindings[Action::RestartLevel].empty());
}

TEST_CASE("a weapon that is put first changes places with the one that was") {
    const controls::WeaponOrder order = Reading("[weapons]\nchoice_1 = 'fist'").values.input.weapon_order;
    CHECK(order.front() == Weapon::Fist);
    CHECK(order.back() == Weapon::PlasmaRifle);
}

TEST_CASE("a bad value or line gets a warning with its number, and the rest is used") {
    for (const std::string bad : {"gamma = 9", "gamma = 'high'", "gamma = nan", "gamma = yes", "gamma", "gamma = [1,",
                                  R"(gamma = """1)", "gama = 1", "vsync = true", "gamma = \xFF", "[video"}) {
        CAPTURE(bad);
        const Reading reading("[video]\nvsync = false\n" + bad + "\nwidescreen = false\n[sound]\nchannels = 8\n");
        CHECK(reading.warnings.starts_with("s.toml: line 3: "));
        CHECK(std::count(reading.warnings.begin(), reading.warnings.end(), '\n') == 1);
        CHECK(reading.values.style.gamma == 0);
        CHECK_FALSE(reading.values.video.vsync);
        CHECK_FALSE(reading.values.video.widescreen);
        CHECK(reading.values.sound.channels == 8);
    }
    CHECK(Reading("[video]\ngamma = 9").warns("video.gamma must be a number from -2 to 4, in steps of 0.25; using 0"));
    CHECK(Reading("[sound]\nchannels = 8.5").warns("sound.channels must be a whole number"));
    CHECK(Reading("[play_keys]\nfire = ['Banana']").warns("line 2: play_keys.fire must be"));
}

TEST_CASE("gamma goes by quarters of Doom's levels, and takes the nearest") {
    CHECK(Reading("[video]\ngamma = -0.5").values.style.gamma == -2);
    const std::string theirs = "[video]\ngamma = 1.3\n";
    const Settings before = Reading(theirs).values;
    CHECK(before.style.gamma == 5);
    Settings after = before;
    after.style.gamma = 7;
    CHECK(revise_settings(theirs, before, after) == test::Mentions{"gamma = 1.75\n"});
}

TEST_CASE("saving keeps the user's comments and unknown keys") {
    const std::string theirs = "# Mine.\nversion = 2\n[video]\nhdr = true\ngamma = 1  # dark room\n[future]\nx = 1\n";
    const Settings before = Reading(theirs).values;
    Settings after = before;
    after.style.gamma = 3 * gfx::gamma_level;
    const std::string text = revise_settings(theirs, before, after);
    CHECK(text.starts_with("# Mine.\nversion = 2\n[video]\nhdr = true\ngamma = 3  # dark room\n"));
    CHECK(text.find("[future]\nx = 1\n") != std::string::npos);
    CHECK(Reading(text).values == after);
}

TEST_CASE("a file that is not wholly TOML is used as far as it goes, and left alone with the reason") {
    const std::string plain = "[video]\ngamma = 2\n";
    std::string utf16 = "\xFF\xFE";
    for (const char letter : plain) utf16.append({letter, '\0'});
    const std::pair<std::string, const char*> cases[] = {{utf16, "is saved as UTF-16"},
                                                         {"[video]\rgamma = 2\r", "has CR line ends"},
                                                         {plain + "vsync = nope\n", "has lines that are not TOML"},
                                                         {plain + "# caf\xE9\n", "has lines that are not TOML"},
                                                         {plain + '\0', "has lines that are not TOML"}};
    for (const auto& [text, reason] : cases) {
        const test::Scratch folder;
        const std::filesystem::path path = folder.write("s.toml", text);
        Diagnostics diagnostics;
        SettingsFile file(path, diagnostics);
        CHECK(file.values().style.gamma == 2 * gfx::gamma_level);
        file.values().style.gamma = 3 * gfx::gamma_level;
        file.save(diagnostics);
        CHECK(as_text(system::read_file(path, mebibyte)) == text);
        CHECK(test::mentions(diagnostics, std::string("s.toml: ") + reason));
    }
}

TEST_CASE("a file in any of TOML's spellings can be revised") {
    for (const char* text : {"video.gamma = 2", "video = { gamma = 2 }", "\xEF\xBB\xBF[video]\r\ngamma = 2\r\n",
                             "sound = { soundfont = 'é', channels = 3 }\n[ \"video\" ]\ngamma = 0x2\n"
                             "[play_keys]\nfire = [\n  'Q', # why not\n]"}) {
        CAPTURE(text);
        const Settings before = Reading(text).values;
        CHECK(before.style.gamma == 2 * gfx::gamma_level);
        const Reading again(revise_settings(text, before, all_changed()));
        CHECK(again.warnings == "");
        CHECK(again.values == all_changed());
    }
}

TEST_CASE("an edit made while the game runs survives its saving") {
    Settings after;
    after.video.vsync = false;
    const Settings merged = Reading(revise_settings("[video]\ngamma = 4\n", {}, after)).values;
    CHECK(merged.style.gamma == 4 * gfx::gamma_level);
    CHECK_FALSE(merged.video.vsync);
}

TEST_CASE("a key that the file binds is taken from its default use") {
    const Settings settings = Reading("[play_keys]\nfire = 'space'").values;
    CHECK(test::names_of(settings.bindings[Action::Fire]) == "Space");
    CHECK(test::names_of(settings.bindings[Action::Use]) == "E, Mouse Right, Pad A");
}

}  // namespace
}  // namespace gehenna::settings
