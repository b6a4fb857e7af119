#pragma once

#include <optional>

#include "controls/action.hpp"
#include "frontend/game/presentation.hpp"
#include "frontend/sources/free_camera.hpp"

namespace gehenna::frontend {

/// The controls of the demo on the presentation: pause, step, speed, seek and camera. Its calls need one to be there.
class PlaybackControls {
public:
    PlaybackControls(Presentation& presentation, Diagnostics& diagnostics)
        : presentation_(presentation), diagnostics_(diagnostics) {}

    /// Ignores what is not its own.
    void perform(controls::Action action);
    void seek(int tic);
    void seek_by_hand(int tic);
    /// For the next demo.
    void reset();

    /// Plays one tic.
    void tick();
    /// Gets on with a seek for a moment, so that the window stays alive through a long one.
    void work();

    bool held() const { return held_; }
    bool seeking() const { return target_.has_value(); }
    /// Whether the user has paused or sought, and so would not want the demo's end to close it.
    bool handled() const { return handled_; }
    double speed() const;
    FreeCamera* free_camera() { return free_camera_ ? &*free_camera_ : nullptr; }
    const FreeCamera* free_camera() const { return free_camera_ ? &*free_camera_ : nullptr; }

private:
    /// Where the demo is, or is bound.
    int position() const { return target_.value_or(presentation_.session()->game().tic()); }
    void seek_next_level();
    void seek_previous_level();

    Presentation& presentation_;
    Diagnostics& diagnostics_;
    bool held_ = false;
    bool handled_ = false;
    int doublings_ = 0;  ///< Of the speed.
    std::optional<int> target_;
    std::optional<std::size_t> levels_sought_;  ///< Stop short of the target once this many are known.
    std::optional<FreeCamera> free_camera_;
};

}  // namespace gehenna::frontend
