#include "ui/hud/messages.hpp"

#include <algorithm>

#include "core/time.hpp"
#include "ui/hud/frame.hpp"

namespace gehenna::ui {
namespace {

constexpr int message_tics = 4_seconds;
constexpr int notice_tics = 5_seconds / 2;
/// Above the middle, so that it hides nothing being aimed at.
constexpr int notice_row = 56;
/// Room for this is kept, so that play allocates nothing.
constexpr std::size_t usual_message_length = 128;

/// Returns where the next one goes.
int draw_message(const Painter& corner, std::string_view text, int y, int width) {
    // The usual message needs no list of lines, and so no memory.
    if (text_width(corner.art, text) <= width && text.find('\n') == std::string_view::npos) {
        corner.text(text, {0, y});
        return y + Painter::line_height;
    }
    for (const std::string_view line : wrap_text(corner.art, text, width)) {
        corner.text(line, {0, y});
        y += Painter::line_height;
    }
    return y;
}

}  // namespace

Messages::Messages() {
    for (Message& message : latest_) message.text.reserve(usual_message_length);
}

void Messages::post(std::string_view text, From from) {
    latest_[from].text = text;
    latest_[from].tics_left = from == From::Notice ? notice_tics : message_tics;
}

void Messages::tick() {
    for (Message& message : latest_) {
        if (message.tics_left > 0) --message.tics_left;
    }
}

std::string_view Messages::shown(From from) const {
    return latest_[from].tics_left > 0 ? std::string_view(latest_[from].text) : std::string_view();
}

void Messages::draw(const Painter& painter, const Preferences& preferences, bool with_games) const {
    if (std::none_of(latest_.begin(), latest_.end(), [](const Message& it) { return it.tics_left > 0; })) return;
    const HudFrame frame = HudFrame::within(painter.canvas.bounds(), painter.layout, preferences);
    const Painter corner{painter.canvas, painter.art, frame.at({Align::Start, Align::Start}), painter.clip};
    const int width = corner.layout.visible_width() - 2 * preferences.hud_margin;

    int y = 0;
    if (preferences.messages && !shown(From::Game).empty()) {
        y = with_games ? draw_message(corner, shown(From::Game), y, width) : Painter::line_height;
    }
    draw_message(corner, shown(From::Program), y, width);

    const Painter middle{painter.canvas, painter.art, frame.at({Align::Centre, Align::Centre}), painter.clip};
    middle.text(shown(From::Notice), {design_width / 2, notice_row}, {Ink::Gold, Align::Centre});
}

}  // namespace gehenna::ui
