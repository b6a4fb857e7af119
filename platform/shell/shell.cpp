#include "shell/shell.hpp"

#include "options/shared_options.hpp"
#include "shell/requests.hpp"
#include "shell/screenshot.hpp"

namespace gehenna::shell {
namespace {

constexpr int tics_between_polls = 3;
/// Often enough for what blinks and fades while nothing else moves.
constexpr int tics_between_still_frames = 8;

}  // namespace

Shell::Shell(Stage& stage, const options::GameOptions& options, std::optional<demo::Demo> demo,
             settings::Settings& settings, Diagnostics& diagnostics)
    : stage_(stage),
      options_(options),
      settings_(settings),
      diagnostics_(diagnostics),
      director_(stage, options, diagnostics),
      driver_(stage, director_, settings, diagnostics),
      dialogues_(stage, director_.saves(), settings),
      overlays_(stage) {
    if (options.watch) watch_.emplace(stage.loaded().files);
    director_.open(std::move(demo));
    stage.forget_melt();
    driver_.follow_stage();
    if (options.skip_tics != 0) {
        driver_.transport().seek(options::tics_skipped(options.skip_tics, stage.session()->replay()->length()));
    }
}

void Shell::advance(pacing::Seconds time, const controls::Sticks& sticks) {
    if (melt_.running()) melt_.advance(time.count() * tics_per_second);
    for (int due = clock_.advance(time); due > 0; --due) tick(sticks);

    const bool frozen = away() || melt_.running() || (in_dialogue() && !director_.title().running());
    try {
        driver_.advance(time, in_dialogue() ? controls::Sticks{} : sticks, frozen);
    } catch (const Refusal& refusal) {
        diagnostics_.add(refusal.problem());
        director_.show_title();
        driver_.follow_stage();
        carry_out(dialogues_.open_for(controls::Action::Menu));
        dialogues_.alert("The game cannot go on", refusal.what());
    }
    if (driver_.watching() && stage_.session()->over() && !driver_.transport().handled()) end_demo();

    stage_.report();
    if (overlays_.shows_limits() && !diagnostics_.problems().empty()) stage_.post(diagnostics_.problems().back().what);
    if (sound::System* sound = stage_.sound()) {
        sound->configure(settings_.sound);
        sound->set_paused(away() || driver_.transport().held());
    }
}

void Shell::tick(const controls::Sticks& sticks) {
    ++tic_;
    stale_ |= tic_ % tics_between_still_frames == 0 && focused_;
    dialogues_.tick();
    overlays_.tick();
    if (const std::optional<ui::Input> input = menu_input_.tick(sticks);
        input && in_dialogue() && !dialogues_.capturing()) {
        carry_out(dialogues_.handle(*input));
        stale_ = true;
    }
    if (watch_ && tic_ % tics_between_polls == 0 && watch_->poll()) reload();
}

void Shell::draw(options::Size size) {
    if (stage_.melt_due() && settings_.habits.melt) melt_.start(canvas_);
    stage_.forget_melt();
    if (size != options::Size{canvas_.width(), canvas_.height()}) canvas_ = gfx::Canvas(size.width, size.height);

    const compose::Shot shot = driver_.shot();
    stage_.display().leave_room_for_seek_bar(driver_.watching());
    palette_ = stage_.draw(canvas_, shot, settings_.style);
    overlays_.draw(canvas_, shot, settings_.style.ui);
    if (driver_.watching()) overlays_.draw_seek_bar(canvas_, driver_.transport());
    if (melt_.running()) melt_.draw(canvas_);
    if (in_dialogue()) {
        // A flash that froze with the game would tint the menu.
        palette_ = gfx::with_gamma(stage_.art().graphics().palette(), settings_.style.gamma);
        dialogues_.draw(canvas_);
    }
    if (settings_.video.frame_times) overlays_.frame_times().draw(canvas_, stage_.art());
    stale_ = false;
    drawn_changes_ = stage_.changes();
}

void Shell::carry_out(const ui::Requests& requests) {
    for (const ui::Request& request : requests) {
        if (std::holds_alternative<ui::request::Quit>(request)) ending_ = Ending::Quit;
        attempt(failure_of(request), [&] {
            const std::string reply = shell::carry_out(request, stage_, director_);
            if (!reply.empty()) dialogues_.tell(reply);
        });
    }
}

bool Shell::attempt(std::string_view heading, const std::function<void()>& work) {
    stale_ = true;
    try {
        work();
    } catch (const Refusal& refusal) {
        diagnostics_.add(refusal.problem());
        dialogues_.alert(heading, refusal.what());
        return false;
    }
    dialogues_.follow_stage();
    driver_.follow_stage();
    return true;
}

void Shell::reload() {
    stale_ = true;
    try {
        director_.reload();
    } catch (const Refusal& refusal) {
        diagnostics_.add(refusal.problem());
        return overlays_.set_reload_failure(refusal.what());
    }
    overlays_.set_reload_failure({});
    dialogues_.follow_stage();
    driver_.follow_stage();
    const std::vector<Problem>& problems = diagnostics_.problems();
    const bool warned = !problems.empty() && problems.back().severity == Severity::Warning;
    stage_.post(warned ? "Reloaded, but " + problems.back().what : "Reloaded");
}

void Shell::end_demo() {
    if (!options_.record.empty() && attempt("Not recording", [&] { driver_.take_over(true); })) return;
    if (options_.demo.empty() || in_dialogue()) {
        director_.show_title();
        driver_.follow_stage();
    } else {
        ending_ = Ending::Closed;
    }
}

void Shell::take_screenshot() {
    if (canvas_.bounds().empty()) return;
    attempt("No screenshot", [&] {
        stage_.post("Wrote " + write_screenshot(canvas_, palette_, options_.shot_folder).filename().string());
    });
}

}  // namespace gehenna::shell
