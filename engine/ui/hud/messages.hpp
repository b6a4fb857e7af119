#pragma once

#include <string>
#include <string_view>

#include "ui/draw/painter.hpp"
#include "ui/preferences.hpp"

namespace gehenna::ui {

/// The line at the top of the screen.
class Messages {
public:
    enum class From : std::uint8_t { Game, Program };

    Messages() { text_.reserve(usual_length); }

    void post(std::string_view text, From from);
    void tick();
    void draw(const Painter& painter, const Preferences& preferences) const;

private:
    static constexpr std::size_t usual_length = 128;

    std::string text_;
    From from_ = From::Game;
    int tics_left_ = 0;
};

}  // namespace gehenna::ui
