#pragma once

#include "core/workers.hpp"
#include "gfx/graphics.hpp"
#include "map/map.hpp"
#include "scene/world.hpp"

namespace gehenna::render {

/// The picture that each texture and flat shows at the moment.
class Materials {
public:
    explicit Materials(const gfx::Graphics& graphics);

    /// Decodes what a level shows, and what its switches, animations and actors will.
    void prepare(const map::Map& map, const scene::World& world, Workers& workers) const;
    void animate(int tic);

    const gfx::Texture& texture(TextureId id) const { return graphics_->texture(walls_.has(id) ? walls_[id] : id); }
    const gfx::Flat& flat(FlatId id) const { return graphics_->flat(flats_.has(id) ? flats_[id] : id); }

private:
    const gfx::Graphics* graphics_;
    Table<TextureId, TextureId> walls_;
    Table<FlatId, FlatId> flats_;
    std::vector<int> first_flat_numbers_;  ///< Of each animation.
};

}  // namespace gehenna::render
