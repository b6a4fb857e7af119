#pragma once

#include <string>
#include <string_view>

#include "core/table.hpp"
#include "ui/draw/painter.hpp"
#include "ui/preferences.hpp"

namespace gehenna::ui {

/// The game's latest message at the top of the screen, the program's below it, and a notice in the middle.
class Messages {
public:
    enum class From : std::uint8_t { Game, Program, Notice, Count };

    Messages();

    /// Replaces the last one from there.
    void post(std::string_view text, From from);
    void tick();
    /// Empty once its time is up.
    std::string_view shown(From from) const;
    /// Leave out the game's message where a WAD's status bar has its own place for it.
    void draw(const Painter& painter, const Preferences& preferences, bool with_games = true) const;

private:
    struct Message {
        std::string text;
        int tics_left = 0;
    };

    EnumArray<From, Message> latest_;
};

}  // namespace gehenna::ui
