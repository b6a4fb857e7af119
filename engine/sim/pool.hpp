#pragma once

#include <array>
#include <memory>
#include <vector>

#include "core/table.hpp"

namespace gehenna::sim {

/// Slots that never move, so a reference survives a spawn. A copy is deep.
template <class Id, class T>
class Pool {
public:
    std::vector<Id> vacant;  ///< Slots to reuse, the last first.

    Pool() = default;
    Pool(const Pool& other) { *this = other; }
    Pool(Pool&&) noexcept = default;
    Pool& operator=(Pool&&) noexcept = default;
    ~Pool() = default;

    Pool& operator=(const Pool& other) {
        if (this == &other) return *this;
        resize(other.size_);
        for (std::size_t i = 0; i < pages_.size(); ++i) *pages_[i] = *other.pages_[i];
        vacant = other.vacant;
        return *this;
    }

    T& operator[](Id id) { return slot(id); }
    const T& operator[](Id id) const { return slot(id); }

    /// Counts vacant slots too.
    int size() const { return size_; }
    /// The slots that it has memory for.
    std::size_t capacity() const { return pages_.size() * page_size; }
    bool has(Id id) const { return index_of(id) >= 0 && index_of(id) < size_; }
    IdRange<Id> ids() const { return {0, size_}; }

    void resize(int size) {
        size_ = size;
        const std::size_t needed = (size + page_size - 1) / page_size;
        while (pages_.size() < needed) pages_.push_back(std::make_unique<Page>());
        pages_.resize(needed);
    }

    Id add(const T& item) {
        if (vacant.empty()) {
            vacant.push_back(static_cast<Id>(size_));
            resize(size_ + 1);
        }
        const Id id = vacant.back();
        vacant.pop_back();
        slot(id) = item;
        return id;
    }

private:
    static constexpr unsigned page_size = 128;
    using Page = std::array<T, page_size>;

    T& slot(Id id) const {
        const auto index = static_cast<unsigned>(id);
        return (*pages_[index / page_size])[index % page_size];
    }

    std::vector<std::unique_ptr<Page>> pages_;
    int size_ = 0;
};

}  // namespace gehenna::sim
