#pragma once

#include <deque>
#include <optional>

#include "controls/event.hpp"
#include "frontend/game/launcher.hpp"
#include "ui/draw/text_writer.hpp"
#include "ui/line_editor.hpp"

namespace gehenna::frontend {

/// What a network game adds to the screen: chat, the scoreboard, the time left, and whose view it is.
class NetworkHud {
public:
    /// Both must outlive it.
    NetworkHud(Presentation& presentation, GameLauncher& launcher) : presentation_(presentation), launcher_(launcher) {}

    /// Call it 35 times a second. It takes up what has been said, in the lobby too.
    void tick();

    /// Opens the line of chat, which then takes all input until it is sent or dropped.
    void begin_chat();
    bool is_chatting() const { return editor_.has_value(); }
    /// `input` is what `MenuInput` made of the event.
    void handle(const controls::Event& event, const std::optional<ui::Input>& input);

    /// Returns whether anything was drawn. The scoreboard also shows by itself to a player who was fragged.
    bool draw(gfx::Canvas& canvas, bool wants_scoreboard) const;

private:
    struct RecentLine {
        ui::InkedLine line;
        int heard_at = 0;
    };

    void say(std::string_view text);
    bool draw_chat(const ui::Painter& painter) const;
    /// What to write at the top right.
    std::vector<std::string> remarks() const;

    Presentation& presentation_;
    GameLauncher& launcher_;
    std::deque<RecentLine> recent_;
    std::optional<ui::LineEditor> editor_;
    bool chat_key_down_ = false;  ///< What that key types is not meant for the chat.
    int lines_heard_ = 0;
    int tic_ = 0;
};

}  // namespace gehenna::frontend
