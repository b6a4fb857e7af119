#include "frontend/sources/command_source.hpp"

namespace gehenna::frontend {

void CommandSource::advance(Seconds time, PlayerInput& input, Distractions distractions) {
    distractions_ = distractions;
    update(time, input);
    if (!live()) input.actions.forget_taps();
    if (stopped()) {
        for (int due = hud_clock_.advance(time); due > 0; --due) presentation_.wait();
        return;
    }
    for (int due = game_clock_.advance(time, speed()); due > 0 && !stopped(); --due) {
        run_tic(input);
        input.actions.forget_taps();
    }
}

compose::Shot CommandSource::shot() const {
    return {.share = settings().video.frame_cap == tics_per_second ? 1_units : game_clock_.share()};
}

bool CommandSource::moving() const {
    return presentation_.shows_game() && !stopped() && !presentation_.scene().paused;
}

bool CommandSource::stopped() const {
    return distractions_.menu || distractions_.melt || distractions_.lost_focus || presentation_.melt_due();
}

}  // namespace gehenna::frontend
