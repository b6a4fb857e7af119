#include "fuzzing/arena.hpp"
#include "fuzzing/targets.hpp"
#include "support/json_lump.hpp"
#include "ui/display.hpp"

namespace gehenna::fuzzing {
namespace {

constexpr std::string_view level_with_screens =
    R"(map MAP01 { exitanim = "ANIM" endfinale = "END" } map MAP02 { enteranim = "ANIM" })";

/// Shows the level, the tally and the ending, with `input` as each of the JSON lumps: its "type" picks the reader.
void run_screens(ByteView input) {
    test::WadSketch wad;
    wad.text("UMAPINFO", level_with_screens);
    for (const Name name : {"SBARDEF", "DEMOLOOP", "ANIM", "END"}) wad.text(name, as_text(input));
    for (const Name name : {"PIC", "NNUM0", "NNUM1", "NMINUS", "T065", "T048", "SMPISG1"}) {
        wad.lump(name, test::solid_picture(6, 9, 7));
    }
    Diagnostics diagnostics;
    const auto content = load_over_arena(wad.bytes(), diagnostics);
    const gfx::Graphics graphics(content->archive, content->defs);
    const ui::Art art(graphics);
    ui::Display display(art);
    game::Game game(content, {.compatibility = rules::Compatibility::Id24, .map = "MAP01"}, diagnostics);

    gfx::Canvas canvas(427, 240);
    scene::Scene scene;
    for (int step = 0; step < 12; ++step) {
        if (step == 4) game.apply(scene::cheat::ActivateLine{arena().line_at({0, 128})}, 0);
        play(game, 3);
        game.describe(scene);
        const ui::GameView view{scene, *game.map()};
        const ui::Preferences preferences{.screen_size = 10 + step / 2, .level_stats = true, .minimap = true};
        display.tick(view, game.events());
        display.draw(canvas, view, preferences, true);
    }
}

std::vector<Bytes> screen_seeds() {
    constexpr std::string_view bars = R"({
      "numberfonts": [{"name": "N", "type": 0, "stem": "N"}], "hudfonts": [{"name": "T", "type": 2, "stem": "T"}],
      "statusbars": [
        {"height": 32, "fillflat": "FLOOR4_8", "children": [
          {"graphic": {"x": 9, "y": -4, "alignment": 69, "patch": "PIC", "translation": "T_RED", "translucency": true,
                       "crop": {"left": -2, "top": 1, "width": 4, "height": 4, "center": true}}},
          {"percent": {"font": "N", "type": 17, "param": 3, "maxlength": 3,
                       "conditions": [{"condition": 35, "param": 0, "param2": 1},
                                      {"condition": 44, "param_string": "PIC"}]}},
          {"face": {"children": [{"facebackground": {"tranmap": "PIC"}}]}}]},
        {"fullscreenrender": true, "children": [
          {"list": {"horizontal": true, "reverse": true, "spacing": 2, "alignment": 138, "children": [
            {"string": {"font": "T", "type": 0, "data": "A\nA"}},
            {"component": {"font": "T", "type": "stat_totals", "vertical": true}},
            {"animation": {"frames": [{"lump": "PIC", "duration": 0.1}, {"lump": "T065", "duration": 1}]}},
            {"minimap": {"width": 40, "height": 30, "scale": 2, "background": 1}}, {"carousel": {}}]}}]}]})";
    constexpr std::string_view interlevel = R"({"backgroundimage": "PIC", "music": "PIC", "layers": [
      {"conditions": [{"condition": 3, "param": 1}], "anims": [{"x": 5, "y": 9, "frames": [
        {"image": "PIC", "type": 4100, "duration": 0.03, "maxduration": 0.1}, {"image": "T065", "type": 1}]}]}]})";
    constexpr std::string_view cast = R"({"type": 2, "background": "PIC", "donextmap": true, "castrollcall": {
      "castanims": [{"name": "A", "alertsound": 1, "deathframes": [{"lump": "PIC", "duration": 0.1, "sound": 2}],
                     "aliveframes": [{"lump": "PIC", "flipped": true, "translation": "CRGOLD", "duration": 1}]}]}})";
    constexpr std::string_view bunny = R"({"type": 1, "background": "PIC", "musicloops": true, "bunny": {
      "stitchimage": "PIC", "overlay": "NNUM%01d", "overlaycount": 1, "overlaysound": 1, "overlayx": 9}})";
    constexpr std::string_view loop = R"({"entries": [{"type": 1, "primarylump": "PIC", "outrowipe": 0},
      {"type": 0, "primarylump": "PIC", "secondarylump": "PIC", "duration": 1}]})";
    return {bytes_of(test::json_lump("statusbar", bars, "1.2.0")), bytes_of(test::json_lump("interlevel", interlevel)),
            bytes_of(test::json_lump("finale", cast)), bytes_of(test::json_lump("finale", bunny)),
            bytes_of(test::json_lump("demoloop", loop))};
}

}  // namespace

std::vector<Target> screen_targets() {
    return {{"screens", run_screens, screen_seeds}};
}

}  // namespace gehenna::fuzzing
