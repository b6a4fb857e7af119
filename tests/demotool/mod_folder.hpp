#pragma once

#include <doctest/doctest.h>

#include "demo/demo.hpp"
#include "shell.hpp"
#include "support/scratch.hpp"
#include "support/wad_sketch.hpp"
#include "system/files.hpp"

namespace gehenna::test {

inline constexpr int imp = 3001;
inline constexpr Spot door_face{256, 128};
inline constexpr SectorId first_room{0}, last_room{2}, closet{3};

/// The player walks east through a door and over an exit. Things 1 and 2 are imps, shut away to the north.
inline MapSketch corridor() {
    MapSketch sketch;
    sketch.room({0, 0}, {256, 256});
    sketch.door({256, 104}, {272, 152});
    sketch.room({272, 0}, {528, 256});
    sketch.room({0, 512}, {2048, 768});
    sketch.tripwire({448, 64}, {448, 192}, 52);
    sketch.player({64, 128});
    sketch.thing(imp, {1984, 640});
    sketch.thing(imp, {64, 640});
    return sketch;
}

inline Bytes walk_through_corridor(int tics = 140) {
    constexpr int tic_at_door = 40;
    demo::Demo demo = demo::begin_demo({.map = "MAP01"}, {}, false, {.port = "a test"});
    for (int tic = 0; tic < tics; ++tic) {
        demo::record(demo, {{{.forward = 25, .buttons = tic == tic_at_door ? scene::Command::use : std::uint8_t{0}}}});
    }
    return demo::write_demo(demo);
}

/// As a word of a command line.
inline std::string baseline_sample(const char* name) {
    return '"' + (std::filesystem::absolute(GEHENNA_FIXTURES "/baselines") / name).string() + '"';
}

/// A modder's folder, with map.wad and demos/run.lmp, in which gehenna-demo is run.
class ModFolder {
public:
    ModFolder() {
        save(corridor());
        folder.write("demos/run.lmp", walk_through_corridor());
    }

    void save(const MapSketch& sketch, const char* name = "map.wad") const {
        folder.write(name, WadSketch().map(sketch).bytes());
    }
    std::string read(const char* name) const {
        return std::string(as_text(system::read_file(folder.path() / name, mebibyte)));
    }

    Run shell(const std::string& line) const { return run_in(folder.path(), line); }
    Run run(const std::string& arguments) const { return shell("\"" GEHENNA_PROGRAM "\" " + arguments); }
    Run bless(const std::string& more = "") const { return run("bless demos -iwad freedoom2 -file map.wad " + more); }

    Scratch folder;
};

/// As it heads the list of edits.
inline std::string first_edit(const std::string& words) {
    return "  edits             " + words;
}

struct Blessed : ModFolder {
    explicit Blessed(const MapSketch& sketch = corridor(), const std::string& options = "") {
        save(sketch);
        REQUIRE(bless(options).status == 0);
    }

    Run verify_after(const MapSketch& edited, const std::string& options = "") const {
        save(edited);
        return run("verify demos " + options);
    }
};

}  // namespace gehenna::test
