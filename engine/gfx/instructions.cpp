#include "gfx/instructions.hpp"

namespace gehenna::gfx {

// Highway's own detection lives in a shared library that spends 5 ms calibrating a timer as it loads.
Instructions best_instructions() {
#if defined(__x86_64__)
    int best = static_cast<int>(Instructions::Avx512);
#define GEHENNA_REQUIRE(set, name) \
    best = __builtin_cpu_supports(name) ? best : std::min(best, static_cast<int>(Instructions::set) - 1);
    GEHENNA_X86_FEATURES(GEHENNA_REQUIRE)
#undef GEHENNA_REQUIRE
    return static_cast<Instructions>(best);
#elif defined(__aarch64__)
    return Instructions::Vector128;
#else
    return Instructions::Scalar;
#endif
}

}  // namespace gehenna::gfx
