#include "acs/strings.hpp"

#include <algorithm>
#include <utility>

#include "acs/instruction.hpp"
#include "acs/limits.hpp"
#include "acs/program.hpp"

namespace gehenna::acs {
namespace {

/// As if of a last module. Slots count from the next value.
constexpr std::int32_t empty_string = 0x7FF << module_shift;

/// Each string counts for more than its letters, which also keeps the slots within a module's numbers.
std::uint32_t cost_of(std::string_view text) {
    constexpr std::size_t overhead = 64;
    static_assert(limits::string_bytes / overhead < 1 << module_shift);
    return text.empty() ? 0 : text.size() + overhead;
}

}  // namespace

std::int32_t StringPool::value_of(std::string_view text) {
    if (text.empty()) return empty_string;
    if (slots.empty()) {
        for (int slot = 0; slot < std::ssize(texts); ++slot) {
            if (!texts[slot].empty()) slots.emplace(texts[slot], slot);
        }
    }
    std::string key(text);
    if (const auto found = slots.find(key); found != slots.end()) return empty_string + 1 + found->second;
    if (bytes + cost_of(text) > limits::string_bytes) throw Fault{"makes too many strings"};
    bytes += cost_of(text);
    if (vacant.empty()) {
        vacant.push_back(static_cast<int>(texts.size()));
        texts.emplace_back();
    }
    const std::int32_t slot = vacant.back();
    vacant.pop_back();
    texts[slot] = key;
    slots.emplace(std::move(key), slot);
    return empty_string + 1 + slot;
}

const std::string* StringPool::find(std::int32_t value) const {
    return value > empty_string && value - empty_string <= std::ssize(texts) ? &texts[value - empty_string - 1]
                                                                             : nullptr;
}

void StringPool::keep(std::int32_t value) {
    if (find(value) == nullptr) return;
    kept.resize(texts.size());
    kept[value - empty_string - 1] = true;
}

void StringPool::collect(std::size_t allowance) {
    kept.resize(texts.size());
    for (int slot = 0; slot < std::ssize(texts); ++slot) {
        if (kept[slot] || texts[slot].empty()) continue;
        bytes -= cost_of(texts[slot]);
        slots.erase(std::exchange(texts[slot], {}));
        vacant.push_back(slot);
    }
    kept.clear();
    collect_at = bytes + std::min(std::max<std::size_t>(bytes, allowance), (limits::string_bytes - bytes) / 2);
}

bool StringPool::is_whole() const {
    std::vector<bool> listed(texts.size());
    for (const std::int32_t slot : vacant) {
        if (slot < 0 || slot >= std::ssize(texts) || listed[slot]) return false;
        listed[slot] = true;
    }
    std::size_t total = 0;
    for (std::size_t slot = 0; slot < texts.size(); ++slot) {
        if (texts[slot].empty() != listed[slot] || texts[slot].size() > limits::string_length) return false;
        total += cost_of(texts[slot]);
    }
    return total == bytes && total <= limits::string_bytes && texts.size() < (1U << module_shift) - 1;
}

}  // namespace gehenna::acs
