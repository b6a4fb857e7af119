#include <doctest/doctest.h>

#include "frontend/timing/dynamic_scale.hpp"
#include "frontend/timing/histogram.hpp"
#include "frontend/timing/tic_clock.hpp"

namespace gehenna::frontend {
namespace {

TEST_CASE("there are 35 tics a second at any frame rate, and more at a higher speed") {
    for (const int rate : {20, 60, 144, 1000}) {
        TicClock plain;
        TicClock fast;
        int tics = 0;
        int fast_tics = 0;
        for (int frame = 0; frame <= 10 * rate; ++frame) {
            const Seconds time(frame == 0 ? 0.001 : 1.0 / rate);
            tics += plain.advance(time);
            fast_tics += fast.advance(time, 4);
        }
        CHECK(tics == 350);
        CHECK(fast_tics == 1400);
    }
}

TEST_CASE("the game does not rush to make up for a stall") {
    CHECK(TicClock().advance(Seconds(60)) < 10);
}

TEST_CASE("the 99th percentile shows two slow frames in a hundred, but not one") {
    Histogram times;
    for (int frame = 0; frame < 99; ++frame) times.add(Seconds(0.002));
    times.add(Seconds(0.1));
    CHECK(times.percentile(99) / Seconds(0.002) == doctest::Approx(1).epsilon(0.01));
    CHECK(times.mean().count() == doctest::Approx(0.00298));
    times.add(Seconds(0.1));
    CHECK(times.percentile(99) / Seconds(0.1) == doctest::Approx(1).epsilon(0.01));
}

TEST_CASE("dynamic resolution settles where the target is held, and comes back when the load goes") {
    DynamicScale scale;
    const auto run = [&](Seconds full_size) {
        Seconds cost{};
        for (int frame = 0; frame < 1000; ++frame) {
            cost = full_size * scale.percent() * scale.percent() / 10000;
            scale.add_frame(cost, 100);
        }
        return cost.count();
    };
    const double held = run(Seconds(0.04));
    CHECK(held <= 0.01);
    CHECK(held >= 0.005);
    const int settled = scale.percent();
    run(Seconds(0.04));
    CHECK(scale.percent() == settled);
    run(Seconds(0.001));
    CHECK(scale.percent() == 100);
}

}  // namespace
}  // namespace gehenna::frontend
