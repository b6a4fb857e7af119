#include <fmt/core.h>

#include <map>
#include <set>

#include "defs/load_textures.hpp"
#include "defs/words.hpp"

// Textures that change: animations, and switches.

namespace gehenna::defs {
namespace {

constexpr std::string_view animations_text =
#include "data/definitions/animations.txt.inc"
    ;
constexpr std::string_view switches_text =
#include "data/definitions/switches.txt.inc"
    ;

/// Boom's lumps end each name with a NUL.
Name read_terminated_name(ByteReader& reader) {
    const Name name = reader.name();
    reader.skip(1);
    return name;
}

struct Run {
    bool walls = false;
    Name first, last;
    int tics = 8;
};

std::vector<Run> stock_runs() {
    std::vector<Run> runs;
    for_each_line(animations_text, [&](std::string_view line, int /*number*/) {
        runs.push_back({take_word(line) == "wall", take_word(line), take_word(line)});
    });
    return runs;
}

std::vector<Run> read_animated(ByteView bytes) {
    constexpr int end_mark = 255;
    constexpr std::size_t most_runs = 10'000;
    std::vector<Run> runs;
    ByteReader reader(bytes);
    for (int type = reader.u8(); type != end_mark && runs.size() < most_runs; type = reader.u8()) {
        const Name last = read_terminated_name(reader);
        const Run run{(type & 1) != 0, read_terminated_name(reader), last, reader.i32()};
        if (reader.overran()) break;
        runs.push_back(run);
    }
    return runs;
}

template <class Id>
IdRange<Id> ids_between(Id first, Id last) {
    return {index_of(first), index_of(last) - index_of(first) + 1};
}

IdRange<TextureId> wall_frames(const Textures& textures, const Run& run) {
    const auto first = textures.wall_by_name.find(run.first);
    const auto last = textures.wall_by_name.find(run.last);
    if (first == textures.wall_by_name.end() || last == textures.wall_by_name.end()) return {};
    return ids_between(first->second, last->second);
}

std::set<Name> flat_names(const Textures& textures, IdRange<FlatId> frames) {
    std::set<Name> names;
    for (const FlatId flat : frames) names.insert(textures.flats[flat].name);
    return names;
}

/// The last file that holds both ends sets the frames, unless it only replaces some of an earlier file's.
IdRange<FlatId> flat_frames(const Textures& textures, const wad::Archive& archive, const Run& run) {
    IdRange<FlatId> frames;
    FlatId first = FlatId::None;
    for (const FlatId id : textures.flats.ids()) {
        const Flat& flat = textures.flats[id];
        if (flat.name == run.first) first = id;
        if (flat.name != run.last || first == FlatId::None) continue;
        const bool one_file = archive[flat.lump].source == archive[textures.flats[first].lump].source;
        if (!one_file && frames.count > 0) continue;
        const std::set<Name> before = flat_names(textures, frames);
        const std::set<Name> now = flat_names(textures, ids_between(first, id));
        if (now == before || !std::includes(before.begin(), before.end(), now.begin(), now.end())) {
            frames = ids_between(first, id);
        }
    }
    return frames;
}

/// Returns false if the run has too few frames.
bool add_run(Textures& textures, const wad::Archive& archive, const Run& run) {
    if (run.walls) {
        const IdRange<TextureId> frames = wall_frames(textures, run);
        if (frames.count > 1) textures.wall_animations.push_back({frames, run.tics});
        return frames.count > 1;
    }
    const IdRange<FlatId> frames = flat_frames(textures, archive, run);
    if (frames.count <= 1) return false;
    textures.flat_animations.push_back({frames, run.tics});
    for (const FlatId flat : frames) textures.flat_by_name[textures.flats[flat].name] = flat;
    return true;
}

struct SwitchPair {
    Name off, on;
    int least_game = 0;
};

std::vector<SwitchPair> stock_switches() {
    std::vector<SwitchPair> pairs;
    for_each_line(switches_text, [&](std::string_view line, int /*number*/) {
        const int game = parse_int(take_word(line)).value_or(0);
        while (!line.empty()) {
            const std::string_view name = take_word(line);
            pairs.push_back({fmt::format("SW1{}", name), fmt::format("SW2{}", name), game});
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

void add_animations(Textures& textures, const wad::Archive& archive, Diagnostics& diagnostics) {
    const LumpId lump = archive.find("ANIMATED");
    for (const Run& run : lump == LumpId::None ? stock_runs() : read_animated(archive.bytes(lump))) {
        // One list serves every game, so a run whose first frame is absent is no mistake.
        const bool present =
            run.walls ? textures.wall_by_name.contains(run.first) : textures.flat_by_name.contains(run.first);
        if (!present || (run.tics > 0 && add_run(textures, archive, run))) continue;
        const LumpId blamed = lump != LumpId::None ? lump
                              : run.walls          ? archive.find("TEXTURE1")
                                                   : textures.flats[textures.flat_by_name[run.first]].lump;
        diagnostics.warn(blamed == LumpId::None ? Place{} : archive.place(blamed),
                         fmt::format("the animation from {} to {} has {}", run.first.view(), run.last.view(),
                                     run.tics > 0 ? "no last frame after its first" : "no duration"),
                         "it stands still");
    }
}

void add_switches(Textures& textures, const wad::Archive& archive, Edition edition, Diagnostics& diagnostics) {
    const int game = edition == Edition::Shareware ? 1 : has_episodes(edition) ? 2 : 3;
    const LumpId lump = archive.find("SWITCHES");
    int rank = 0;
    const auto link = [&](TextureId from, TextureId to) {
        Texture& texture = textures.walls[from];
        if (texture.switches_to != TextureId::None) return;
        texture.switches_to = to;
        texture.switch_rank = rank++;
    };
    for (const SwitchPair& pair : lump == LumpId::None ? stock_switches() : read_switches(archive.bytes(lump))) {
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
