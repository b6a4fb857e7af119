#include "render/overlay.hpp"

#include "render/fuzz.hpp"
#include "render/kernels/scalar.hpp"

namespace gehenna::render {
namespace {

/// Draws those of `columns` that are still to be drawn.
void draw_curtain(const Strip& strip, Curtain& curtain, Columns columns) {
    const Kernels& kernels = strip.frame.kernels;
    const gfx::Texture& texture = *curtain.hanging.texture;
    const Band gap = curtain.occluder.cut->band(GapPart);
    columns &= curtain.occluder.columns;
    curtain.occluder.columns &= ~columns;

    // It does not repeat downward: cut its one height out of the gap.
    const float top = curtain.hanging.top;
    const float bottom = top - static_cast<float>(texture.height);
    Opening opening{gap.top, gap.bottom};
    Cut cut;
    kernels.cut(curtain.face, {top, top, bottom, bottom}, columns, opening, cut);
    const Band band = cut.band(GapPart);
    if (band.columns == 0) return;

    Runs runs;
    kernels.hang(curtain.face, curtain.hanging, band, runs);
    if (curtain.translucency == nullptr) return kernels.draw_masked(strip.target, band, runs, texture);
    for (const int x : EachBit{band.columns}) {
        scalar::draw_masked_run({strip.target, band, runs, texture, x}, texture,
                                scalar::Translucent{*curtain.translucency});
    }
}

void draw_sprite(const Strip& strip, const Sprite& sprite, const Band& band) {
    const Frame& frame = strip.frame;
    Billboard billboard = sprite.billboard;
    billboard.left -= strip.left;
    gfx::Recolouring recoloured;
    if (sprite.colour != 0) {
        const gfx::Recolouring& uniform = gfx::player_colours(sprite.colour);
        std::transform(uniform.begin(), uniform.end(), recoloured.begin(),
                       [&](Pixel pixel) { return billboard.colours[pixel]; });
        billboard.colours = recoloured.data();
    }
    switch (sprite.style) {
    case Sprite::Style::Solid: return frame.kernels.draw_billboard(strip.target, band, billboard);
    case Sprite::Style::Fuzzy: return draw_fuzz(strip, band, billboard);
    case Sprite::Style::Translucent:
        return scalar::blend_billboard(strip.target, band, billboard,
                                       scalar::Translucent{frame.graphics.translucency()});
    }
}

void draw_actor(const Strip& strip, const Sprite& sprite, Walls& walls, const Opening& whole) {
    Columns columns = strip.columns_in(sprite.columns);
    for (const Occluder& occluder : walls.occluders()) {
        if ((occluder.shut & columns) != 0 && occluder.is_before(sprite.position, sprite.depth))
            columns &= ~occluder.shut;
    }
    if (columns == 0) return;

    Opening narrowed;
    const Opening* opening = &whole;
    for (const Occluder& occluder : walls.occluders()) {
        const bool cuts_top = sprite.head > occluder.lintel;
        const bool cuts_bottom = sprite.foot < occluder.sill;
        if ((occluder.columns & columns) == 0 || !(cuts_top || cuts_bottom)) continue;
        if (!occluder.is_before(sprite.position, sprite.depth)) continue;
        if (opening == &whole) opening = &(narrowed = whole);
        const Band gap = occluder.cut->band(GapPart);
        strip.frame.kernels.narrow(narrowed, gap.columns & columns, cuts_top ? &gap.top : nullptr,
                                   cuts_bottom ? &gap.bottom : nullptr);
    }

    const std::span<Curtain> curtains = walls.curtains();
    for (auto curtain = curtains.rbegin(); curtain != curtains.rend(); ++curtain) {
        if ((curtain->occluder.columns & columns) == 0) continue;
        if (!curtain->occluder.is_before(sprite.position, sprite.depth)) draw_curtain(strip, *curtain, columns);
    }
    draw_sprite(strip, sprite, {columns, opening->top, opening->bottom});
}

}  // namespace

void draw_overlay(const Strip& strip, const Sprites& sprites, Walls& walls) {
    const Opening whole = strip.whole_opening();
    for (const int index : sprites.in_strip(strip.index)) {
        if (sprites[index].depth <= walls.depth_limit()) draw_actor(strip, sprites[index], walls, whole);
    }
    const std::span<Curtain> curtains = walls.curtains();
    for (auto curtain = curtains.rbegin(); curtain != curtains.rend(); ++curtain) {
        if (curtain->occluder.columns != 0) draw_curtain(strip, *curtain, strip.columns);
    }
    for (const Sprite& sprite : sprites.weapon()) {
        const Columns columns = strip.columns_in(sprite.columns);
        if (columns != 0) draw_sprite(strip, sprite, {columns, whole.top, whole.bottom});
    }
}

}  // namespace gehenna::render
