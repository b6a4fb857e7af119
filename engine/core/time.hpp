#pragma once

namespace gehenna {

inline constexpr int tics_per_second = 35;

/// In tics.
constexpr int operator""_seconds(unsigned long long seconds) {
    return static_cast<int>(seconds) * tics_per_second;
}

}  // namespace gehenna
