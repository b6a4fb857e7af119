#include <fmt/core.h>

#include <map>
#include <set>

#include "core/splitting.hpp"
#include "core/text.hpp"
#include "defs/load_textures.hpp"

namespace gehenna::defs {
namespace {

constexpr std::string_view animations_text =
#include "data/definitions/animations.txt.inc"
    ;

struct Run {
    bool walls = false;
    Name first, last;
    int tics = 8;

    /// SMMU's way to ask for it: with a time this long, or by a flat that is its own last frame.
    bool swirls() const { return tics >= 0x10000 || (!walls && first == last); }
    /// All of Doom's animated flats are, but for two kinds of hot rock.
    bool is_liquid() const { return !walls && first != "RROCK05" && first != "SLIME09"; }
};

std::vector<Run> stock_runs(const Definitions& defs) {
    std::vector<Run> runs;
    for_each_line(animations_text, [&](std::string_view line, int /*number*/) {
        runs.push_back({take_word(line) == "wall", defs.renamed(take_word(line)), defs.renamed(take_word(line))});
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
template <class Id, class Picture>
bool add_frames(const Run& run, IdRange<Id> frames, Table<Id, Picture>& pictures,
                std::vector<Animation<Id>>& animations) {
    if (frames.count < (run.swirls() ? 1 : 2)) return false;
    if (run.swirls()) {
        for (const Id id : frames) pictures[id].warp = {Warp::Kind::Swirl};
    } else {
        animations.push_back({frames, run.tics, run.is_liquid()});
    }
    return true;
}

bool add_run(Textures& textures, const wad::Archive& archive, const Run& run) {
    if (run.walls) return add_frames(run, wall_frames(textures, run), textures.walls, textures.wall_animations);
    const IdRange<FlatId> frames = flat_frames(textures, archive, run);
    if (!add_frames(run, frames, textures.flats, textures.flat_animations)) return false;
    for (const FlatId flat : frames) textures.flat_by_name[textures.flats[flat].name] = flat;
    return true;
}

}  // namespace

void add_animations(Textures& textures, const wad::Archive& archive, const Definitions& defs,
                    Diagnostics& diagnostics) {
    const LumpId lump = archive.find("ANIMATED");
    for (const Run& run : lump == LumpId::None ? stock_runs(defs) : read_animated(archive.bytes(lump))) {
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

}  // namespace gehenna::defs
