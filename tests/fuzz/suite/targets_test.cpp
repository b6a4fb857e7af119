#include "fuzzing/targets.hpp"

#include <doctest/doctest.h>

#include <random>

#include "core/diagnostics.hpp"

namespace gehenna::fuzzing {
namespace {

void run_or_refuse(const Target& target, ByteView input) {
    try {
        target.run(input);
    } catch (const Refusal& refusal) {
        CHECK_FALSE(refusal.problem().what.empty());
    }
}

TEST_CASE("every fuzzer's seeds play, and are played or refused once damaged") {
    std::mt19937 random(1);
    for (const Target& target : all_targets()) {
        INFO(std::string(target.name));
        for (const Bytes& seed : target.seeds()) {
            CHECK_NOTHROW(target.run(seed));
            for (int round = 0; round < 8; ++round) {
                Bytes damaged = seed;
                damaged[random() % damaged.size()] = static_cast<std::uint8_t>(random());
                if (round % 4 == 0) damaged.resize(random() % damaged.size());
                CHECK_NOTHROW(run_or_refuse(target, damaged));
            }
        }
    }
}

}  // namespace
}  // namespace gehenna::fuzzing
