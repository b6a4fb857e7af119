#pragma once

#include <functional>
#include <optional>

#include "frontend/sources/command_source.hpp"
#include "frontend/sources/free_camera.hpp"
#include "ui/overlays/seek_bar.hpp"

namespace gehenna::frontend {

/// How the user has chosen to watch a demo.
struct PlaybackControls {
    bool paused = false;
    /// The user has paused or sought, and so would not want the demo's end to close it.
    bool used = false;
    int speed_doublings = 0;
    std::optional<FreeCamera> free_camera;
};

/// A demo that the user watches, with pause, single steps, speed, seeking and a free camera.
class DemoSource final : public CommandSource {
public:
    /// `seeker` must have been made for the session's game.
    DemoSource(Session session, demo::Seeker seeker, Presentation& presentation, const Services& services,
               const PlaybackControls& controls = {});

    Session* session() override { return &session_; }
    std::string_view forbids(Privilege privilege) const override;
    void press(controls::Action action) override;
    void move_mouse(int right, int up, const PlayerInput& input) override;

    compose::Shot shot() const override;
    bool moving() const override;
    bool steered() const override { return controls_.free_camera.has_value(); }
    bool silent() const override { return CommandSource::silent() || controls_.paused; }

    const demo::Demo& demo() const { return seeker_.demo(); }
    const PlaybackControls& controls() const { return controls_; }
    bool over() const { return !seeking() && session_.game().tic() == seeker_.length(); }
    bool seeking() const { return target_.has_value(); }
    ui::Playback progress() const;

    // A seek goes on over the next frames, so that the window stays alive through a long one.
    void seek(int tic);
    void seek_by_hand(int tic);
    /// To `tics_in` after the demo first enters that map. If it never does, it says so and starts from the beginning.
    void seek_map(Name map, int tics_in);

private:
    struct MapSought {
        Name map;
        int tics_in = 0;
    };

    bool stopped() const override;
    double speed() const override;
    void update(Seconds time, const PlayerInput& input) override;
    void run_tic(const PlayerInput& input) override;

    /// Where the demo is, or is bound.
    int position() const { return target_.value_or(session_.game().tic()); }
    void seek_next_level();
    void seek_previous_level();
    void continue_seek();
    void look_for_map(MapSought sought);

    Session session_;
    demo::Seeker seeker_;
    PlaybackControls controls_;
    std::optional<int> target_;
    std::optional<std::size_t> levels_sought_;  ///< Stop short of the target once this many are known.
    std::optional<MapSought> map_sought_;
};

}  // namespace gehenna::frontend
