#include "ui/screens/title.hpp"

#include "ui/draw/painter.hpp"

namespace gehenna::ui {

void draw_page(gfx::Canvas& canvas, const Art& art, Name page) {
    Painter{canvas, art}.page(page);
}

}  // namespace gehenna::ui
