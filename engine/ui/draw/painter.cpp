#include "ui/draw/painter.hpp"

#include "core/utf8.hpp"
#include "ui/draw/wrapping.hpp"

namespace gehenna::ui {
namespace {

int letter_width(const Art& art, char32_t character) {
    const gfx::Picture* letter = art.letter(character);
    return letter ? letter->width : Art::space_width;
}

}  // namespace

gfx::Rect page_area(const gfx::Picture& page) {
    constexpr int tallest_unscaled = 239;
    int width = page.width;
    int height = page.height;
    if (height > tallest_unscaled) {
        // Only multiples of the original's height were drawn for its tall pixels.
        width = width * (height % design_height == 0 ? design_height : design_height * 6 / 5) / height;
        height = design_height;
    }
    return {(design_width - width) / 2, 0, width, height};
}

Blend blend_for(const defs::Colouring& colouring, const Art& art) {
    using enum Ink;
    static constexpr EnumArray<defs::BoomColour, Ink> inks{
        {Own, Coral, Brown, Grey, Green, Brown, Gold, Red, Blue, Gold, Gold, Blue, DarkGrey, Purple, White}};
    return {colouring.translation ? &colouring.translation->table : art.tint(inks[colouring.colour]),
            colouring.translucent ? &art.graphics().translucency(colouring.tranmap) : nullptr};
}

void Painter::picture(const gfx::Picture& picture, Point at, Ink ink) const {
    stretch(picture, area_of(picture, at), ink);
}

void Painter::picture(Name name, Point at, Align align) const {
    const gfx::Picture& found = art.picture(name);
    // Of two middle columns, the original centres on the left one.
    const int x = align == Align::Centre ? (2 * at.x - found.width) / 2 : at.x - lead(align, found.width);
    picture(found, {x, at.y});
}

void Painter::stretch(const gfx::Picture& picture, gfx::Rect area, Ink ink, bool flipped) const {
    stretch(picture, area, Blend{art.tint(ink)}, flipped);
}

void Painter::stretch(const gfx::Picture& picture, gfx::Rect area, Blend blend, bool flipped) const {
    const gfx::Rect target = layout.to_canvas(area);
    if (picture.width == 0 || intersection(target, clip).empty()) return;
    canvas.draw(
        picture, target,
        {.flipped = flipped, .recolouring = blend.recolouring, .clip = clip, .translucency = blend.translucency});
}

void Painter::page(Name name) const {
    const gfx::Picture& found = art.picture(name);
    const gfx::Rect area = page_area(found);
    const gfx::Rect covered = layout.to_canvas(area);
    margins(covered);
    if (found.hole != gfx::Picture::no_holes) fill(area, Ink::Black);
    stretch(found, area);
}

void Painter::margins(gfx::Rect covered_on_canvas) const {
    for (const gfx::Rect margin : surround(canvas.bounds(), covered_on_canvas)) {
        within(margin).tile(border);
        within(margin).shade(Shade::Deep);
    }
}

void Painter::tile(const gfx::Flat* flat) const {
    if (clip.empty()) return;
    const gfx::Rect size = layout.to_canvas({0, 0, gfx::Flat::size, gfx::Flat::size});
    if (flat && !size.empty()) {
        canvas.tile(*flat, clip, size.width, size.height);
    } else {
        canvas.fill(clip, art.pixel(Ink::Black));
    }
}

void Painter::fill(gfx::Rect area, Ink ink) const {
    canvas.fill(intersection(layout.to_canvas(area), clip), art.pixel(ink));
}

void Painter::shade(Shade depth) const {
    art.dimmer(depth).dim(canvas, clip);
}

int Painter::text(std::string_view line, Point at, TextStyle style) const {
    int x = at.x - lead(style.align, text_width(art, line));
    while (!line.empty()) {
        const char32_t character = take_character(line);
        if (const gfx::Picture* letter = art.letter(character)) picture(*letter, {x, at.y}, style.ink);
        x += letter_width(art, character);
    }
    return x;
}

int text_width(const Art& art, std::string_view line) {
    int width = 0;
    while (!line.empty()) width += letter_width(art, take_character(line));
    return width;
}

std::vector<std::string_view> wrap_text(const Art& art, std::string_view text, int width) {
    return wrap(text, width, [&art](char32_t character) { return letter_width(art, character); });
}

std::string shortened(const Art& art, std::string_view line, int width) {
    if (text_width(art, line) <= width) return std::string(line);
    const auto width_of = [&art](char32_t character) { return letter_width(art, character); };
    return std::string(fitting(line, width - text_width(art, "..."), width_of)) + "...";
}

}  // namespace gehenna::ui
