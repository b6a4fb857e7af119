#include "demo/playback.hpp"

namespace gehenna::demotool {

Playback::Playback(const LoadedDemo& loaded_demo, Diagnostics& diagnostics)
    : demo_(loaded_demo.demo),
      diagnostics_(diagnostics),
      game_(loaded_demo.content, loaded_demo.chosen.setup, diagnostics) {}

bool Playback::step() {
    if (stopped_by_ || game_.tic() >= std::ssize(demo_.tics)) return false;
    try {
        game_.step(demo_.tics[game_.tic()], diagnostics_);
    } catch (const Refusal& refusal) {
        stopped_by_ = refusal.problem();
    }
    return !stopped_by_;
}

const Observation* Playback::next() {
    if (!step()) return nullptr;
    demo::observe(game_, observation_);
    return &observation_;
}

}  // namespace gehenna::demotool
