#pragma once

#include <atomic>
#include <memory>
#include <vector>

namespace gehenna::gfx {

/// Values made on first use, by whichever thread asks. Should two ask at once, both make one and the first is kept.
template <class T>
class LazyTable {
public:
    explicit LazyTable(int size) : slots_(size) {}
    LazyTable(const LazyTable&) = delete;
    LazyTable& operator=(const LazyTable&) = delete;
    ~LazyTable() {
        for (const auto& slot : slots_) delete slot.load();
    }

    template <class Make>
    const T& get(int index, Make make) {
        const T* kept = slots_[index].load(std::memory_order_acquire);
        if (kept != nullptr) [[likely]]
            return *kept;
        auto made = std::make_unique<const T>(make());
        return slots_[index].compare_exchange_strong(kept, made.get()) ? *made.release() : *kept;
    }

private:
    std::vector<std::atomic<const T*>> slots_;
};

}  // namespace gehenna::gfx
