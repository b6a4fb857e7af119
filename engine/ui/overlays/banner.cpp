#include "ui/overlays/banner.hpp"

#include <array>

#include "ui/draw/scribe.hpp"

namespace gehenna::ui {

void draw_banner(gfx::Canvas& canvas, const Art& art, std::string_view heading, std::string_view text) {
    constexpr int columns = 100;
    const std::array<InkedLine, 2> lines{{{std::string(heading), Ink::Coral}, {std::string(text)}}};
    const gfx::Rect below_messages{0, canvas.height() / 20, canvas.width(), canvas.height() / 2};
    Scribe{canvas, art}.note(lines, columns, below_messages, Align::Centre, Align::Start);
}

}  // namespace gehenna::ui
