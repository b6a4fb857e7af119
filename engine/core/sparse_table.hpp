#pragma once

#include <algorithm>
#include <vector>

#include "core/fields.hpp"

namespace gehenna {

/// A value for every id, where most are the default and take no room.
template <class Id, class T>
struct SparseTable {
    struct Entry {
        Id id{};
        T value;

        GEHENNA_FIELDS(id, value)
    };

    static constexpr T usual{};

    std::vector<Entry> entries;  ///< By rising id.

    bool empty() const { return entries.empty(); }

    /// Null if it has no entry.
    const T* find(Id id) const {
        const auto found = std::lower_bound(entries.begin(), entries.end(), id, is_before);
        return found != entries.end() && found->id == id ? &found->value : nullptr;
    }

    const T& operator[](Id id) const {
        const T* found = find(id);
        return found != nullptr ? *found : usual;
    }

    /// The value, to be changed. The reference lasts until the next call.
    T& edit(Id id) {
        const auto found = std::lower_bound(entries.begin(), entries.end(), id, is_before);
        return (found != entries.end() && found->id == id ? found : entries.insert(found, {id, T{}}))->value;
    }

    void set(Id id, const T& value) {
        if (value != (*this)[id]) edit(id) = value;
    }

    void erase(Id id) {
        const auto found = std::lower_bound(entries.begin(), entries.end(), id, is_before);
        if (found != entries.end() && found->id == id) entries.erase(found);
    }

    GEHENNA_FIELDS(entries)

private:
    static bool is_before(const Entry& entry, Id id) { return entry.id < id; }
};

}  // namespace gehenna
