#pragma once

#include <array>
#include <atomic>
#include <cstddef>

// Two ways to pass values from one thread to one other, in which neither ever waits.

namespace gehenna::sound {

/// The reader sees the newest value. Old ones are overwritten, and so freed, only by the writer.
template <class T>
class Latest {
public:
    void write(T value) {
        slots_[writing_] = std::move(value);
        writing_ = spare_.exchange(writing_ | fresh) & ~fresh;
    }

    /// Valid until the next call.
    const T& read() {
        if ((spare_ & fresh) != 0) reading_ = spare_.exchange(reading_) & ~fresh;
        return slots_[reading_];
    }

private:
    static constexpr unsigned fresh = 4;

    std::array<T, 3> slots_{};
    unsigned writing_ = 0, reading_ = 1;
    std::atomic<unsigned> spare_ = 2;
};

/// The reader sees every value, in order.
template <class T, std::size_t Capacity>
class Ring {
public:
    bool is_full() const { return pushed_ - popped_ == Capacity; }
    bool is_empty() const { return pushed_ == popped_; }

    /// For the writer to fill and then `push`, unless the ring is full.
    T& back() { return slots_[pushed_ % Capacity]; }
    void push() { ++pushed_; }

    /// For the reader to use and then `pop`, unless the ring is empty.
    T& front() { return slots_[popped_ % Capacity]; }
    void pop() { ++popped_; }

private:
    std::array<T, Capacity> slots_{};
    std::atomic<std::size_t> pushed_ = 0, popped_ = 0;
};

}  // namespace gehenna::sound
