#include "gfx/instructions.hpp"

namespace gehenna::gfx {

// Highway's own detection lives in a shared library that spends 5 ms calibrating a timer as it loads.
Instructions best_instructions() {
#if defined(__x86_64__)
    const bool sse4 =
        __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("pclmul") && __builtin_cpu_supports("aes");
    const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
    const bool avx512 = __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
                        __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vbmi") &&
                        __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512bitalg");
    if (!sse4) return Instructions::Scalar;
    if (!avx2) return Instructions::Vector128;
    return avx512 ? Instructions::Avx512 : Instructions::Avx2;
#elif defined(__aarch64__)
    return Instructions::Vector128;
#else
    return Instructions::Scalar;
#endif
}

}  // namespace gehenna::gfx
