#include "frontend/game/driver.hpp"

#include "frontend/game/shortcuts.hpp"

namespace gehenna::frontend {
namespace {

/// While the key is held, the game goes back a second in this many tics.
constexpr int tics_between_rewinds = 8;

}  // namespace

Driver::Driver(Presentation& presentation, GameLauncher& launcher, const settings::Settings& settings,
               Diagnostics& diagnostics)
    : presentation_(presentation),
      launcher_(launcher),
      settings_(settings),
      diagnostics_(diagnostics),
      transport_(presentation, diagnostics) {}

void Driver::press(controls::Control control, controls::Action action) {
    using controls::Action;
    actions_.press(control, action);
    if (presentation_.live() && action == Action::Pause) pilot_.toggle_pause();
    if (!watching()) return;
    if (action == Action::TakeOver || action == Action::RecordOn) {
        take_over(action == Action::RecordOn);
    } else {
        transport_.perform(action);
    }
}

void Driver::take_over(bool record) {
    launcher_.take_over(record);
    transport_.reset();
}

void Driver::move_mouse(int right, int up) {
    if (!steers()) return;
    if (FreeCamera* camera = transport_.free_camera()) {
        camera->turn(right, settings_.feel);
    } else if (!stopped()) {
        pilot_.steering().move_mouse(right, up, actions_, settings_.feel);
    }
}

void Driver::advance(Seconds time, const controls::Sticks& sticks, bool frozen) {
    frozen_ = frozen;
    const double tics = std::min(time, TicClock::longest_caught_up).count() * tics_per_second;
    steer_automap(tics, actions_, presentation_);
    if (FreeCamera* camera = transport_.free_camera()) camera->fly(tics, actions_, sticks, settings_.feel);
    if (watching()) transport_.work();
    if (!presentation_.live()) actions_.forget_taps();

    if (stopped()) {
        for (int due = waiting_clock_.advance(time); due > 0; --due) presentation_.wait();
        return;
    }
    for (int due = game_clock_.advance(time, transport_.speed()); due > 0 && !stopped(); --due) run_tic(sticks);
}

compose::Shot Driver::shot() const {
    const bool smooth = settings_.video.frame_cap != tics_per_second && !transport_.held();
    compose::Shot shot{.share = smooth ? game_clock_.share() : 1_units};
    if (const FreeCamera* camera = transport_.free_camera()) {
        shot.camera = camera->camera();
    } else if (presentation_.live()) {
        shot.camera = pilot_.camera(presentation_.scenes(), presentation_.session()->player(), shot.share);
    }
    return shot;
}

bool Driver::moving() const {
    if (!presentation_.session()) return false;
    if (transport_.seeking() || (!frozen_ && transport_.free_camera())) return true;
    return actions_.any_held() || !(stopped() || presentation_.scenes().scene().paused);
}

bool Driver::steers() const {
    return transport_.free_camera() || (presentation_.live() && !presentation_.scenes().scene().paused);
}

void Driver::follow_stage() {
    if (std::exchange(openings_, presentation_.openings()) == presentation_.openings() && !launcher_.title().running())
        return;
    transport_.reset();
    pilot_ = {};
    actions_.forget_taps();
}

bool Driver::stopped() const {
    if (frozen_ || (presentation_.melt_due() && settings_.habits.melt)) return true;
    return watching() && (transport_.held() || transport_.seeking() || presentation_.session()->over());
}

void Driver::run_tic(const controls::Sticks& sticks) {
    if (launcher_.title().running()) {
        launcher_.title().tick();
    } else if (!presentation_.live()) {
        transport_.tick();
    } else if (actions_.held(controls::Action::Rewind)) {
        rewind(*presentation_.session());
    } else {
        play_tic(*presentation_.session(), sticks);
    }
    actions_.forget_taps();
}

void Driver::play_tic(Session& session, const controls::Sticks& sticks) {
    pilot_.steering().set_coarse_turns(session.recorder() && session.recorder()->coarse_turns());
    session.set_rewind_reach(settings_.habits.rewind_seconds * tics_per_second);
    session.play(pilot_.take_command(actions_, sticks, settings_.feel, presentation_.player()), diagnostics_);
    presentation_.stepped();
    if (settings_.habits.autosave) launcher_.autosave();
}

void Driver::rewind(Session& session) {
    if (actions_.tapped(controls::Action::Rewind)) tics_rewinding_ = 0;
    if (tics_rewinding_++ % tics_between_rewinds != 0) return presentation_.wait();
    const bool went_back = session.rewind();
    pilot_ = {};
    presentation_.jumped();
    presentation_.post(went_back ? "Rewinding" : "Cannot rewind further");
}

}  // namespace gehenna::frontend
