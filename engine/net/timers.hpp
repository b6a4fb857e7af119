#pragma once

#include <algorithm>
#include <cstdint>

namespace gehenna::net {

/// A moment, on any clock that never goes back; or a length of time.
using Milliseconds = std::int64_t;
inline constexpr Milliseconds second = 1000;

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
