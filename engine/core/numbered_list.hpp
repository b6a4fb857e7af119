#pragma once

#include <algorithm>
#include <vector>

// Lists that are kept in order of their items' `number`, as actors are.

namespace gehenna {

/// Where the item of that number is, or would be.
template <class List>
auto place_in(List& list, int number) {
    return std::partition_point(list.begin(), list.end(), [&](const auto& item) { return item.number < number; });
}

/// Null if there is none.
auto* find_numbered(auto& list, int number) {
    const auto place = place_in(list, number);
    return place != list.end() && place->number == number ? &*place : nullptr;
}

/// Adds it if there is none.
template <class Item>
Item& numbered(std::vector<Item>& list, int number) {
    const auto place = place_in(list, number);
    return place != list.end() && place->number == number ? *place : *list.insert(place, Item{.number = number});
}

/// Calls `visit(a, b)` for each number in either list, with null for the side that lacks it.
template <class Item, class Visit>
void pair_by_number(const std::vector<Item>& left, const std::vector<Item>& right, Visit visit) {
    auto a = left.begin();
    auto b = right.begin();
    while (a != left.end() || b != right.end()) {
        const bool in_left = a != left.end() && (b == right.end() || a->number <= b->number);
        const bool in_right = b != right.end() && (a == left.end() || b->number <= a->number);
        visit(in_left ? &*a++ : nullptr, in_right ? &*b++ : nullptr);
    }
}

}  // namespace gehenna
