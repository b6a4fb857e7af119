#pragma once

#include <string>
#include <string_view>

#include "core/table.hpp"
#include "ui/draw/painter.hpp"
#include "ui/preferences.hpp"

namespace gehenna::ui {

/// The lines at the top of the screen: the game's latest message, and below it the program's.
class Messages {
public:
    enum class From : std::uint8_t { Game, Program, Count };

    Messages();

    /// Replaces the last one from there.
    void post(std::string_view text, From from);
    void tick();
    void draw(const Painter& painter, const Preferences& preferences) const;

private:
    struct Message {
        std::string text;
        int tics_left = 0;
    };

    EnumArray<From, Message> latest_;
};

}  // namespace gehenna::ui
