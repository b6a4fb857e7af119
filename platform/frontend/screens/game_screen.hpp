#pragma once

#include <functional>
#include <optional>

#include "frontend/files/file_watch.hpp"
#include "frontend/game/dialogs.hpp"
#include "frontend/game/driver.hpp"
#include "frontend/game/overlays.hpp"
#include "ui/cheats.hpp"
#include "ui/screens/melt.hpp"

namespace gehenna::frontend {

/// The whole game as a player meets it, short of devices: events and time go in, and pictures come out.
/// It decides who gets each event, and turns whatever goes wrong into a message on the screen.
class GameScreen {
public:
    /// Opens on what the command line asks for; `demo` is the one it names, if that is a file. Throws `Refusal`.
    /// The other arguments must outlive it.
    GameScreen(Presentation& presentation, const options::GameOptions& options, std::optional<demo::Demo> demo,
               settings::Settings& settings, Diagnostics& diagnostics);

    void handle(const controls::Event& event);
    void advance(Seconds time, const controls::Sticks& sticks = {});

    void draw(options::Size size);
    /// In place of `draw`, while no one could see it.
    void skip_frame() { presentation_.forget_melt(); }
    const gfx::Canvas& canvas() const { return canvas_; }
    const gfx::Palette& palette() const { return palette_; }
    ui::FrameTimes& frame_times() { return overlays_.frame_times(); }

    /// Whether every frame may differ from the last.
    bool moving() const { return driver_.moving() || melt_.running() || presentation_.melt_due(); }
    /// Otherwise, whether anything has changed since the last.
    bool stale() const { return stale_ || drawn_changes_ != presentation_.changes(); }
    bool wants_mouse() const { return focused_ && !in_dialog() && driver_.steers(); }
    /// Whether the menu or the console is open.
    bool in_dialog() const { return dialogs_.is_open(); }

    enum class Ending : std::uint8_t { None, Quit, Closed };
    /// Whether it is over, by the menu's Quit or in some other way.
    Ending ending() const { return ending_; }

private:
    // In shell_input.cpp.
    void route(const controls::Event& event, const std::optional<ui::Input>& input);
    bool press_anywhere(const controls::event::Pressed& pressed);
    void press(const controls::event::Pressed& pressed);
    bool type_cheat(char letter);
    bool work_seek_bar(const ui::Pointer& pointer);
    std::optional<controls::Action> action_for(controls::Control control) const;
    void perform(controls::Action action);
    void quick_load();
    void change_focus(bool focused);

    void carry_out(const ui::Requests& requests);
    /// Returns false if `work` was refused, and the player has been told why.
    bool attempt(std::string_view heading, const std::function<void()>& work);
    void tick(const controls::Sticks& sticks);
    bool away() const { return !focused_ && settings_.habits.pause_without_focus; }
    void reload();
    void end_demo();
    void take_screenshot();

    Presentation& presentation_;
    const options::GameOptions& options_;
    settings::Settings& settings_;
    Diagnostics& diagnostics_;

    GameLauncher launcher_;
    Driver driver_;
    Dialogs dialogs_;
    Overlays overlays_;
    MenuInput menu_input_;
    ui::Cheats cheats_;
    std::optional<FileWatch> watch_;

    gfx::Canvas canvas_;
    gfx::Palette palette_;
    ui::Melt melt_;
    TicClock clock_;
    int tic_ = 0;
    int drawn_changes_ = 0;
    bool stale_ = true;
    bool focused_ = true;
    Ending ending_ = Ending::None;
};

}  // namespace gehenna::frontend
