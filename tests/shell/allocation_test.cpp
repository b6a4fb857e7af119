#include <doctest/doctest.h>

#include <atomic>
#include <cstdlib>

#include "rig.hpp"

namespace {
std::atomic<int> allocations = 0;
}  // namespace

void* operator new(std::size_t size) {
    ++allocations;
    if (void* memory = std::malloc(size)) return memory;
    throw std::bad_alloc();
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return std::malloc(size);
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace gehenna::shell {
namespace {

TEST_CASE_FIXTURE(Rig, "steady play allocates nothing, apart from rewind's snapshot each second") {
    settings.habits.rewind_seconds = 0;
    settings.style.ui.level_stats = settings.style.ui.timer = true;
    start({"-warp", "3", "-nomonsters"});
    sticks.look.x = 1;
    run(4_seconds);
    const int before = allocations;
    run(2_seconds);
    const int after = allocations;
    CHECK(after == before);
}

}  // namespace
}  // namespace gehenna::shell
