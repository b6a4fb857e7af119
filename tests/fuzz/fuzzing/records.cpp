#include "demo/demo.hpp"
#include "demo/setup.hpp"
#include "fuzzing/arena.hpp"
#include "fuzzing/targets.hpp"
#include "game/choose_compatibility.hpp"
#include "save/container.hpp"
#include "save/save.hpp"

namespace gehenna::fuzzing {
namespace {

constexpr std::size_t seed_setups = 5;
constexpr Name save_parts[] = {"HEADER", "BODY"};

void run_demo(ByteView input) {
    constexpr std::size_t most_tics = 105;
    Diagnostics diagnostics;
    const demo::Demo demo = demo::read_demo(input, {.file = "fuzz.lmp"}, diagnostics);
    demo::write_demo(demo);
    game::Game game(arena_content(), demo::demo_setup(demo, *arena_content(), {}, diagnostics).setup, diagnostics);
    for (std::size_t tic = 0; tic < std::min(demo.tics.size(), most_tics); ++tic)
        game.step(demo.tics[tic], diagnostics);
    draw(game);
}

std::vector<Bytes> demo_seeds() {
    std::vector<Bytes> seeds;
    for (const rules::Compatibility level : rules::all_levels()) {
        if (level == rules::Compatibility::PrBoom203) continue;  // It has no format.
        game::Setup setup{.compatibility = level, .options = rules::default_options(level), .map = "MAP01"};
        setup.options.jumping = index_of(level) % 2 == 1;  // Which brings the extended header.
        setup.options.overflows.spechit = false;
        demo::Demo demo =
            demo::begin_demo(setup, {}, false, {.port = "fuzz", .iwad = "arena.wad", .files = {"a b.wad"}});
        constexpr scene::Command command{
            .forward = 50, .buttons = scene::Command::attack, .actions = scene::Command::jump, .look = 300};
        for (int tic = 0; tic < 35; ++tic) demo::record(demo, {command});
        seeds.push_back(demo::write_demo(demo));
    }
    return seeds;
}

/// A whole file, or else a header and a body to pack, since hardly any change gets past a checksum.
Bytes save_file_from(ByteView input) {
    test::WadSketch parts;
    if (split_into(parts, save_parts, input).lumps.size() < std::size(save_parts)) return {input.begin(), input.end()};
    return save::pack_save(parts["HEADER"], parts["BODY"]);
}

void run_save(ByteView input) {
    Diagnostics diagnostics;
    game::Game game = save::read_save(save_file_from(input), {.file = "fuzz.save"}, arena_content(), diagnostics).game;
    draw(game);
    play(game, 12);
    draw(game);
}

std::vector<Bytes> save_seeds() {
    std::vector<Bytes> seeds;
    for (std::size_t choice = 0; choice < seed_setups; ++choice) {
        Diagnostics diagnostics;
        game::Game game(arena_content(), arena_setup(choice), diagnostics);
        play(game, 35);
        const Bytes file = save::write_save(game, {});
        test::WadSketch parts;
        parts.lump("HEADER", save::unpack_save(file, save::SavePart::Header, {}));
        parts.lump("BODY", save::unpack_save(file, save::SavePart::Body, {}));
        seeds.push_back(join_from(parts, save_parts));
        if (choice == 0) seeds.push_back(file);
    }
    return seeds;
}

}  // namespace

std::vector<Target> record_targets() {
    return {{"demo", run_demo, demo_seeds}, {"save", run_save, save_seeds}};
}

}  // namespace gehenna::fuzzing
