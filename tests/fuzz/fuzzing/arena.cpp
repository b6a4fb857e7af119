#include "fuzzing/arena.hpp"

#include "defs/load.hpp"
#include "defs/load_skies.hpp"
#include "defs/load_textures.hpp"
#include "render/renderer.hpp"

namespace gehenna::fuzzing {
namespace {

constexpr std::string_view lump_separator = "<next>";

const Bytes& arena_iwad() {
    static const Bytes bytes = [] {
        test::WadSketch iwad = test::tiny_iwad();
        // Mixing this table would take far longer than all the rest of a run.
        iwad.lump("TRANMAP", Bytes(sizeof(gfx::Translucency), 128));
        test::MapSketch sketch = arena();
        iwad.map(sketch);
        sketch.document.name = "MAP02";
        iwad.map(sketch).lump("S_START");
        for (const std::string sprite : {"PISG", "PISF", "POSS", "TROO", "SARG", "BAL1", "BAR1", "CLIP", "PUFF"}) {
            for (const char* frame : {"A0", "B0", "C0", "D0"})
                iwad.lump(sprite + frame, test::solid_picture(24, 48, 90));
        }
        return wad::write_wad(iwad.lump("S_END").lumps, wad::WadKind::Iwad);
    }();
    return bytes;
}

wad::Archive archive_over_arena(Bytes file, Diagnostics& diagnostics) {
    wad::Archive archive;
    archive.add("arena.wad", arena_iwad(), diagnostics);
    archive.add("fuzz.wad", std::move(file), diagnostics);
    return archive;
}

}  // namespace

test::MapSketch arena() {
    test::MapSketch sketch;
    sketch.room({0, 0}, {384, 256}, {.ceiling_flat = "F_SKY1"});
    sketch.polygon({{160, 160}, {200, 230}, {250, 170}}, {.floor = 24, .special = 1, .tag = 1});
    sketch.room({40, 20}, {120, 60}, {.floor = -16, .special = 5, .tag = 2});
    sketch.door({384, 64}, {400, 192});
    sketch.room({400, 0}, {528, 256}, {.light = 96, .special = 9, .tag = 3});
    for (int x = 70; const int special : {88, 25, 8, 253}) {
        const LineId wire = sketch.tripwire({x, 150}, {x, 80}, special, 1 + x % 3);
        sketch.front(wire).textures[map::SidePart::Middle] = "SW1COMP";
        x += 8;
    }
    sketch.trigger({0, 128}, 11);
    sketch.trigger({528, 128}, 242, 2);
    sketch.trigger({200, 0}, 46, 1);
    for (int player = 1; player <= max_players; ++player) sketch.thing(player, {64 + 64 * (player - 1), 128});
    for (int x = 40; const int type : {3004, 3001, 3002, 2035, 2007, 11}) sketch.thing(type, {x += 48, 84}, 180);
    sketch.thing(14, {464, 128});
    return sketch;
}

std::shared_ptr<const game::Content> load_over_arena(Bytes file, Diagnostics& diagnostics) {
    wad::Archive archive = archive_over_arena(std::move(file), diagnostics);
    defs::Definitions defs = defs::load_definitions(archive, {}, defs::PatchLumps::Apply, diagnostics);
    return std::make_shared<const game::Content>(std::move(archive), std::move(defs));
}

std::shared_ptr<const game::Content> load_map_over_arena(Bytes file, Diagnostics& diagnostics) {
    return std::make_shared<const game::Content>(archive_over_arena(std::move(file), diagnostics),
                                                 arena_content()->defs);
}

std::shared_ptr<const game::Content> load_pictures_over_arena(Bytes file, Diagnostics& diagnostics) {
    wad::Archive archive = archive_over_arena(std::move(file), diagnostics);
    defs::Definitions defs = arena_content()->defs;
    defs.textures = defs::load_textures(archive, defs, diagnostics);
    defs.skies = defs::load_skies(archive, defs.textures, diagnostics);
    return std::make_shared<const game::Content>(std::move(archive), std::move(defs));
}

const std::shared_ptr<const game::Content>& arena_content() {
    static const auto content = [] {
        Diagnostics diagnostics;
        return load_over_arena(test::WadSketch().bytes(), diagnostics);
    }();
    return content;
}

game::Setup arena_setup(std::size_t choice) {
    using enum rules::Compatibility;
    constexpr rules::Compatibility levels[] = {Doom19, Boom, Mbf21, Doom12, Mbf};
    const rules::Compatibility level = levels[choice % std::size(levels)];
    return {.compatibility = level, .options = rules::default_options(level), .skill = Skill::Hard, .map = "MAP01"};
}

void play(game::Game& game, int tics) {
    Diagnostics diagnostics;
    for (int tic = 0; tic < tics; ++tic) {
        const std::uint8_t buttons = tic % 2 == 0 ? scene::Command::attack : scene::Command::use;
        game.step({{{.forward = 50, .turn = 64, .buttons = buttons}}}, diagnostics);
    }
}

void draw(const game::Game& game) {
    draw(game, gfx::Graphics(game.content()->archive, game.content()->defs));
}

void draw(const game::Game& game, const gfx::Graphics& graphics) {
    scene::Scene scene;
    game.describe(scene);
    Workers workers(1);
    render::Renderer renderer(graphics, workers);
    gfx::Canvas canvas(320, 200);
    renderer.enter(*game.map(), scene.world);
    renderer.draw(canvas, {.area = canvas.bounds()}, scene.world, scene.players[game.setup().viewer].camera);
}

test::WadSketch& split_into(test::WadSketch& wad, std::span<const Name> names, ByteView input) {
    std::string_view rest = as_text(input);
    for (const Name name : names) {
        const std::size_t end = rest.find(lump_separator);
        wad.text(name, rest.substr(0, end));
        if (end == std::string_view::npos) break;
        rest.remove_prefix(end + lump_separator.size());
    }
    return wad;
}

Bytes join_from(test::WadSketch wad, std::span<const Name> names) {
    ByteWriter out;
    for (const Name name : names) {
        if (name != names.front()) out.text(lump_separator);
        out.append(wad[name]);
    }
    return out.bytes;
}

}  // namespace gehenna::fuzzing
