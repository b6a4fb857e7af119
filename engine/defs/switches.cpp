#include <fmt/core.h>

#include "core/splitting.hpp"
#include "core/text.hpp"
#include "defs/load_textures.hpp"

namespace gehenna::defs {
namespace {

constexpr std::string_view switches_text =
#include "data/definitions/switches.txt.inc"
    ;

struct SwitchPair {
    Name off, on;
    int least_game = 0;
};

std::vector<SwitchPair> stock_switches(const Definitions& defs) {
    std::vector<SwitchPair> pairs;
    for_each_line(switches_text, [&](std::string_view line, int /*number*/) {
        const int game = parse_int(take_word(line)).value_or(0);
        while (!line.empty()) {
            const std::string_view name = take_word(line);
            pairs.push_back({defs.renamed(fmt::format("SW1{}", name)), defs.renamed(fmt::format("SW2{}", name)), game});
        }
    });
    return pairs;
}

std::vector<SwitchPair> read_switches(ByteView bytes) {
    std::vector<SwitchPair> pairs;
    for (ByteReader reader(bytes);;) {
        const SwitchPair pair{read_terminated_name(reader), read_terminated_name(reader), reader.i16()};
        if (reader.overran() || pair.least_game == 0) return pairs;
        pairs.push_back(pair);
    }
}

}  // namespace

void add_switches(Textures& textures, const wad::Archive& archive, const Definitions& defs, Diagnostics& diagnostics) {
    const int game = defs.edition == Edition::Shareware ? 1 : has_episodes(defs.edition) ? 2 : 3;
    const LumpId lump = archive.find("SWITCHES");
    int rank = 0;
    const auto link = [&](TextureId from, TextureId to) {
        Texture& texture = textures.walls[from];
        if (texture.switches_to != TextureId::None) return;
        texture.switches_to = to;
        texture.switch_rank = rank++;
    };
    for (const SwitchPair& pair : lump == LumpId::None ? stock_switches(defs) : read_switches(archive.bytes(lump))) {
        if (pair.least_game > game) continue;
        const auto off = textures.wall_by_name.find(pair.off);
        const auto on = textures.wall_by_name.find(pair.on);
        const bool has_off = off != textures.wall_by_name.end();
        const bool has_on = on != textures.wall_by_name.end();
        if (has_off && has_on) {
            link(off->second, on->second);
            link(on->second, off->second);
        } else if (has_off != has_on && lump != LumpId::None) {
            diagnostics.warn(archive.place(lump),
                             fmt::format("the switch texture {} is not defined", (has_on ? pair.off : pair.on).view()),
                             "its partner will not change");
        }
    }
}

}  // namespace gehenna::defs
