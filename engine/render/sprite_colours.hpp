#pragma once

#include <vector>

#include "gfx/graphics.hpp"
#include "scene/world.hpp"

namespace gehenna::render {

/// The translations and translucency tables that the definitions give to things and frames, looked up once.
class SpriteColours {
public:
    explicit SpriteColours(const gfx::Graphics& graphics);

    /// Null if it keeps its own colours.
    const gfx::Recolouring* translation(const scene::Actor& actor) const {
        if (actor.colour == 0 && by_type_.empty()) [[likely]]
            return nullptr;
        return find_translation(actor);
    }
    /// Null if its frame names none.
    const gfx::Translucency* tranmap(scene::Pose pose) const {
        return pose.tranmap != 0 && pose.tranmap <= tranmaps_.size() ? tranmaps_[pose.tranmap - 1] : nullptr;
    }

private:
    const gfx::Recolouring* find_translation(const scene::Actor& actor) const;

    Table<ThingType, const gfx::Recolouring*> by_type_;  ///< Empty unless some type, or the first player, has one.
    std::vector<const gfx::Recolouring*> by_player_;
    std::vector<const gfx::Translucency*> tranmaps_;
};

}  // namespace gehenna::render
