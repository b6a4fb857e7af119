#include "ui/overlays/banner.hpp"

#include <array>

#include "ui/draw/text_writer.hpp"

namespace gehenna::ui {

void draw_banner(gfx::Canvas& canvas, const Art& art, std::string_view heading, std::string_view text) {
    constexpr int columns = 100;
    const std::array<InkedLine, 2> lines{{{std::string(heading), Ink::Coral}, {std::string(text)}}};
    // The top is the inspector's, and the bottom the limits meter's.
    const gfx::Rect upper_part{0, 0, canvas.width(), canvas.height() * 3 / 5};
    TextWriter{canvas, art}.note(lines, columns, upper_part, Align::Centre, Align::End);
}

}  // namespace gehenna::ui
