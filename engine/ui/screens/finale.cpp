#include "ui/screens/finale.hpp"

#include "defs/screens/screens.hpp"
#include "ui/screens/cast_call.hpp"

namespace gehenna::ui {
namespace {

constexpr int scroll_start = 230;
constexpr int scroll_tics = 640;
constexpr int end_sign_start = 1130;
constexpr int first_shot = 1185;
constexpr int tics_between_shots = 5;

defs::EndSign end_sign_of(const scene::Finale& finale, const defs::Definitions& defs) {
    if (const defs::FinaleLump* lump = defs.screens->finale(finale.lump)) return lump->sign;
    return {{"END0", "END1", "END2", "END3", "END4", "END5", "END6"}, SoundId::Pistol, 108, 68};
}

/// Which of the sign's pictures shows at a tic.
int shots_by(int tic, const defs::EndSign& sign) {
    const int shots = tic < first_shot ? 0 : (tic - first_shot) / tics_between_shots + 1;
    return std::min(shots, static_cast<int>(sign.pictures.size()) - 1);
}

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

    const defs::EndSign sign = end_sign_of(finale, painter.art.defs());
    if (tic < end_sign_start || sign.pictures.empty()) return;
    painter.picture(sign.pictures[shots_by(tic, sign)], {sign.x, sign.y});
}

void draw_lump_cast(const Painter& painter, const scene::Finale& finale) {
    const defs::FinaleLump* lump = painter.art.defs().screens->finale(finale.lump);
    if (!lump || lump->cast.members.empty()) return painter.page(finale.backdrop);
    const defs::CastTimeline::Frame& frame = lump->cast.frame_at(finale.tic);
    draw_cast_member(painter, finale.backdrop, lump->cast.member_at(finale.tic).name,
                     {&painter.art.picture(frame.picture), frame.flipped}, blend_for(frame.colouring, painter.art));
}

}  // namespace

void draw_finale(const Painter& painter, const scene::Finale& finale) {
    switch (finale.stage) {
    case scene::Finale::Stage::Story: draw_story(painter, finale); break;
    case scene::Finale::Stage::Bunny: draw_bunny_scroll(painter, finale); break;
    case scene::Finale::Stage::Cast: draw_lump_cast(painter, finale); break;
    default: painter.page(finale.backdrop);
    }
}

void add_finale_sounds(const scene::Finale& finale, const defs::Definitions& defs, Sounds& sounds) {
    if (finale.stage != scene::Finale::Stage::Bunny) return;
    const defs::EndSign sign = end_sign_of(finale, defs);
    const bool shot = shots_by(finale.tic, sign) > shots_by(finale.tic - 1, sign);
    if (shot && sign.sound != SoundId::None) sounds.push_back(sign.sound);
}

}  // namespace gehenna::ui
