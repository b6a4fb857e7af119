#include "wadtool/check/resources.hpp"

#include <algorithm>

#include "audio/effect.hpp"
#include "audio/song.hpp"
#include "check/rules.hpp"
#include "wadtool/lump_type.hpp"

namespace gehenna::wadtool {
namespace {

void add_under(check::Rule rule, Diagnostics& problems, Diagnostics& found) {
    for (Problem& problem : problems.take()) {
        problem.rule = check::info(rule).id;
        found.add(std::move(problem));
    }
}

}  // namespace

void check_resources(const game::Content& content, const InputFiles& inputs, const gfx::Graphics& graphics,
                     Diagnostics& found) {
    const wad::Archive& archive = content.archive;
    Diagnostics sounds, pictures;
    for (const auto& [id, type, map] : detect_types(archive, inputs.lumps(archive))) {
        const wad::Lump& lump = archive[id];
        if (type == LumpType::Marker || lump.space == wad::Namespace::Foreign) continue;
        if (lump.space == wad::Namespace::Sprites || type == LumpType::Picture || type == LumpType::Png)
            graphics.check(id);
        if (type == LumpType::Mus || type == LumpType::Midi)
            audio::read_song(archive.bytes(id), archive.place(id), sounds);
        if (type == LumpType::Sound || type == LumpType::SpeakerSound)
            audio::read_effect(archive.bytes(id), archive.place(id), sounds);
    }

    const defs::Textures& textures = content.defs.textures;
    const auto is_own = [&](const auto& holder) { return inputs.owns(archive, holder.lump); };
    for (const FlatId id : textures.flats.ids()) {
        if (is_own(textures.flats[id])) graphics.check(id);
    }
    for (const TextureId id : textures.walls.ids()) {
        if (std::any_of(textures.walls[id].patches.begin(), textures.walls[id].patches.end(), is_own))
            graphics.check(id);
    }
    graphics.report(pictures);
    add_under(check::Rule::BadSound, sounds, found);
    add_under(check::Rule::BadPicture, pictures, found);
}

}  // namespace gehenna::wadtool
