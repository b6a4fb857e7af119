#include "ui/draw/text_writer.hpp"

#include "ui/draw/painter.hpp"

namespace gehenna::ui {

void TextWriter::darken(gfx::Rect area) const {
    Painter{canvas, art}.within(area).shade(Shade::Deep);
}

gfx::Rect TextWriter::panel(gfx::Rect room, Point size, Align across, Align down) const {
    const gfx::Rect inner = grown(room, -padding());
    const gfx::Rect area{inner.x + lead(across, inner.width - size.x), inner.y + lead(down, inner.height - size.y),
                         size.x, size.y};
    darken(grown(area, padding()));
    return area;
}

void TextWriter::note(std::span<const InkedLine> lines, int columns, gfx::Rect room, Align across, Align down) const {
    const gfx::Rect inner = grown(room, -padding());
    std::vector<std::pair<std::string_view, Ink>> rows;
    int widest = 0;
    for (const InkedLine& line : lines) {
        if (line.text.empty()) rows.emplace_back();
        for (const std::string_view row : font.wrap(line.text, std::min(columns * font.width(), inner.width))) {
            rows.emplace_back(row, line.ink);
            widest = std::max(widest, font.width_of(row));
        }
    }
    const auto most_rows = static_cast<std::size_t>(std::max(1, inner.height / pitch()));
    if (rows.size() > most_rows) {
        rows.resize(most_rows);
        rows.back() = {"…", Ink::Grey};
    }
    if (rows.empty()) return;

    const gfx::Rect area = panel(room, {widest, static_cast<int>(rows.size()) * pitch()}, across, down);
    Point at{area.x, area.y};
    for (const auto& [row, ink] : rows) {
        write(row, at, ink);
        at.y += pitch();
    }
}

}  // namespace gehenna::ui
