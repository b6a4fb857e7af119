#include "frontend/timing/histogram.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace gehenna::frontend {
namespace {

constexpr Seconds shortest_told{1e-6};
constexpr double bucket_ratio = 1.01;

}  // namespace

void Histogram::add(Seconds time) {
    const double bucket = std::ceil(std::log(std::max(time / shortest_told, 1.0)) / std::log(bucket_ratio));
    ++counts_[std::min(static_cast<std::size_t>(bucket), counts_.size() - 1)];
    ++count_;
    total_ += time;
}

Seconds Histogram::percentile(int percent) const {
    std::int64_t within = 0;
    for (std::size_t bucket = 0; count_ > 0 && bucket < counts_.size(); ++bucket) {
        within += counts_[bucket];
        if (within * 100 >= std::int64_t{count_} * percent) return shortest_told * std::pow(bucket_ratio, bucket);
    }
    return {};
}

}  // namespace gehenna::frontend
