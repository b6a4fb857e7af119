#include "demo/playback.hpp"

#include "demo/replay.hpp"

namespace gehenna::demotool {

Playback::Playback(const LoadedDemo& loaded_demo, Diagnostics& diagnostics)
    : demo_(loaded_demo.demo),
      diagnostics_(diagnostics),
      game_(loaded_demo.content, loaded_demo.chosen.setup, diagnostics) {}

bool Playback::step() {
    try {
        if (stopped_by_ || !demo::step(game_, demo_, diagnostics_)) return false;
        outcome_.watch(game_);
        return true;
    } catch (const Refusal& refusal) {
        stopped_by_ = refusal.problem();
        return false;
    }
}

const Observation* Playback::next() {
    if (!step()) return nullptr;
    demo::observe(game_, observation_);
    return &observation_;
}

}  // namespace gehenna::demotool
