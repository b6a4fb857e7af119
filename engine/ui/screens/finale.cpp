#include "ui/screens/finale.hpp"

#include "ui/draw/numbered.hpp"

namespace gehenna::ui {
namespace {

constexpr int scroll_start = 230;
constexpr int scroll_tics = 640;
constexpr int end_sign_start = 1130;
constexpr int first_shot = 1185;
constexpr int tics_between_shots = 5;
constexpr int end_sign_shots = 6;

void draw_story(const Painter& painter, const scene::Finale& finale) {
    if (const gfx::Flat* flat = painter.art.graphics().find_flat(finale.backdrop)) {
        painter.tile(flat);
    } else {
        painter.page(finale.backdrop);
    }

    constexpr int margin = 10, usual_pitch = 11, tightest_pitch = 8;
    constexpr int room = design_height - margin;
    const std::string_view text = finale.text;
    std::vector<std::string_view> lines = wrap_text(painter.art, text, design_width - margin);
    const int pitch = std::clamp(room / std::max(1, static_cast<int>(lines.size())), tightest_pitch, usual_pitch);

    const auto letters_left = [&](std::string_view line) { return finale.letters_shown - (line.data() - text.data()); };
    std::erase_if(lines, [&](std::string_view line) { return letters_left(line) <= 0; });
    // What cannot fit even then scrolls up.
    int y = margin + std::min(0, room - static_cast<int>(lines.size()) * pitch);
    for (const std::string_view line : lines) {
        painter.text(line.substr(0, letters_left(line)), {margin, y});
        y += pitch;
    }
}

/// The two pictures side by side, seen through a window that slides from the right one to the left.
void draw_bunny_scroll(const Painter& painter, const scene::Finale& finale) {
    const int tic = finale.tic;
    const gfx::Picture& left = painter.art.picture(finale.second_picture.empty() ? "PFUB2" : finale.second_picture);
    const gfx::Picture& right = painter.art.picture(finale.backdrop.empty() ? "PFUB1" : finale.backdrop);
    const int window_width =
        std::max(design_width, std::min(std::max(left.width, right.width), painter.layout.visible_width()));
    const gfx::Rect window{(design_width - window_width) / 2, 0, window_width, design_height};
    const int travel = std::max(0, left.width + right.width - window_width);
    const int x = window.x - travel + travel * std::clamp(tic - scroll_start, 0, scroll_tics) / scroll_tics;

    painter.margins(painter.layout.to_canvas(window));
    painter.fill(window, Ink::Black);
    const Painter inside = painter.within(painter.layout.to_canvas(window));
    inside.stretch(left, {x, 0, left.width, left.height});
    inside.stretch(right, {x + left.width, 0, right.width, right.height});

    if (tic < end_sign_start) return;
    const int shots = tic < first_shot ? 0 : std::min((tic - first_shot) / tics_between_shots + 1, end_sign_shots);
    painter.picture(numbered("END", shots), {108, 68});
}

}  // namespace

void draw_finale(const Painter& painter, const scene::Finale& finale) {
    switch (finale.stage) {
    case scene::Finale::Stage::Story: draw_story(painter, finale); break;
    case scene::Finale::Stage::Bunny: draw_bunny_scroll(painter, finale); break;
    default: painter.page(finale.backdrop);
    }
}

bool stamps_the_end(const scene::Finale& finale) {
    const int since = finale.tic - first_shot;
    return finale.stage == scene::Finale::Stage::Bunny && since >= 0 && since % tics_between_shots == 0 &&
           since / tics_between_shots < end_sign_shots;
}

}  // namespace gehenna::ui
