#include "frontend/sources/playback_controls.hpp"

#include <algorithm>
#include <cmath>

#include "frontend/timing/clock.hpp"

namespace gehenna::frontend {
namespace {

constexpr int skipped_at_once = 5_seconds;
constexpr int slowest_doublings = -3, fastest_doublings = 5;
constexpr Seconds longest_without_a_frame{0.05};
/// Within this much of a level's start, going back means the level before.
constexpr int just_begun = 2_seconds;

}  // namespace

void PlaybackControls::perform(controls::Action action) {
    using controls::Action;
    switch (action) {
    case Action::Hold:
    case Action::Pause:
        held_ = !held_;
        handled_ = true;
        break;
    case Action::StepForward:
        held_ = true;
        seek_by_hand(position() + 1);
        break;
    case Action::StepBack:
        held_ = true;
        seek_by_hand(position() - 1);
        break;
    case Action::SeekForward: seek_by_hand(position() + skipped_at_once); break;
    case Action::SeekBack:
    case Action::Rewind: seek_by_hand(position() - skipped_at_once); break;
    case Action::NextLevel: seek_next_level(); break;
    case Action::PreviousLevel: seek_previous_level(); break;
    case Action::Faster: doublings_ = std::min(doublings_ + 1, fastest_doublings); break;
    case Action::Slower: doublings_ = std::max(doublings_ - 1, slowest_doublings); break;
    case Action::NextPlayer:
        presentation_.session()->watch_next_player();
        free_camera_.reset();
        presentation_.jumped();
        presentation_.post("Player " + std::to_string(presentation_.session()->player() + 1));
        break;
    case Action::FreeCamera:
        free_camera_ = free_camera_ ? std::nullopt : std::optional(FreeCamera(presentation_.player().camera));
        presentation_.post(free_camera_ ? "Free camera" : "The player's view");
        break;
    default: break;
    }
}

void PlaybackControls::seek(int tic) {
    target_ = std::clamp(tic, 0, presentation_.session()->replay()->length());
    levels_sought_.reset();
}

void PlaybackControls::seek_by_hand(int tic) {
    handled_ = true;
    seek(tic);
}

void PlaybackControls::seek_next_level() {
    const demo::Replay& replay = *presentation_.session()->replay();
    const std::vector<int>& starts = replay.level_starts();
    const auto next = std::upper_bound(starts.begin(), starts.end(), position());
    seek_by_hand(next == starts.end() ? replay.length() : *next);
    if (next == starts.end()) levels_sought_ = starts.size() + 1;
}

void PlaybackControls::seek_previous_level() {
    const std::vector<int>& starts = presentation_.session()->replay()->level_starts();
    seek_by_hand(*(std::upper_bound(starts.begin(), starts.end(), std::max(0, position() - just_begun)) - 1));
}

void PlaybackControls::reset() {
    held_ = handled_ = false;
    doublings_ = 0;
    target_.reset();
    free_camera_.reset();
}

void PlaybackControls::tick() {
    Session& session = *presentation_.session();
    const int level_loads = presentation_.scenes().scene().level_loads;
    session.approach(session.game().tic() + 1, diagnostics_);
    presentation_.stepped();
    if (presentation_.scenes().scene().level_loads != level_loads) free_camera_.reset();
    if (doublings_ > 0) presentation_.forget_melt();
}

void PlaybackControls::work() {
    if (!target_) return;
    Session& session = *presentation_.session();
    const Name map = session.game().map()->name;
    const Stopwatch stopwatch;
    while (target_ && stopwatch.elapsed() < longest_without_a_frame) {
        const bool further = session.approach(*target_, diagnostics_);
        if (!further || levels_sought_ == session.replay()->level_starts().size()) target_.reset();
    }
    if (session.game().map()->name != map) free_camera_.reset();
    presentation_.jumped();
}

double PlaybackControls::speed() const {
    return std::exp2(doublings_);
}

}  // namespace gehenna::frontend
