#pragma once

#include <cstdint>
#include <random>

namespace gehenna::solve {

/// The solver's own random numbers, which have nothing to do with the game's.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : generator_(seed) {}

    double between(double low, double high) {
        return low + (high - low) * (static_cast<double>(generator_()) * 0x1p-32);
    }
    int between(int low, int high) { return low + static_cast<int>(generator_() % (high - low + 1)); }
    /// Into a list of that size.
    std::size_t index(std::size_t size) { return generator_() % size; }
    bool chance(double share) { return between(0.0, 1.0) < share; }

private:
    std::mt19937 generator_;
};

}  // namespace gehenna::solve
