#pragma once

#include "defs/load.hpp"
#include "demo/setup.hpp"
#include "game/choose_compatibility.hpp"
#include "game/game.hpp"
#include "support/wad_sketch.hpp"
#include "system/files.hpp"

namespace gehenna::test {

/// fixtures/demos/NAME.lmp, with the NAME.wad and NAME.deh beside it if there are any. A program made them all.
struct GeneratedDemo {
    std::string_view name;
    Iwad iwad;
    rules::Compatibility level;
    /// The CRC-32 of its trace without comments, with Freedoom 0.12.1. Two other engines agreed on that trace:
    /// dsda-doom, and Chocolate Doom or Woof.
    std::uint32_t digest;
};

inline constexpr GeneratedDemo generated_demos[] = {
    {"doom-1.2", Iwad::Freedoom1, rules::Compatibility::Doom12, 0xF60D72D5},
    {"doom-1.666", Iwad::Freedoom2, rules::Compatibility::Doom1666, 0x826CAB5E},
    {"doom-1.9", Iwad::Freedoom2, rules::Compatibility::Doom19, 0xC60D5414},
    {"ultimate", Iwad::Freedoom1, rules::Compatibility::Ultimate, 0x14F1253F},
    {"final", Iwad::Freedoom2, rules::Compatibility::Final, 0x76AC5FE2},
    {"boom", Iwad::Freedoom2, rules::Compatibility::Boom, 0x2FFBF419},
    {"mbf", Iwad::Freedoom2, rules::Compatibility::Mbf, 0x242FD13E},
    {"mbf21", Iwad::Freedoom2, rules::Compatibility::Mbf21, 0x609090B6},
};

/// A generated demo, loaded.
struct Replay {
    std::shared_ptr<const game::Content> content;
    game::Setup setup;
    std::vector<scene::Commands> tics;
};

inline Replay load_replay(const GeneratedDemo& generated) {
    const std::string stem = GEHENNA_FIXTURES "/demos/" + std::string(generated.name);
    Diagnostics diagnostics;
    wad::Archive archive;
    archive.add(iwad_path(generated.iwad), diagnostics);
    if (std::filesystem::exists(stem + ".wad")) archive.add(stem + ".wad", diagnostics);
    std::vector<defs::PatchFile> patches;
    if (std::filesystem::exists(stem + ".deh")) {
        patches.push_back({stem + ".deh", std::string(as_text(system::read_file(stem + ".deh", mebibyte)))});
    }
    defs::Definitions defs = defs::load_definitions(archive, patches, defs::PatchLumps::Apply, diagnostics);
    const auto content = std::make_shared<const game::Content>(std::move(archive), std::move(defs));

    const demo::Demo demo = demo::read_demo(system::read_file(stem + ".lmp", mebibyte), {}, diagnostics);
    return {content, demo::demo_setup(demo, *content, {.level = generated.level}, diagnostics).setup, demo.tics};
}

}  // namespace gehenna::test
