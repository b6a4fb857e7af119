#pragma once

#include <array>
#include <cstddef>
#include <utility>
#include <vector>

#include "core/ids.hpp"

namespace gehenna {

/// Consecutive ids, for a range-based for.
template <class Id>
struct IdRange {
    int first = 0;
    int count = 0;

    struct Iterator {
        int index;
        constexpr Id operator*() const { return static_cast<Id>(index); }
        constexpr void operator++() { ++index; }
        constexpr bool operator==(const Iterator&) const = default;
    };
    constexpr Iterator begin() const { return {first}; }
    constexpr Iterator end() const { return {first + count}; }
};

/// A vector that only its own kind of id can index.
template <class Id, class T>
struct Table {
    std::vector<T> items;

    T& operator[](Id id) { return items[static_cast<std::size_t>(id)]; }
    const T& operator[](Id id) const { return items[static_cast<std::size_t>(id)]; }

    int size() const { return static_cast<int>(items.size()); }
    bool empty() const { return items.empty(); }
    bool has(Id id) const { return static_cast<std::size_t>(id) < items.size(); }
    IdRange<Id> ids() const { return {0, size()}; }
    void resize(int count, const T& value = {}) { items.resize(count, value); }
    Id add(T item) {
        items.push_back(std::move(item));
        return static_cast<Id>(size() - 1);
    }

    auto begin() { return items.begin(); }
    auto end() { return items.end(); }
    auto begin() const { return items.begin(); }
    auto end() const { return items.end(); }
};

/// One value for each enumerator below `Count`.
template <class Enum, class T, int Count = static_cast<int>(Enum::Count)>
struct EnumArray {
    static constexpr int count = Count;
    std::array<T, count> items{};

    constexpr T& operator[](Enum key) { return items[static_cast<std::size_t>(key)]; }
    constexpr const T& operator[](Enum key) const { return items[static_cast<std::size_t>(key)]; }
    constexpr bool operator==(const EnumArray& other) const { return items == other.items; }

    constexpr auto begin() { return items.begin(); }
    constexpr auto end() { return items.end(); }
    constexpr auto begin() const { return items.begin(); }
    constexpr auto end() const { return items.end(); }
};

/// Every enumerator below `Enum::Count`.
template <class Enum>
inline constexpr IdRange<Enum> every{0, static_cast<int>(Enum::Count)};

}  // namespace gehenna
