#pragma once

#include <array>
#include <optional>
#include <vector>

#include "ui/hud/readings.hpp"
#include "ui/hud/stamp.hpp"

namespace gehenna::ui {

/// A bar's font, with its pictures found.
struct HudFont {
    std::array<const gfx::Picture*, 128> glyphs{};
    int pitch = 0;  ///< 0 if it is proportional.
    int height = 0;

    HudFont(const defs::BarFont& font, const Art& art);

    /// Null for a space, and for whatever the font lacks.
    const gfx::Picture* glyph(char32_t character) const { return glyphs[character < glyphs.size() ? character : '?']; }
    int advance(char32_t character) const;
};

/// The bars of one SBARDEF, with their pictures found once.
struct BarSet {
    std::vector<defs::StatusBar> bars;
    std::vector<const gfx::Picture*> pictures;
    std::vector<HudFont> fonts;
    /// For each bar, all that it depends on besides the face. Unset for one that shows more, such as a clock.
    std::vector<std::optional<std::vector<defs::Reading>>> readings;

    BarSet() = default;
    BarSet(defs::StatusBars definitions, const Art& art);
};

}  // namespace gehenna::ui
