#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace gehenna::net {

/// A moment, on any clock that never goes back; or a length of time.
using Milliseconds = std::int64_t;
inline constexpr Milliseconds second = 1000;

inline constexpr std::uint16_t default_port = 2342;
/// All that Chocolate Doom reads of one.
inline constexpr std::size_t longest_packet = 1500;
/// Players and drones together.
inline constexpr int most_peers = 16;
inline constexpr int most_dup = 9;
inline constexpr int default_extra_tics = 3, most_extra_tics = 15;
inline constexpr int most_tics_in_packet = 20;
/// Past this, a listed file stands for all the rest.
inline constexpr int most_listed_files = 20;

// Of text, in bytes.
inline constexpr std::size_t longest_name = 29;
inline constexpr std::size_t longest_chat = 80;
inline constexpr std::size_t longest_notice = 200;

/// A peer that sends nothing for this long, or holds up the game for this long, has gone.
inline constexpr Milliseconds silence_limit = 30 * second;

/// Allows something `per_second` times a second, and as many times at once after a quiet second.
class RateLimit {
public:
    explicit RateLimit(int per_second) : cost_(second / per_second) {}

    bool allows(Milliseconds now) {
        const Milliseconds spent_until = std::max(spent_until_, now - second) + cost_;
        if (spent_until > now) return false;
        spent_until_ = spent_until;
        return true;
    }

private:
    Milliseconds cost_;
    Milliseconds spent_until_ = INT64_MIN;
};

/// Falls due at once, and then after each `period`.
class Repeater {
public:
    explicit Repeater(Milliseconds period) : period_(period) {}

    bool due(Milliseconds now) {
        if (now < next_) return false;
        postpone(now);
        return true;
    }
    void postpone(Milliseconds now) { next_ = now + period_; }
    void hasten() { next_ = INT64_MIN; }

private:
    Milliseconds period_;
    Milliseconds next_ = INT64_MIN;
};

}  // namespace gehenna::net
