#include "ui/hud/bar_set.hpp"

#include <algorithm>

namespace gehenna::ui {

HudFont::HudFont(const defs::BarFont& font, const Art& art) {
    // WADs put whole pictures in place of rare letters, to show them as messages. Those set no size.
    constexpr int largest_letter = 32;
    int widest = 0;
    for (char character = '!'; character <= '~'; ++character) {
        const bool lower_case = character >= 'a' && character <= 'z';
        const Name name = font.glyph(lower_case ? static_cast<char>(character - 'a' + 'A') : character);
        const gfx::Picture* glyph = glyphs[character] = name.empty() ? nullptr : art.graphics().find_picture(name);
        if (!glyph || (font.has_letters && std::max(glyph->width, glyph->height) > largest_letter)) continue;
        widest = std::max(widest, glyph->width);
        height = std::max(height, glyph->height);
    }
    if (font.spacing == defs::BarFont::Spacing::Proportional) return;
    pitch = font.spacing == defs::BarFont::Spacing::AsZero && glyphs['0'] ? glyphs['0']->width : widest;
}

int HudFont::advance(char32_t character) const {
    if (pitch > 0) return pitch;
    return glyph(character) ? glyph(character)->width : Art::space_width;
}

BarSet::BarSet(defs::StatusBars definitions, const Art& art) : bars(std::move(definitions.bars)) {
    for (const Name name : definitions.pictures) pictures.push_back(&art.picture(name));
    for (const defs::BarFont& font : definitions.fonts) fonts.emplace_back(font, art);
}

}  // namespace gehenna::ui
