#include "ui/hud/messages.hpp"

#include "core/time.hpp"

namespace gehenna::ui {
namespace {

constexpr int message_tics = 4_seconds;
/// For this long a pick-up does not replace word of a save or a failure.
constexpr int protected_tics = 2_seconds;

}  // namespace

void Messages::post(std::string_view text, From from) {
    if (from < from_ && tics_left_ > message_tics - protected_tics) return;
    text_ = text;
    from_ = from;
    tics_left_ = message_tics;
}

void Messages::tick() {
    if (tics_left_ > 0) --tics_left_;
}

void Messages::draw(const Painter& painter, const Preferences& preferences) const {
    if (tics_left_ == 0 || (from_ == From::Game && !preferences.messages)) return;
    const Painter corner = painter.aligned(Align::Start, Align::Start);
    const int width = painter.layout.visible_width();
    // The usual message needs no list of lines, and so no memory.
    if (text_width(painter.art, text_) <= width && text_.find('\n') == std::string::npos) {
        corner.text(text_, {0, 0});
        return;
    }
    int y = 0;
    for (const std::string_view line : wrap_text(painter.art, text_, width)) {
        corner.text(line, {0, y});
        y += Painter::line_height;
    }
}

}  // namespace gehenna::ui
