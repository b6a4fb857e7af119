#pragma once

#include <memory>
#include <vector>

#include "core/workers.hpp"
#include "gfx/graphics.hpp"
#include "map/map.hpp"
#include "render/moving_picture.hpp"
#include "render/view.hpp"
#include "scene/world.hpp"

namespace gehenna::render {

/// The picture that each texture and flat shows at the moment.
class Materials {
public:
    explicit Materials(const gfx::Graphics& graphics);

    /// Decodes what a level shows, and what its switches, animations and actors will.
    void prepare(const map::Map& map, const scene::World& world, Workers& workers);
    void animate(int tic, const View& view);

    /// The frame that an animation is at.
    TextureId shown(TextureId id) const { return walls_.has(id) ? walls_[id] : id; }
    FlatId shown(FlatId id) const { return flats_.has(id) ? flats_[id] : id; }

    // As `gfx::Graphics` has them, but burning or warping. Any thread may ask.
    const gfx::Texture& texture(TextureId id) const {
        MovingPicture* const picture = moving(id);
        return picture != nullptr ? picture->texture(tic_) : graphics_->texture(id);
    }
    const gfx::Texture& masked_texture(TextureId id) const {
        return moving(id) != nullptr ? texture(id) : graphics_->masked_texture(id);
    }
    const gfx::Flat& flat(FlatId id) const {
        MovingPicture* const picture = moving(id);
        return picture != nullptr ? picture->flat(tic_) : graphics_->flat(id);
    }
    /// Null if `flat` is to be drawn.
    const gfx::Picture* unscaled_flat(FlatId id) const { return mixes_walls_and_flats_ ? find_unscaled(id) : nullptr; }

    struct SkyFront {
        const gfx::Texture& texture;
        bool is_clear_at_top;
    };
    SkyFront sky_front(TextureId id) const;

private:
    MovingPicture* moving(TextureId id) const { return moving_.has(id) ? moving_[id].get() : nullptr; }
    MovingPicture* moving(FlatId id) const { return moving_.empty() ? nullptr : moving(textures_->picture_of(id)); }
    const gfx::Picture* find_unscaled(FlatId id) const;
    void find_moving_pictures();

    const gfx::Graphics* graphics_;
    const defs::Textures* textures_ = &graphics_->definitions().textures;
    Table<TextureId, TextureId> walls_;
    Table<FlatId, FlatId> flats_;
    Table<TextureId, std::unique_ptr<MovingPicture>> moving_;  ///< Empty if none moves. A flat's is that of its wall.
    std::vector<int> first_flat_numbers_;                      ///< Of each animation.
    int tic_ = 0;
    bool swirls_liquids_ = false;
    bool scales_flats_ = true;  ///< Doom's format knows only flats of 64x64, so a PNG of another size is made to fit.
    bool mixes_walls_and_flats_ = false;  ///< Whether the map may have flats on walls, and textures on floors.
};

}  // namespace gehenna::render
