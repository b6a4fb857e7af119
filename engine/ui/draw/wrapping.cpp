#include "ui/draw/wrapping.hpp"

#include <algorithm>

#include "core/utf8.hpp"

namespace gehenna::ui {

std::string_view fitting(std::string_view text, int width, const CharacterWidth& width_of) {
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t used = text.size() - rest.size();
        width -= width_of(take_character(rest));
        if (width < 0) return text.substr(0, used);
    }
    return text;
}

std::vector<std::string_view> wrap(std::string_view text, int width, const CharacterWidth& width_of) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::string_view fits = fitting(text, width, width_of);
        std::size_t end = text.substr(0, fits.size() + 1).find('\n');
        if (end == std::string_view::npos && fits.size() < text.size()) end = text.rfind(' ', fits.size());
        const bool at_gap = end != std::string_view::npos;
        if (!at_gap) end = std::max(fits.size(), next_character(text, 0));
        lines.push_back(text.substr(0, end));
        text.remove_prefix(at_gap ? end + 1 : end);
    }
    return lines;
}

}  // namespace gehenna::ui
