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
    void prepare(const map::Map& map, const scene::World& world, Workers& workers);
    void animate(int tic);

    TextureId shown(TextureId id) const { return walls_.has(id) ? walls_[id] : id; }
    FlatId shown(FlatId id) const { return flats_.has(id) ? flats_[id] : id; }
    const gfx::Texture& texture(TextureId id) const { return graphics_->texture(shown(id)); }

private:
    const gfx::Graphics* graphics_;
    Table<TextureId, TextureId> walls_;
    Table<FlatId, FlatId> flats_;
    std::vector<int> first_flat_numbers_;  ///< Of each animation.
    bool mixes_walls_and_flats_ = false;   ///< Whether the map may have flats on walls, and textures on floors.
};

}  // namespace gehenna::render
