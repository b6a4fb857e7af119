#include "frontend/sources/demo_source.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gehenna::frontend {
namespace {

constexpr int skipped_at_once = 5_seconds;
constexpr int slowest_doublings = -3, fastest_doublings = 5;
constexpr Seconds longest_without_a_frame{0.05};
/// Within this much of a level's start, going back means the level before.
constexpr int just_begun = 2_seconds;

}  // namespace

DemoSource::DemoSource(Session session, demo::Seeker seeker, Presentation& presentation, const Services& services,
                       const PlaybackControls& controls)
    : CommandSource(presentation, services),
      session_(std::move(session)),
      seeker_(std::move(seeker)),
      controls_(controls) {}

std::string_view DemoSource::forbids(Privilege privilege) const {
    return privilege == Privilege::Cheat || privilege == Privilege::Save ? "Not while watching a demo" : "";
}

void DemoSource::press(controls::Action action) {
    using controls::Action;
    switch (action) {
    case Action::PauseDemo:
    case Action::Pause:
        controls_.paused = !controls_.paused;
        controls_.used = true;
        break;
    case Action::StepForward:
    case Action::StepBack:
        controls_.paused = true;
        seek_by_hand(position() + (action == Action::StepForward ? 1 : -1));
        break;
    case Action::SeekForward: seek_by_hand(position() + skipped_at_once); break;
    case Action::SeekBack:
    case Action::Rewind: seek_by_hand(position() - skipped_at_once); break;
    case Action::NextLevel: seek_next_level(); break;
    case Action::PreviousLevel: seek_previous_level(); break;
    case Action::Faster: controls_.speed_doublings = std::min(controls_.speed_doublings + 1, fastest_doublings); break;
    case Action::Slower: controls_.speed_doublings = std::max(controls_.speed_doublings - 1, slowest_doublings); break;
    case Action::NextPlayer:
        session_.watch_next_player();
        controls_.free_camera.reset();
        presentation().jumped(session_);
        presentation().post("Player " + std::to_string(session_.player() + 1));
        break;
    case Action::FreeCamera:
        controls_.free_camera = steered() ? std::nullopt : std::optional(FreeCamera(presentation().player().camera));
        presentation().post(steered() ? "Free camera on" : "Free camera off");
        break;
    default: break;
    }
}

void DemoSource::move_mouse(int right, int up, const PlayerInput& /*input*/) {
    if (controls_.free_camera) controls_.free_camera->turn(right, up, settings().input);
}

compose::Shot DemoSource::shot() const {
    compose::Shot shot = controls_.paused ? compose::Shot{} : CommandSource::shot();
    if (controls_.free_camera) shot.camera = controls_.free_camera->camera();
    return shot;
}

bool DemoSource::moving() const {
    return seeking() || CommandSource::moving() || (steered() && !CommandSource::stopped());
}

ui::Playback DemoSource::progress() const {
    return {.tic = session_.game().tic(),
            .length = seeker_.length(),
            .level_starts = seeker_.level_starts(),
            .speed = speed(),
            .paused = controls_.paused || over(),
            .caption = steered() ? "free camera" : ""};
}

void DemoSource::seek(int tic) {
    target_ = std::clamp(tic, 0, seeker_.length());
    levels_sought_.reset();
    map_sought_.reset();
}

void DemoSource::seek_by_hand(int tic) {
    controls_.used = true;
    seek(tic);
}

void DemoSource::seek_map(Name map, int tics_in) {
    seek(seeker_.length());
    map_sought_ = {map, tics_in};
    look_for_map({map, tics_in});
}

void DemoSource::look_for_map(MapSought sought) {
    if (session_.game().map()->name == sought.map) {
        seek(session_.game().tic() + sought.tics_in);
    } else if (session_.game().tic() == seeker_.length()) {
        diagnostics().warn(demo().place, "it never enters " + sought.map.text(), "playing it from the start");
        presentation().post("The demo never enters " + sought.map.text());
        seek(0);
    }
}

void DemoSource::seek_next_level() {
    const std::vector<int>& starts = seeker_.level_starts();
    const auto next = std::upper_bound(starts.begin(), starts.end(), position());
    seek_by_hand(next == starts.end() ? seeker_.length() : *next);
    if (next == starts.end()) levels_sought_ = starts.size() + 1;
}

void DemoSource::seek_previous_level() {
    const std::vector<int>& starts = seeker_.level_starts();
    seek_by_hand(*(std::upper_bound(starts.begin(), starts.end(), std::max(0, position() - just_begun)) - 1));
}

void DemoSource::continue_seek() {
    const Name map = session_.game().map()->name;
    for (const Stopwatch stopwatch; target_ && stopwatch.elapsed() < longest_without_a_frame;) {
        const bool further = session_.approach(seeker_, *target_, diagnostics());
        if (!further || levels_sought_ == seeker_.level_starts().size()) target_.reset();
        if (map_sought_) look_for_map(*map_sought_);
    }
    if (session_.game().map()->name != map) controls_.free_camera.reset();
    presentation().jumped(session_);
}

bool DemoSource::stopped() const {
    return CommandSource::stopped() || controls_.paused || seeking() || over();
}

double DemoSource::speed() const {
    return std::exp2(controls_.speed_doublings);
}

void DemoSource::update(Seconds time, const PlayerInput& input) {
    if (controls_.free_camera)
        controls_.free_camera->fly(TicClock::tics_in(time), input.actions, input.sticks, settings().input);
    if (seeking()) continue_seek();
}

void DemoSource::run_tic(const PlayerInput& /*input*/) {
    const int level_loads = presentation().scene().level_loads;
    session_.approach(seeker_, session_.game().tic() + 1, diagnostics());
    presentation().stepped(session_);
    if (presentation().scene().level_loads != level_loads) controls_.free_camera.reset();
    if (speed() > 1) presentation().forget_melt();
}

}  // namespace gehenna::frontend
