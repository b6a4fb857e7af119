#include "render/materials.hpp"

#include <algorithm>
#include <utility>

namespace gehenna::render {
namespace {

/// As in the original, an animation's phase goes by the `number` of its first frame.
template <class Id>
void turn_frames(Table<Id, Id>& shown, const defs::Animation<Id>& animation, int number, unsigned tic) {
    const auto [first, count] = animation.frames;
    const unsigned turns = tic / std::max(animation.tics, 1) + number;
    for (int i = 0; i < count; ++i) shown[static_cast<Id>(first + i)] = static_cast<Id>(first + (turns + i) % count);
}

template <class Id>
void follow_sequence(Table<Id, Id>& shown, const defs::FrameSequence<Id>& sequence, unsigned tic) {
    const auto& frames = sequence.frames;
    const auto phase = static_cast<int>(tic % frames.back().end);
    auto step =
        std::partition_point(frames.begin(), frames.end(), [&](const auto& frame) { return frame.end <= phase; }) -
        frames.begin();
    for (const Id id : sequence.animated) shown[id] = frames[step++ % frames.size()].picture;
}

}  // namespace

Materials::Materials(const gfx::Graphics& graphics) : graphics_(&graphics) {
    const defs::Textures& textures = *textures_;
    for (const TextureId id : textures.walls.ids()) walls_.add(id);
    for (const FlatId id : textures.flats.ids()) flats_.add(id);
    for (const auto& animation : textures.flat_animations) {
        first_flat_numbers_.push_back(graphics.flat_number(*animation.frames.begin()));
    }
    find_moving_pictures();
}

void Materials::find_moving_pictures() {
    moving_ = {};
    const auto add = [&](TextureId id, defs::Warp warp) {
        moving_.items.resize(textures_->walls.size());
        moving_[id] = std::make_unique<MovingPicture>(*graphics_, id, warp);
    };
    for (const auto& animation : textures_->flat_animations) {
        if (!swirls_liquids_ || !animation.is_liquid) continue;
        for (const FlatId id : animation.frames) add(textures_->as_wall(id), {defs::Warp::Kind::Swirl});
    }
    for (const FlatId id : textures_->flats.ids()) {
        if (const defs::Warp warp = textures_->flats[id].warp) add(textures_->picture_of(id), warp);
    }
    for (const TextureId id : textures_->walls.ids()) {
        if (const defs::Warp warp = textures_->walls[id].warp) add(id, warp);
    }
    for (const auto& [id, fire] : graphics_->definitions().skies.fires.entries) add(id, {});
}

const gfx::Picture* Materials::find_unscaled(FlatId id) const {
    if (scales_flats_ && !textures_->wall_shown_by(id)) return nullptr;
    const gfx::Picture* const still = graphics_->unscaled_flat(id);
    return still != nullptr && moving(id) != nullptr ? &moving(id)->texture(tic_) : still;
}

Materials::SkyFront Materials::sky_front(TextureId id) const {
    if (graphics_->definitions().skies.fires.find(id) != nullptr) return {texture(id), true};
    const gfx::SkyFront& still = graphics_->sky_front(id);
    return {still.texture, still.is_clear_at_top};
}

void Materials::animate(int tic, const View& view) {
    tic_ = std::max(tic, 0);
    if (std::exchange(swirls_liquids_, view.swirls_liquids) != view.swirls_liquids) find_moving_pictures();
    // The original turns them before it counts the tic.
    const unsigned last_tic = std::max(tic, 1) - 1;
    const defs::Textures& textures = *textures_;
    for (const auto& animation : textures.wall_animations)
        turn_frames(walls_, animation, animation.frames.first, last_tic);
    for (std::size_t i = 0; i < first_flat_numbers_.size(); ++i) {
        const defs::Animation<FlatId>& animation = textures.flat_animations[i];
        const bool swirls = swirls_liquids_ && animation.is_liquid;
        turn_frames(flats_, animation, swirls ? 0 : first_flat_numbers_[i], swirls ? 0 : last_tic);
    }
    for (const auto& sequence : textures.wall_sequences) follow_sequence(walls_, sequence, last_tic);
    for (const auto& sequence : textures.flat_sequences) follow_sequence(flats_, sequence, last_tic);
    if (!mixes_walls_and_flats_) return;
    for (const FlatId id : IdRange<FlatId>{0, textures.own_flats})
        walls_[textures.as_wall(id)] = textures.as_wall(flats_[id]);
    for (const TextureId id : IdRange<TextureId>{0, textures.own_walls})
        flats_[textures.as_flat(id)] = textures.as_flat(walls_[id]);
}

}  // namespace gehenna::render
