#pragma once

#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "core/ids.hpp"

namespace gehenna {

/// A short list for each id, all in one block of memory.
template <class Id, class T>
class Lists {
public:
    Lists() = default;
    /// Each list keeps the order that its entries have here.
    Lists(int count, const std::vector<std::pair<Id, T>>& entries) : starts_(count + 1), items_(entries.size()) {
        for (const auto& entry : entries) ++starts_[index_of(entry.first) + 1];
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        std::vector<int> ends = starts_;
        for (const auto& entry : entries) items_[ends[index_of(entry.first)]++] = entry.second;
    }

    std::span<const T> operator[](Id id) const {
        return {items_.data() + starts_[index_of(id)], items_.data() + starts_[index_of(id) + 1]};
    }

private:
    std::vector<int> starts_;
    std::vector<T> items_;
};

}  // namespace gehenna
