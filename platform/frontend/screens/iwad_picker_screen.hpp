#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "frontend/loop/screen.hpp"
#include "frontend/screens/menu_input.hpp"
#include "frontend/timing/tic_clock.hpp"
#include "loading/file_list.hpp"
#include "loading/iwads.hpp"
#include "ui/menu/picker.hpp"
#include "ui/screens/text_mode.hpp"

namespace gehenna::frontend {

/// Asks which of the installed games to play.
class IwadPickerScreen final : public Screen {
public:
    using StartGame = std::function<std::unique_ptr<Screen>(const loading::FileNames&)>;

    /// `start_game` gets `names` with the IWAD set, and with any files that were dropped meanwhile.
    IwadPickerScreen(std::vector<loading::Iwad> iwads, loading::FileNames names, StartGame start_game);

    ScreenState state() const override {
        return {.finished = cancelled_ || !names_.iwad.empty(), .needs_frame = stale_};
    }
    void handle(const controls::Event& event) override;
    void advance(Seconds time, const controls::Sticks& sticks) override;
    void start_frame(options::Size size) override;
    Frame finish_frame() override { return {canvas_, palette_}; }
    std::unique_ptr<Screen> leave() override { return cancelled_ ? nullptr : start_game_(names_); }

private:
    void choose(const std::optional<ui::Input>& input);

    std::vector<loading::Iwad> iwads_;
    loading::FileNames names_;
    StartGame start_game_;
    ui::Picker picker_;
    MenuInput menu_input_;
    TicClock clock_;
    gfx::Canvas canvas_;
    gfx::Palette palette_ = ui::text_mode_palette();
    bool stale_ = true;
    bool cancelled_ = false;
};

}  // namespace gehenna::frontend
