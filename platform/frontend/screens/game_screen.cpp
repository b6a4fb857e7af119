#include "frontend/screens/game_screen.hpp"

#include "frontend/files/screenshot.hpp"
#include "frontend/game/requests.hpp"
#include "options/shared_options.hpp"

namespace gehenna::frontend {
namespace {

constexpr int tics_between_polls = 3;
/// Often enough for what blinks and fades while nothing else moves.
constexpr int tics_between_still_frames = 8;

}  // namespace

GameScreen::GameScreen(Presentation& presentation, const options::GameOptions& options, std::optional<demo::Demo> demo,
                       settings::Settings& settings, Diagnostics& diagnostics)
    : presentation_(presentation),
      options_(options),
      settings_(settings),
      diagnostics_(diagnostics),
      launcher_(presentation, options, diagnostics),
      driver_(presentation, launcher_, settings, diagnostics),
      dialogs_(presentation, launcher_.saves(), settings),
      overlays_(presentation) {
    if (options.watch) watch_.emplace(presentation.loaded().files);
    launcher_.open(std::move(demo));
    presentation.forget_melt();
    driver_.follow_stage();
    if (options.skip_tics != 0) {
        driver_.transport().seek(options::tics_skipped(options.skip_tics, presentation.session()->replay()->length()));
    }
}

void GameScreen::advance(Seconds time, const controls::Sticks& sticks) {
    if (melt_.running()) melt_.advance(time.count() * tics_per_second);
    for (int due = clock_.advance(time); due > 0; --due) tick(sticks);

    const bool frozen = away() || melt_.running() || (in_dialog() && !launcher_.title().running());
    try {
        driver_.advance(time, in_dialog() ? controls::Sticks{} : sticks, frozen);
    } catch (const Refusal& refusal) {
        diagnostics_.add(refusal.problem());
        launcher_.show_title();
        driver_.follow_stage();
        carry_out(dialogs_.open_for(controls::Action::Menu));
        dialogs_.alert("The game cannot go on", refusal.what());
    }
    if (driver_.watching() && presentation_.session()->over() && !driver_.transport().handled()) end_demo();

    presentation_.report();
    if (overlays_.shows_limits() && !diagnostics_.problems().empty())
        presentation_.post(diagnostics_.problems().back().what);
    if (sound::System* sound = presentation_.sound()) {
        sound->configure(settings_.sound);
        sound->set_paused(away() || driver_.transport().held());
    }
}

void GameScreen::tick(const controls::Sticks& sticks) {
    ++tic_;
    stale_ |= tic_ % tics_between_still_frames == 0 && focused_;
    dialogs_.tick();
    overlays_.tick();
    if (const std::optional<ui::Input> input = menu_input_.tick(sticks);
        input && in_dialog() && !dialogs_.capturing()) {
        carry_out(dialogs_.handle(*input));
        stale_ = true;
    }
    if (watch_ && tic_ % tics_between_polls == 0 && watch_->poll()) reload();
}

void GameScreen::draw(options::Size size) {
    if (presentation_.melt_due() && settings_.habits.melt) melt_.start(canvas_);
    presentation_.forget_melt();
    if (size != options::Size{canvas_.width(), canvas_.height()}) canvas_ = gfx::Canvas(size.width, size.height);

    const compose::Shot shot = driver_.shot();
    presentation_.display().leave_room_for_seek_bar(driver_.watching());
    palette_ = presentation_.draw(canvas_, shot, settings_.style);
    overlays_.draw(canvas_, shot, settings_.style.ui);
    if (driver_.watching()) overlays_.draw_seek_bar(canvas_, driver_.transport());
    if (melt_.running()) melt_.draw(canvas_);
    if (in_dialog()) {
        // A flash that froze with the game would tint the menu.
        palette_ = gfx::with_gamma(presentation_.art().graphics().palette(), settings_.style.gamma);
        dialogs_.draw(canvas_);
    }
    if (settings_.video.frame_times) overlays_.frame_times().draw(canvas_, presentation_.art());
    stale_ = false;
    drawn_changes_ = presentation_.changes();
}

void GameScreen::carry_out(const ui::Requests& requests) {
    for (const ui::Request& request : requests) {
        if (std::holds_alternative<ui::request::Quit>(request)) ending_ = Ending::Quit;
        attempt(failure_of(request), [&] {
            const std::string reply = frontend::carry_out(request, presentation_, launcher_);
            if (!reply.empty()) dialogs_.tell(reply);
        });
    }
}

bool GameScreen::attempt(std::string_view heading, const std::function<void()>& work) {
    stale_ = true;
    try {
        work();
    } catch (const Refusal& refusal) {
        diagnostics_.add(refusal.problem());
        dialogs_.alert(heading, refusal.what());
        return false;
    }
    dialogs_.follow_stage();
    driver_.follow_stage();
    return true;
}

void GameScreen::reload() {
    stale_ = true;
    try {
        launcher_.reload();
    } catch (const Refusal& refusal) {
        diagnostics_.add(refusal.problem());
        return overlays_.set_reload_failure(refusal.what());
    }
    overlays_.set_reload_failure({});
    dialogs_.follow_stage();
    driver_.follow_stage();
    const std::vector<Problem>& problems = diagnostics_.problems();
    const bool warned = !problems.empty() && problems.back().severity == Severity::Warning;
    presentation_.post(warned ? "Reloaded, but " + problems.back().what : "Reloaded");
}

void GameScreen::end_demo() {
    if (!options_.record.empty() && attempt("Not recording", [&] { driver_.take_over(true); })) return;
    if (options_.demo.empty() || in_dialog()) {
        launcher_.show_title();
        driver_.follow_stage();
    } else {
        ending_ = Ending::Closed;
    }
}

void GameScreen::take_screenshot() {
    if (canvas_.bounds().empty()) return;
    attempt("No screenshot", [&] {
        presentation_.post("Wrote " + write_screenshot(canvas_, palette_, options_.shot_folder).filename().string());
    });
}

}  // namespace gehenna::frontend
