#include "ui/hud/messages.hpp"

#include "core/time.hpp"

namespace gehenna::ui {
namespace {

constexpr int message_tics = 4_seconds;
/// Room for this is kept, so that play allocates nothing.
constexpr std::size_t usual_message_length = 128;

/// Returns where the next one goes.
int draw_message(const Painter& corner, std::string_view text, int y) {
    const int width = corner.layout.visible_width();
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
    latest_[from].tics_left = message_tics;
}

void Messages::tick() {
    for (Message& message : latest_) {
        if (message.tics_left > 0) --message.tics_left;
    }
}

void Messages::draw(const Painter& painter, const Preferences& preferences) const {
    const Painter corner = painter.aligned(Align::Start, Align::Start);
    const Message& game = latest_[From::Game];
    const Message& program = latest_[From::Program];
    const int y = game.tics_left > 0 && preferences.messages ? draw_message(corner, game.text, 0) : 0;
    if (program.tics_left > 0) draw_message(corner, program.text, y);
}

}  // namespace gehenna::ui
