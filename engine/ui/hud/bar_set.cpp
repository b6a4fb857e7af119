#include "ui/hud/bar_set.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/overloaded.hpp"

namespace gehenna::ui {
namespace {

using ReadingSet = std::set<std::pair<defs::Quantity, int>>;

/// Returns false if any of the elements can change while all the readings stay the same.
bool gather_readings(const std::vector<defs::BarElement>& elements, ReadingSet& readings) {
    using namespace defs::element;
    const auto add = [&](defs::Reading reading) {
        readings.emplace(reading.quantity, reading.subject);
        return true;
    };
    const auto gather_kind = Overloaded{
        [&](const Number& number) { return add(number.reading); },
        [](const Graphic& graphic) { return graphic.frames.size() == 1; },
        [](const String& string) { return string.source == String::Source::Own; },
        [](const Readout&) { return false; },
        [](const Carousel&) { return false; },
        [](const Minimap&) { return false; },
        [](const auto&) { return true; },
    };
    for (const defs::BarElement& element : elements) {
        for (const defs::BarCondition& condition : element.conditions) add(condition.reading);
        if (!std::visit(gather_kind, element.kind) || !gather_readings(element.children, readings)) return false;
    }
    return true;
}

std::optional<std::vector<defs::Reading>> readings_of(const defs::StatusBar& bar) {
    ReadingSet found;
    if (!gather_readings(bar.children, found)) return std::nullopt;
    std::vector<defs::Reading> readings;
    for (const auto& [quantity, subject] : found) readings.push_back({quantity, subject});
    return readings;
}

}  // namespace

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
    for (const defs::StatusBar& bar : bars) readings.push_back(readings_of(bar));
}

}  // namespace gehenna::ui
