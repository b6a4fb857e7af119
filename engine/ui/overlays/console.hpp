#pragma once

#include <string>
#include <vector>

#include "ui/draw/text_writer.hpp"
#include "ui/line_editor.hpp"
#include "ui/overlays/commands.hpp"

namespace gehenna::ui {

/// A prompt over the top of the screen, with history and completion. While it is open it takes all input.
class Console {
public:
    /// `maps` are those that exist.
    Console(const Art& art, std::vector<Name> maps);
    /// Goes on with other content, keeping the history and the log.
    void change_content(const Art& art, std::vector<Name> maps);

    bool is_open() const { return open_; }
    void toggle() { open_ = !open_; }

    /// `game` is null if there is no game. `Back` closes it. The program refuses what it must, and says so with
    /// `print`, as it does whatever else comes of a request.
    Requests handle(const Input& input, const GameView* game);
    void print(std::string_view text, Ink ink = Ink::White);
    void draw(gfx::Canvas& canvas);

    const std::string& typed() const { return editor_.text(); }

private:
    Requests submit(CommandScope scope);
    void complete(const CommandScope& scope);
    void recall(int step);

    const Art* art_;
    std::vector<Name> maps_;
    LineEditor editor_;
    std::vector<InkedLine> log_;
    std::vector<std::string> history_;
    std::string draft_;  ///< What was being typed before the history was called up.
    int recalled_ = 0;   ///< How many commands back; 0 is the draft.
    int repeats_ = 0;    ///< Of the last command.
    int scrolled_ = 0;   ///< How many rows back.
    bool open_ = false;
};

}  // namespace gehenna::ui
