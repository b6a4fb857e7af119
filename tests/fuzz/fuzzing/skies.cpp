#include <fmt/format.h>

#include "fuzzing/arena.hpp"
#include "fuzzing/targets.hpp"
#include "render/renderer.hpp"
#include "support/json_lump.hpp"

namespace gehenna::fuzzing {
namespace {

/// Looks up and down in the arena, with `input` as SKYDEFS and as a translation: its "type" picks the reader.
void run_skies(ByteView input) {
    test::WadSketch wad;
    wad.text("SKYDEFS", as_text(input)).text("T_GREEN", as_text(input));
    wad.text("DEHACKED", "Doom version = 2024\nThing 12\nTranslation = T_GREEN\n");
    Diagnostics diagnostics;
    const auto content = load_over_arena(wad.bytes(), diagnostics);
    game::Game game(content, {.compatibility = rules::Compatibility::Id24, .map = "MAP01"}, diagnostics);
    play(game, 3);

    scene::Scene scene;
    game.describe(scene);
    const gfx::Graphics graphics(content->archive, content->defs);
    Workers workers(1);
    render::Renderer renderer(graphics, workers);
    gfx::Canvas canvas(160, 120);
    renderer.enter(*game.map(), scene.world);
    scene::Camera camera = scene.players[0].camera;
    for (const Angle pitch : {Angle{}, -60_degrees, 60_degrees}) {
        camera.pitch = pitch;
        scene.world.tic *= 1000;
        renderer.draw(canvas, {.area = canvas.bounds()}, scene.world, camera);
    }
}

std::vector<Bytes> sky_seeds() {
    const test::Room room;
    const std::string skies = fmt::format(R"({{"skies": [
      {{"type": 1, "name": "{0}", "fire": {{"updatetime": 0.05, "palette": [0, 47, 191, 224]}}}},
      {{"type": 2, "name": "SKY1", "mid": 120, "scrollx": 4.5, "scrolly": -1, "scalex": 0.5, "scaley": 1.25,
        "foregroundtex": {{"name": "{0}", "mid": 90, "scrollx": 0, "scrolly": 0, "scalex": 1, "scaley": 2}}}}],
      "flatmapping": [{{"flat": "{1}", "sky": "SKY1"}}, {{"flat": "{2}", "sky": "{0}"}}]}})",
                                          room.wall.view(), room.ceiling_flat.view(), room.floor_flat.view());
    const std::string translation =
        fmt::format(R"({{"sbarback": "PLAYPAL", "sbartranslate": true, "interback": null, "table": [{}]}})",
                    fmt::join(std::vector<int>(256, 7), ","));
    return {bytes_of(test::json_lump("skydefs", skies)), bytes_of(test::json_lump("translation", translation))};
}

}  // namespace

std::vector<Target> sky_targets() {
    return {{"skies", run_skies, sky_seeds}};
}

}  // namespace gehenna::fuzzing
