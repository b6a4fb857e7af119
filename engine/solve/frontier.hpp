#pragma once

#include <algorithm>
#include <vector>

namespace gehenna::solve {

/// The queue of a search for shortest paths. It keeps its memory from one search to the next.
template <class Node>
class Frontier {
public:
    struct Entry {
        float cost;
        Node node;

        bool operator<(const Entry& other) const { return cost > other.cost; }
    };

    void clear() { heap_.clear(); }
    bool empty() const { return heap_.empty(); }
    void push(float cost, Node node) {
        heap_.push_back({cost, node});
        std::push_heap(heap_.begin(), heap_.end());
    }
    /// The cheapest.
    Entry pop() {
        std::pop_heap(heap_.begin(), heap_.end());
        const Entry entry = heap_.back();
        heap_.pop_back();
        return entry;
    }

private:
    std::vector<Entry> heap_;
};

}  // namespace gehenna::solve
