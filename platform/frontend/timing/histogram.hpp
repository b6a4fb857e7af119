#pragma once

#include <array>

#include "frontend/timing/clock.hpp"

namespace gehenna::frontend {

/// How long frames took, in constant memory however many there are.
class Histogram {
public:
    void add(Seconds time);

    int count() const { return count_; }
    Seconds total() const { return total_; }
    Seconds mean() const { return count_ == 0 ? Seconds{} : total_ / count_; }
    /// The time that `percent` of the frames kept within, to 1%.
    Seconds percentile(int percent) const;

private:
    std::array<int, 2048> counts_{};  ///< Each for times 1% longer than the last.
    int count_ = 0;
    Seconds total_{};
};

}  // namespace gehenna::frontend
