#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "compose/composer.hpp"
#include "frontend/timing/histogram.hpp"
#include "options/game_options.hpp"
#include "sdl/inputs.hpp"
#include "sdl/speaker.hpp"

namespace gehenna::frontend {

/// The pictures and sound of a batch run, in a window or nowhere: a frame for each tic.
class TimedemoScreen {
public:
    /// The options and diagnostics must outlive it.
    TimedemoScreen(const options::GameOptions& options, const game::Game& game, Diagnostics& diagnostics);

    /// Call after each step. The frame of the step before may still be under way.
    void take(const game::Game& game);
    void start_frame();
    void finish_frame();

    /// Whether someone closed the window or pressed Escape.
    bool abandoned();
    const Histogram& times() const { return times_; }
    /// Notes what was found wrong on the way.
    void report();

private:
    bool wants_shot() const { return std::binary_search(options_.shots.begin(), options_.shots.end(), tic_); }
    bool wants_frame();

    const options::GameOptions& options_;
    Diagnostics& diagnostics_;
    int viewer_;
    const compose::Style style_;
    compose::SceneHistory scenes_;
    std::vector<scene::Event> events_;
    gfx::Canvas canvas_;
    Workers workers_;
    compose::Composer composer_;

    std::optional<sdl::Window> window_;
    std::optional<sdl::Inputs> inputs_;
    std::optional<sound::System> sound_;
    std::optional<sdl::Speaker> speaker_;
    std::array<float, 2 * sound::default_sample_rate / tics_per_second> samples_{};

    int tic_;
    bool drawing_ = false;
    Stopwatch since_frame_;
    Histogram times_;
};

}  // namespace gehenna::frontend
