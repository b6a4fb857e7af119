#include "ui/hud/script_messages.hpp"

#include <algorithm>

namespace gehenna::ui {
namespace {

constexpr std::size_t most_script_messages = 64;

void draw_script_message(const Painter& painter, const scene::ScriptMessage& message) {
    const gfx::Rect room = painter.clip;
    const std::vector<std::string_view> lines = wrap_text(painter.art, message.text, painter.layout.visible_width());
    Point size{0, static_cast<int>(lines.size()) * Painter::line_height};
    for (const std::string_view line : lines) size.x = std::max(size.x, text_width(painter.art, line));

    const auto part = [](int length, Fixed share) { return static_cast<int>(length * share.to_double()); };
    const Layout layout =
        painter.layout.from({room.x + part(room.width, message.at.x), room.y + part(room.height, message.at.y)});
    const Painter placed{painter.canvas, painter.art, layout, room};
    const Align align = message.centres_lines ? Align::Centre : Align::Start;
    Point at{lead(align, size.x) - part(size.x, message.anchor.x), -part(size.y, message.anchor.y)};
    for (const std::string_view line : lines) {
        placed.text(line, at, {.align = align});
        at.y += Painter::line_height;
    }
}

}  // namespace

void ScriptMessages::post(const scene::ScriptMessage& message) {
    if (message.id != 0) std::erase_if(shown_, [&](const scene::ScriptMessage& old) { return old.id == message.id; });
    if (message.text.empty()) return;
    if (shown_.size() == most_script_messages) shown_.erase(shown_.begin());
    shown_.push_back(message);
}

void ScriptMessages::tick() {
    std::erase_if(shown_, [](const scene::ScriptMessage& message) { return message.tics == 1; });
    for (scene::ScriptMessage& message : shown_) {
        if (message.tics > 0) --message.tics;
    }
}

void ScriptMessages::draw(const Painter& painter) const {
    for (const scene::ScriptMessage& message : shown_) draw_script_message(painter, message);
}

}  // namespace gehenna::ui
