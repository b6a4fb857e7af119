#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/fields.hpp"

namespace gehenna::acs {

/// The strings that scripts make or pass between modules. Equal strings have equal values, which is how scripts compare
/// them.
struct StringPool {
    /// Throws `Fault` if the pool is full.
    std::int32_t value_of(std::string_view text);
    /// Null if `value` is not one of the pool's.
    const std::string* find(std::int32_t value) const;

    /// Whether enough has been added to make a collection worth its time.
    bool is_due() const { return bytes > collect_at; }
    /// ACS has no types, so any number that could be a string keeps it.
    void keep(std::int32_t value);
    /// Drops each string that was not kept since the last time. The next is due when `allowance` more bytes are used.
    void collect(std::size_t allowance);

    /// For a pool that was read from a save.
    bool is_whole() const;

    std::vector<std::string> texts;    ///< Empty where vacant.
    std::vector<std::int32_t> vacant;  ///< The last is reused first.
    std::uint32_t bytes = 0, collect_at = 0;
    std::unordered_map<std::string, std::int32_t> slots;  ///< Filled again after loading.
    std::vector<bool> kept;

    GEHENNA_FIELDS_EXCEPT((slots, kept), texts, vacant, bytes, collect_at)
};

}  // namespace gehenna::acs
