#pragma once

#include <doctest/doctest.h>

#include "support/mentions.hpp"
#include "support/scratch.hpp"
#include "support/wad_sketch.hpp"
#include "system/files.hpp"
#include "wadtool/program.hpp"

namespace gehenna::wadtool {

using test::MapSketch;
using test::Mentions;
using test::WadSketch;

/// A folder with the tiny IWAD in it, and a way to run the tool there.
struct ModFolder {
    test::Scratch scratch;
    Diagnostics diagnostics;
    std::string iwad = scratch.write("tiny.wad", wad::write_wad(test::tiny_iwad().lumps, wad::WadKind::Iwad)).string();

    std::string path(const std::string& name) const { return (scratch.path() / name).string(); }
    Bytes read(const std::string& name) const { return system::read_file(path(name), 64 * mebibyte); }
    std::string text(const std::string& name) const { return std::string(as_text(read(name))); }

    Result run_words(const std::vector<std::string>& words) {
        return wadtool::run(options::parse_arguments(program(), words, diagnostics), diagnostics);
    }

    /// `gehenna-wad COMMAND a.wad WORDS... -iwad tiny.wad`
    Result run(const std::string& command, const WadSketch& wad, std::vector<std::string> words = {}) {
        words.insert(words.begin(), {command, scratch.write("a.wad", wad.bytes()).string()});
        words.insert(words.end(), {"-iwad", iwad});
        return run_words(words);
    }
};

/// Two rooms and a door, with nothing to report.
inline MapSketch sound_map() {
    MapSketch sketch;
    sketch.room({0, 0}, {256, 256});
    sketch.door({256, 64}, {272, 192});
    sketch.room({272, 0}, {528, 256}, {.floor = 16, .tag = 1});
    sketch.trigger({528, 128}, 11);
    for (int player = 1; player <= max_players; ++player) sketch.thing(player, {48 * player, 32});
    return sketch;
}

}  // namespace gehenna::wadtool
