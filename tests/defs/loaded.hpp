#pragma once

#include <string>
#include <vector>

#include "defs/load.hpp"
#include "support/mentions.hpp"
#include "wad/writer.hpp"

namespace gehenna::defs {

using Lumps = std::vector<wad::NamedBytes>;

inline wad::NamedBytes lump(Name name, std::string_view text = "?") {
    return {name, Bytes(text.begin(), text.end())};
}

/// Definitions from files in memory: game.wad, then 1.wad, 2.wad and so on, then a.deh.
struct Loaded {
    explicit Loaded(const std::vector<Lumps>& wads, const std::string& patch = "",
                    PatchLumps lumps = PatchLumps::Apply) {
        for (std::size_t i = 0; i < wads.size(); ++i) {
            archive.add(i == 0 ? "game.wad" : std::to_string(i) + ".wad", wad::write_wad(wads[i]), diagnostics);
        }
        diagnostics.take();
        defs = load_definitions(archive, std::vector<PatchFile>{{"a.deh", patch}}, lumps, diagnostics);
    }

    std::string problems() const { return test::report(diagnostics); }
    bool says(std::string_view words) const { return test::mentions(diagnostics, words); }
    const State& frame(int number) const { return defs.states[defs.states.find(number).value()]; }
    const Thing& thing(int number) const { return defs.things[defs.things.find(number).value()]; }
    Name sprite(int number) const { return defs.sprites[defs.sprites.find(number).value()]; }
    const Sound& sound(int number) const { return defs.sounds[defs.sounds.find(number).value()]; }

    wad::Archive archive;
    Diagnostics diagnostics;
    Definitions defs;
};

inline Lumps doom2() {
    return {lump("MAP01", "")};
}
inline Lumps ultimate_doom() {
    return {lump("E1M1", ""), lump("E2M1", ""), lump("E4M1", "")};
}
inline Loaded patched(const std::string& patch) {
    return Loaded({doom2()}, patch);
}

}  // namespace gehenna::defs
