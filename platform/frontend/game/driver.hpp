#pragma once

#include "frontend/game/launcher.hpp"
#include "frontend/sources/local_player.hpp"
#include "frontend/sources/playback_controls.hpp"
#include "frontend/timing/tic_clock.hpp"
#include "options/settings/settings.hpp"

namespace gehenna::frontend {

/// Keeps whatever is on the presentation going in real time, as the hands direct it.
class Driver {
public:
    /// All must outlive it.
    Driver(Presentation& presentation, GameLauncher& launcher, const settings::Settings& settings,
           Diagnostics& diagnostics);

    /// Call it whenever something else may have been put on the presentation.
    void follow_stage();
    /// Whether a demo that the user chose is on, as against one of the title's.
    bool watching() const { return presentation_.session() && !presentation_.live() && !launcher_.title().running(); }
    PlaybackControls& transport() { return transport_; }
    const PlaybackControls& transport() const { return transport_; }

    /// Throws `Refusal` if it cannot be recorded.
    void take_over(bool record);

    /// Throws `Refusal` as `take_over` does.
    void press(controls::Control control, controls::Action action);
    void release(controls::Control control) { actions_.release(control); }
    void release_all() { actions_ = {}; }
    void move_mouse(int right, int up);

    /// Lets time pass. While `frozen`, no tic runs. Throws `Refusal` if the game cannot go on.
    void advance(Seconds time, const controls::Sticks& sticks, bool frozen);

    /// The picture for this instant.
    compose::Shot shot() const;
    /// Whether it may differ from one frame to the next.
    bool moving() const;
    /// Whether the mouse steers something.
    bool steers() const;

private:
    bool stopped() const;
    void run_tic(const controls::Sticks& sticks);
    void play_tic(Session& session, const controls::Sticks& sticks);
    void rewind(Session& session);

    Presentation& presentation_;
    GameLauncher& launcher_;
    const settings::Settings& settings_;
    Diagnostics& diagnostics_;

    controls::HeldActions actions_;
    LocalPlayer pilot_;
    PlaybackControls transport_;
    TicClock game_clock_, waiting_clock_;
    bool frozen_ = false;
    int openings_ = 0;
    int tics_rewinding_ = 0;
};

}  // namespace gehenna::frontend
