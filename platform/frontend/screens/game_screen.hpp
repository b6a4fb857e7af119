#pragma once

#include <functional>
#include <optional>
#include <string>

#include "frontend/files/file_watch.hpp"
#include "frontend/game/dialogs.hpp"
#include "frontend/game/overlays.hpp"
#include "frontend/loop/screen.hpp"
#include "ui/cheats.hpp"
#include "ui/screens/melt.hpp"

namespace gehenna::frontend {

/// The game as a player meets it: the title loop, live play and demos, with the menus and overlays.
/// It decides who gets each event, and turns whatever goes wrong into a message on the screen.
class GameScreen final : public Screen {
public:
    /// Opens on what the command line asks for; `demo` is the one that it names. Throws `Refusal`.
    GameScreen(Loaded loaded, std::optional<demo::Demo> demo, const Services& services);

    ScreenState state() const override;
    void handle(const controls::Event& event) override;
    void advance(Seconds time, const controls::Sticks& sticks) override;
    void start_frame(options::Size size) override;
    Frame finish_frame() override;
    void skip_frame() override { presentation_.forget_melt(); }
    std::unique_ptr<Screen> leave() override;

    CommandSource& source() const { return launcher_.source(); }
    const NetworkGame* network() const { return launcher_.network(); }
    const Presentation& presentation() const { return presentation_; }

private:
    enum class Ending : std::uint8_t { None, AtOnce, WithEndoom };

    // In game_screen_input.cpp.
    void route(const controls::Event& event, const std::optional<ui::Input>& input);
    bool press_anywhere(const controls::event::Pressed& pressed);
    void press(const controls::event::Pressed& pressed);
    bool type_cheat(char letter);
    bool work_seek_bar(DemoSource& demo, const ui::Pointer& pointer);
    std::optional<controls::Action> action_for(controls::Control control) const;
    void perform(controls::Action action);
    bool granted(Privilege privilege);
    void quick_save();
    void quick_load();
    void restart_level();
    void skip_level();
    void ask_to_reload();
    void open_files(const std::vector<std::string>& names);

    bool moving() const;
    void tick(const controls::Sticks& sticks);
    void run_source(Seconds time);
    void end_demo();
    void carry_out(const ui::Requests& requests);
    /// Returns false if `work` was refused, and the player has been told why.
    bool attempt(std::string_view heading, const std::function<void()>& work);
    /// Says what was done, and which key undoes it if one does.
    void tell_with_undo(std::string_view done);
    /// " F5 reloads it", or nothing if the action has no key.
    std::string key_hint(controls::Action action, std::string_view effect) const;
    void show_problems();
    void poll_files();
    void files_changed();
    void reload();
    void take_screenshot();
    /// The frame last shown.
    const gfx::Canvas& shown() const { return dialog_shown_ ? dialog_canvas_ : canvas_; }

    Services services_;
    settings::Settings& settings_;
    gfx::Canvas canvas_;         ///< Before the presentation, which may be drawing on it to the end.
    gfx::Canvas dialog_canvas_;  ///< A copy with the menu on it, so that a melt behind the menu can do without.
    gfx::Palette palette_;

    Presentation presentation_;
    GameLauncher launcher_;
    NetworkHud network_hud_;
    Dialogs dialogs_;
    Overlays overlays_;
    PlayerInput input_;
    MenuInput menu_input_;
    ui::Cheats cheats_;
    std::optional<FileWatch> watch_;
    bool files_edited_ = false;  ///< On disk, since they were loaded.
    std::string title_;

    ui::Melt melt_;
    compose::Shot shot_;  ///< Of the frame under way.
    TicClock clock_;
    int tic_ = 0;
    int drawn_changes_ = 0;
    bool stale_ = true;
    bool canvas_intact_ = false;  ///< Nothing was drawn over the last frame.
    bool dialog_shown_ = false;
    bool focused_ = true;
    Ending ending_ = Ending::None;
};

}  // namespace gehenna::frontend
