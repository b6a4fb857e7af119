#pragma once

#include <array>
#include <cstdio>
#include <optional>

#include "frontend/game/presentation.hpp"
#include "frontend/loop/screen.hpp"
#include "frontend/sources/session.hpp"
#include "frontend/timing/histogram.hpp"

namespace gehenna::frontend {

/// -timedemo, -fastdemo, -nodraw and -shots: a demo played as fast as it goes, with a frame for each tic or for some.
/// It ends by printing the rate.
class TimedemoScreen final : public Screen {
public:
    /// Throws `Refusal`.
    TimedemoScreen(Loaded loaded, demo::Demo demo, const Services& services);

    ScreenState state() const override;
    void handle(const controls::Event& event) override;
    void advance(Seconds time, const controls::Sticks& sticks) override;
    void start_frame(options::Size size) override;
    Frame finish_frame() override;
    std::unique_ptr<Screen> leave() override;

private:
    void step();
    bool wants_shot() const;
    bool wants_frame() const;

    Services services_;
    std::FILE* messages_;  ///< Standard output, unless the trace goes there.
    demo::Demo demo_;
    Session session_;
    std::optional<Presentation> presentation_;  ///< None with -nodraw.
    gfx::Canvas canvas_;
    std::array<float, 2 * sound::default_sample_rate / tics_per_second> samples_{};

    int first_tic_ = 0;
    bool finished_ = false;
    bool tic_drawn_ = true;        ///< Whether the tic last played has had its frame.
    std::optional<int> shot_tic_;  ///< Of the frame under way, if that is one of -shots.
    std::optional<Stopwatch> since_start_;
    Stopwatch since_frame_;
    Histogram frame_times_;
};

}  // namespace gehenna::frontend
