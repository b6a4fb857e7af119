// ID24's translations, tranmaps and tints.

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <functional>

#include "defs/load_translations.hpp"
#include "support/json_lump.hpp"
#include "test_art.hpp"

namespace gehenna::render {
namespace {

using test::Mentions;

constexpr Pixel fog = 9;

/// It adds one to every colour.
std::string translation_lump(std::string_view more_fields = "", int entries = 256) {
    std::vector<int> table(entries);
    for (int i = 0; i < entries; ++i) table[i] = (i + 1) % 256;
    return test::json_lump("translation", fmt::format(R"({{{} "table": [{}]}})", more_fields, fmt::join(table, ",")));
}

/// Two halls and the translation NEXT, as if a patch or GAMECONF had made the `change`.
test::Loaded translated(const std::function<void(defs::Definitions&)>& change,
                        const std::string& lump = translation_lump()) {
    test::Loaded loaded = test::load(test::Iwad::Tiny, test_art(two_halls()).text("NEXT", lump));
    change(loaded.defs);
    defs::load_translations(loaded.defs, loaded.archive, loaded.diagnostics);
    return loaded;
}

Pixel colour_of(StillLevel& level, ThingType type, std::uint8_t player = 0) {
    level.world.actors.clear();
    scene::Actor& actor = level.add_actor({160_units, 0_units});
    actor.type = type;
    actor.colour = player;
    return level.draw().at(160, 100);
}

TEST_CASE("a thing's own translation comes before a player's") {
    StillLevel level(translated([](defs::Definitions& defs) { defs.things[ThingType::Imp].translation = "NEXT"; }));
    CHECK(colour_of(level, ThingType::Imp) == imp + 1);
    CHECK(colour_of(level, ThingType::Imp, 3) == imp + 1);
    CHECK(colour_of(level, ThingType::Baron) == imp);
    CHECK(colour_of(level, ThingType::Baron, 1) == 96 + 3);
}

TEST_CASE("GAMECONF chooses the players' colours, the first player's too") {
    StillLevel level(translated([](defs::Definitions& defs) {
        defs.translations.players = {"T_YELLOW", "NEXT", "GONE", "T_GREEN"};
    }));
    CHECK(colour_of(level, ThingType::Player) == 160 + 1);
    CHECK(colour_of(level, ThingType::Player, 1) == imp + 1);
    CHECK(colour_of(level, ThingType::Player, 2) == 64 + 3);
    CHECK(colour_of(level, ThingType::Player, 3) == imp);
    CHECK(colour_of(level, ThingType::Imp) == imp);
    CHECK(test::report(level.loaded.diagnostics) ==
          "GAMECONF: there is no translation GONE; using the usual colours\n");
    const defs::Translation::Backdrop yellow = level.loaded.defs.translations.of_player(0).status_bar;
    CHECK(yellow.picture == Name("STFB0"));
    CHECK(yellow.translated);
}

TEST_CASE("a lump replaces a built-in translation, and names its backdrops") {
    const std::string lump = translation_lump(R"("sbarback": "TABLE", "sbartranslate": true, "interback": null,)");
    const test::Loaded loaded = test::load(test::Iwad::Tiny, test_art(hall()).text("T_RED", lump));
    const defs::Translation& red = loaded.defs.translations.of_player(3);
    CHECK(red.table[0] == 1);
    CHECK(red.status_bar.picture == Name("TABLE"));
    CHECK(red.status_bar.translated);
    CHECK(red.tally.picture.empty());
}

TEST_CASE("a translation's mistakes are named by their paths") {
    const auto problems = [](const std::string& lump) {
        const auto use = [](defs::Definitions& defs) { defs.things[ThingType::Imp].translation = "NEXT"; };
        return test::report(translated(use, lump).diagnostics);
    };
    CHECK(problems(translation_lump("", 255)) ==
          "test.wad: NEXT: data.table: should have 256 entries, not 255; ignoring the lump\n");
    CHECK(problems(translation_lump(R"("interback": "GONE",)")) == Mentions{"data.interback: there is no lump GONE"});
}

TEST_CASE("a translation of WADs recolours their textures and flats, and no other file's") {
    StillLevel level(translated([](defs::Definitions& defs) {
        defs.translations.of_wads = "NEXT";
        defs.translations.wads = {0};
    }));
    CHECK(colour_of(level, ThingType::Imp) == imp);
    CHECK(level.canvas.at(100, 100) == wall + 1);
    CHECK(level.canvas.at(100, 199) == ground + 1);
}

TEST_CASE("a frame's tranmap mixes a thing or a weapon with what is behind it") {
    StillLevel level(translated([](defs::Definitions& defs) { defs.tranmaps = {"GONE", "TABLE"}; }));
    CHECK(test::mentions(level.loaded.diagnostics, "GONE: a frame names this tranmap"));
    scene::Actor& actor = level.add_actor({160_units, 0_units}, {.tranmap = 1});
    CHECK(level.draw().at(160, 100) == imp);
    actor.pose.tranmap = 2;
    actor.look = scene::Look::Translucent;
    level.camera.weapon[0] = {.shown = true, .pose = {.frame = 1, .tranmap = 2}, .offset = {40_units, 200_units}};
    CHECK(level.draw().at(160, 100) == 9);
    CHECK(level.canvas.at(40, 190) == 9);
}

TEST_CASE("a tint colours a sector's planes, walls and things from wherever they are seen") {
    StillLevel level(with_test_art(two_halls()));
    level.add_actor({200_units, 100_units});
    level.camera.weapon[0] = {.shown = true, .pose = {.frame = 1}, .offset = {40_units, 200_units}};
    level.world.styles.sectors.edit(there).tint = "FOG";
    level.draw();
    CHECK(level.extent_of(fog) == Rect{0, 13, 320, 128});
    CHECK(!level.shows(imp));
    CHECK(!level.shows(wall));
    CHECK(level.shows(other_imp));

    level.world.styles.sectors.edit(there).tint = {};
    level.world.styles.sectors.edit(here).tint = "FOG";
    level.draw();
    CHECK(level.extent_of(ground).bottom() == 141);
    CHECK(level.shows(imp));
    CHECK(!level.shows(other_imp));
    level.check_all_instructions();
}

TEST_CASE("a tint goes with a transfer of light, spares the sky, and gives way to a power-up") {
    MapSketch sketch = hall();
    sketch.room({160, -512}, {480, 512}, {.ceiling_flat = "F_SKY1"});
    StillLevel level(with_test_art(sketch));
    level.world.sky = level.texture("CLOUDS");
    level.world.styles.sectors.edit(there).tint = "FOG";
    level.world.sectors[here].floor.light_from = there;
    CHECK(level.draw().at(160, 199) == fog);
    CHECK(level.canvas.at(160, 0) == roof);
    CHECK(level.shows(sky));
    level.camera.fixed_colormap = 1;
    level.draw();
    CHECK(!level.shows(fog));
}

}  // namespace
}  // namespace gehenna::render
