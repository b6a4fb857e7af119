#include "gfx/shares.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "core/workers.hpp"

namespace gehenna::gfx {
namespace {

TEST_CASE("a thread works through its own share, and then takes from the far end of another's") {
    Shares shares;
    shares.deal(7, 2);
    std::vector<int> claimed;
    for (const int thread : {0, 1, 1, 1, 1, 1, 0}) claimed.push_back(shares.claim(thread));
    CHECK(claimed == std::vector{0, 3, 4, 5, 6, 2, 1});
}

TEST_CASE("each band is claimed once, even by more threads than there are bands") {
    Workers workers(5);
    Shares shares;
    for (int bands = 0; bands < 200; ++bands) {
        std::vector<std::atomic<int>> claims(bands);
        shares.deal(bands, workers.threads());
        workers.run(bands, [&](int /*task*/, int thread) { ++claims[shares.claim(thread)]; });
        CHECK(std::count(claims.begin(), claims.end(), 1) == bands);
    }
}

}  // namespace
}  // namespace gehenna::gfx
