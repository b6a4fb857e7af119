#include "render/masked.hpp"

#include "render/fuzz.hpp"
#include "render/kernels/scalar.hpp"

namespace gehenna::render {
namespace {

/// Draws those of `columns` that are still to be drawn.
void draw_masked_wall(const Strip& strip, MaskedWall& wall, Columns columns) {
    const Kernels& kernels = strip.frame.kernels;
    const MaskedTexture& masked = wall.texture;
    const gfx::Texture& texture = *masked.mapping.texture;
    const Band gap = wall.drawseg.cut->band(GapPart);
    columns &= wall.drawseg.columns;
    wall.drawseg.columns &= ~columns;

    Opening opening{gap.top, gap.bottom};
    Cut cut;
    kernels.cut(wall.projection, {masked.top, masked.top, masked.bottom, masked.bottom}, columns, opening, cut);
    const Band band = cut.band(GapPart);
    if (band.columns == 0) return;

    const Target target = strip.tinted(masked.tint);
    Runs runs;
    kernels.map_texture(wall.projection, masked.mapping, band, runs);
    const auto draw_by_pixel = [&](auto blend) {
        for (const int x : EachBit{band.columns}) {
            const scalar::Run run(target, band, runs, texture, x);
            masked.wraps ? scalar::draw_wrapped_masked_run(run, texture, blend)
                         : scalar::draw_masked_run(run, texture, blend);
        }
    };
    if (masked.translucency != nullptr) return draw_by_pixel(scalar::Translucent{*masked.translucency});
    if (masked.wraps) return draw_by_pixel(scalar::Opaque{});
    kernels.draw_masked(target, band, runs, texture);
}

void draw_sprite(const Strip& strip, const Sprite& sprite, const Band& band) {
    Billboard billboard = sprite.billboard;
    billboard.left -= strip.left;
    gfx::Recolouring recoloured;
    if (sprite.translation != nullptr) {
        std::transform(sprite.translation->begin(), sprite.translation->end(), recoloured.begin(),
                       [&](Pixel pixel) { return billboard.colours[pixel]; });
        billboard.colours = recoloured.data();
    }
    if (sprite.fuzzy) return draw_fuzz(strip, band, billboard);
    if (sprite.translucency == nullptr) return strip.frame.kernels.draw_billboard(strip.target, band, billboard);
    scalar::blend_billboard(strip.target, band, billboard, scalar::Translucent{*sprite.translucency});
}

void draw_actor(const Strip& strip, const Sprite& sprite, Walls& walls, const Opening& whole) {
    Columns columns = strip.columns_in(sprite.columns);
    for (const DrawSeg& drawseg : walls.drawsegs()) {
        if ((drawseg.shut & columns) != 0 && drawseg.is_before(sprite.position, sprite.depth)) columns &= ~drawseg.shut;
    }
    if (columns == 0) return;

    Opening narrowed;
    const Opening* opening = &whole;
    for (const DrawSeg& drawseg : walls.drawsegs()) {
        const bool cuts_top = sprite.head > drawseg.clips_above;
        const bool cuts_bottom = sprite.foot < drawseg.clips_below;
        if ((drawseg.columns & columns) == 0 || !(cuts_top || cuts_bottom)) continue;
        if (!drawseg.is_before(sprite.position, sprite.depth)) continue;
        if (opening == &whole) opening = &(narrowed = whole);
        const Band gap = drawseg.cut->band(GapPart);
        strip.frame.kernels.narrow(narrowed, gap.columns & columns, cuts_top ? &gap.top : nullptr,
                                   cuts_bottom ? &gap.bottom : nullptr);
    }

    const std::span<MaskedWall> masked = walls.masked();
    for (auto wall = masked.rbegin(); wall != masked.rend(); ++wall) {
        if ((wall->drawseg.columns & columns) == 0) continue;
        if (!wall->drawseg.is_before(sprite.position, sprite.depth)) draw_masked_wall(strip, *wall, columns);
    }
    draw_sprite(strip, sprite, {columns, opening->top, opening->bottom});
}

}  // namespace

void draw_masked_and_weapon(const Strip& strip, const Sprites& sprites, Walls& walls) {
    const Opening whole = strip.whole_opening();
    for (const int index : sprites.in_strip(strip.index)) {
        if (sprites[index].depth <= walls.depth_limit()) draw_actor(strip, sprites[index], walls, whole);
    }
    const std::span<MaskedWall> masked = walls.masked();
    for (auto wall = masked.rbegin(); wall != masked.rend(); ++wall) {
        if (wall->drawseg.columns != 0) draw_masked_wall(strip, *wall, strip.columns);
    }
    for (const Sprite& sprite : sprites.weapon()) {
        const Columns columns = strip.columns_in(sprite.columns);
        if (columns != 0) draw_sprite(strip, sprite, {columns, whole.top, whole.bottom});
    }
}

}  // namespace gehenna::render
