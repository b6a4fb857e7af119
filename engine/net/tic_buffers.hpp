#pragma once

#include <algorithm>
#include <array>
#include <deque>
#include <optional>
#include <utility>

#include "net/limits.hpp"
#include "net/messages.hpp"

namespace gehenna::net {

/// The tic nearest to `near` that has this lowest byte.
constexpr int whole_tic_number(std::uint8_t lowest_byte, int near) {
    return near + static_cast<std::int8_t>(lowest_byte - near);
}

/// Something for each of a run of tics, by their numbers.
template <class T>
class TicHistory {
public:
    int first() const { return first_; }
    int end() const { return first_ + static_cast<int>(items_.size()); }
    bool has(int tic) const { return tic >= first() && tic < end(); }
    const T& operator[](int tic) const { return items_[tic - first_]; }

    void add(T item) { items_.push_back(std::move(item)); }
    void forget_before(int tic) {
        for (; first_ < tic && !items_.empty(); ++first_) items_.pop_front();
    }

private:
    int first_ = 0;
    std::deque<T> items_;
};

/// Puts tics that arrive in any order, or twice, back in order, and says which to ask for again.
template <class T>
class TicInbox {
public:
    explicit TicInbox(Milliseconds now) : heard_at_(now) {}

    /// The first tic that has not been taken.
    int next() const { return next_; }

    /// Those that are old, or too far ahead, are dropped.
    void put(std::uint8_t lowest_byte, std::span<const T> items) {
        int tic = whole_tic_number(lowest_byte, next_);
        for (const T& item : items) {
            if (tic >= next_ && tic < next_ + reach) {
                slots_[tic % reach] = item;
                end_ = std::max(end_, tic + 1);
            }
            ++tic;
        }
    }

    std::optional<T> take(Milliseconds now) {
        if (!holds(next_)) return std::nullopt;
        heard_at_ = now;
        return std::exchange(slots_[next_++ % reach], std::nullopt);
    }

    /// A gap is asked for as soon as it shows. After a silence so is the next tic, as the last packets may be lost.
    std::optional<Resend> missing(Milliseconds now) {
        if (holds(next_)) return std::nullopt;
        int gaps_end = end_;
        while (gaps_end > next_ && holds(gaps_end - 1)) --gaps_end;
        if (gaps_end <= next_ && now - heard_at_ < suspicious_silence) return std::nullopt;
        if (gaps_end > std::max(next_, asked_until_)) retry_.hasten();
        if (!retry_.due(now)) return std::nullopt;
        asked_until_ = gaps_end;
        return Resend{.first = next_,
                      .count = static_cast<std::uint8_t>(std::clamp(gaps_end - next_, 1, most_tics_in_packet))};
    }

private:
    static constexpr int reach = 64;
    static constexpr Milliseconds suspicious_silence = 300;

    bool holds(int tic) const { return slots_[tic % reach].has_value(); }

    std::array<std::optional<T>, reach> slots_;
    int next_ = 0, end_ = 0;
    int asked_until_ = 0;
    Milliseconds heard_at_;
    Repeater retry_{second / 8};
};

}  // namespace gehenna::net
