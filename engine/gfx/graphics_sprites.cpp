// Graphics' sprites.

#include <fmt/core.h>

#include <algorithm>

#include "defs/id24_resources.hpp"
#include "gfx/graphics_store.hpp"

namespace gehenna::gfx {

void Graphics::Store::report_missing_frame(SpriteId sprite, int frame) {
    // TNT1 is the customary name for no picture.
    if (!defs.sprites.has(sprite) || defs.sprites[sprite] == "TNT1") return;
    if (sprite_reported[index_of(sprite)].exchange(true)) return;
    if (defs::is_id24_number(defs.sprites.number_of(sprite))) {
        const Problem problem = defs::missing_id24_resources(archive);
        return warn(problem.place, problem.what, problem.remedy);
    }
    const std::string frame_name = frame >= 0 && frame < 26 ? std::string(1, 'A' + frame) : std::to_string(frame);
    warn({.item = "sprite " + defs.sprites[sprite].text()}, fmt::format("frame {} has no picture", frame_name),
         "drawing nothing");
}

SpriteView Graphics::sprite(SpriteId sprite, int frame, int rotation) const {
    const auto frames = store_->sprites.frames(sprite);
    if (frames.empty()) {
        if (const SpriteView view = built_in_view(sprite, frame, rotation); view.picture != nullptr) return view;
    }
    const SpriteIndex::Frame* const found = static_cast<std::size_t>(frame) < frames.size() ? &frames[frame] : nullptr;
    if (found == nullptr || !found->views[0].exists()) {
        if (found == nullptr || !found->has_placeholder) store_->report_missing_frame(sprite, frame);
        return {};
    }
    const SpriteIndex::View view = found->views[rotation & (sprite_rotations - 1)];
    return {&store_->picture(view.lump), view.flipped, found->has_odd_rotations};
}

SpriteView Graphics::built_in_view(SpriteId id, int frame, int rotation) const {
    const std::span<const BuiltInSprite> all = built_in_sprites();
    const Name name = store_->defs.sprites.has(id) ? store_->defs.sprites[id] : Name{};
    const auto found = std::find_if(all.begin(), all.end(), [&](const BuiltInSprite& one) { return one.name == name; });
    if (found == all.end() || static_cast<std::size_t>(frame) >= found->model_frames.size()) return {};
    if (store_->sprites.frames(found->model).empty()) return {};

    SpriteView view = sprite(found->model, found->model_frames[frame] - 'A', rotation);
    if (view.picture == nullptr) return {};
    const int frame_slot = static_cast<int>(found - all.begin()) * most_built_in_frames + frame;
    view.picture = &store_->built_in_views.get(frame_slot * sprite_rotations + (rotation & (sprite_rotations - 1)),
                                               [&] { return make_built_in_view(*found, *view.picture, palette()); });
    return view;
}

void Graphics::prepare(SpriteId sprite) const {
    for (const SpriteIndex::Frame& frame : store_->sprites.frames(sprite)) {
        for (const SpriteIndex::View view : frame.views) store_->picture(view.lump);
    }
}

}  // namespace gehenna::gfx
