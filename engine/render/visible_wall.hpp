#pragma once

#include "render/frame.hpp"

namespace gehenna::render {

/// A wall's line as a strip sees it.
WallProjection project_wall(const Strip& strip, const RenderSeg& seg);

/// The middle texture of a two-sided wall.
struct MaskedTexture {
    TextureMapping mapping;
    float top = 0, bottom = 0;  ///< Above the eye.
    bool wraps = false;
    LumpId tint = LumpId::None;
    const gfx::Translucency* translucency = nullptr;
};

/// A seg in view, between the sectors on its two sides: which parts it has, and how their textures lie.
struct VisibleWall {
    const Frame& frame;
    const RenderSeg& seg;
    SectorId sector;
    const DrawnSector& front;
    Columns columns;

    const scene::Side& side = frame.world.sides[seg.side];
    bool two_sided = seg.back != SectorId::None;
    DrawnSector back = two_sided ? frame.sectors.at(seg.back, true) : front;

    bool is_masked() const { return two_sided && side.middle != TextureId::None; }
    bool is_invisible() const {
        return two_sided && !is_masked() && front.floor.continues(back.floor) &&
               front.ceiling.continues(back.ceiling) && front.light == back.light;
    }
    bool under_one_sky() const {
        return two_sided && frame.sectors.is_sky(front.ceiling.flat) && frame.sectors.is_sky(back.ceiling.flat);
    }
    /// Between two skies there is no upper wall, and the sky comes down to the farther ceiling.
    Fixed top() const { return under_one_sky() ? back.ceiling.height : front.ceiling.height; }
    bool has_upper() const { return back.ceiling.height < top() && side.upper != TextureId::None; }
    bool has_lower() const { return back.floor.height > front.floor.height && side.lower != TextureId::None; }
    bool is_solid() const {
        return !two_sided || back.ceiling.height <= front.floor.height || back.floor.height >= front.ceiling.height;
    }

    // `wall` is the strip's `project_wall`. A one-sided wall counts as all upper.
    TextureMapping upper(const WallProjection& wall) const;
    TextureMapping lower(const WallProjection& wall) const;
    MaskedTexture masked(const WallProjection& wall) const;

private:
    /// Which edge of a texture lies at a given height.
    enum class Peg : std::uint8_t { Top, Bottom };
    struct Placement {
        TextureId texture{};
        PartStyle SideStyle::*part = nullptr;
        Peg peg = Peg::Top;
        Fixed height;
    };

    TextureMapping mapping(const WallProjection& wall, const Placement& placement, const gfx::Texture& texture) const;
    TextureMapping styled_mapping(const WallProjection& wall, const Placement& placement,
                                  const gfx::Texture& upright) const;
    TextureMapping solid_mapping(const WallProjection& wall, Placement placement) const;
    int fake_contrast(const SideStyle& style) const;
    const gfx::Translucency* translucency() const;
};

}  // namespace gehenna::render
