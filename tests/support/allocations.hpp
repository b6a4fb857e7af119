#pragma once

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <new>

// Replaces the program's allocator with one that counts. Only one file of a program may include this.

namespace gehenna::test {
inline std::atomic<long> allocations = 0;
}  // namespace gehenna::test

// NOLINTBEGIN(misc-definitions-in-headers): a replacement may not be inline
void* operator new(std::size_t size) {
    ++gehenna::test::allocations;
    void* const memory = std::malloc(std::max<std::size_t>(size, 1));
    if (memory == nullptr) throw std::bad_alloc();
    return memory;
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return std::malloc(std::max<std::size_t>(size, 1));
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
// NOLINTEND(misc-definitions-in-headers)
