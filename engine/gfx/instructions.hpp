#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace gehenna::gfx {

/// The instruction sets that kernels are built for. All give the same pixels.
enum class Instructions : std::uint8_t {
    Scalar,
    Vector128,  ///< SSE4 or NEON.
    Avx2,
    Avx512,  ///< With VBMI, which looks bytes up across a whole vector.
};

/// The best that this processor runs. It runs all the earlier ones too.
Instructions best_instructions();

/// The x86 features that `best_instructions` asks for, each with the first set that needs it.
// clang-format off
#define GEHENNA_X86_FEATURES(NEEDS)                                                                          \
    NEEDS(Vector128, "sse2") NEEDS(Vector128, "ssse3") NEEDS(Vector128, "sse4.1") NEEDS(Vector128, "sse4.2") \
    NEEDS(Avx2, "avx") NEEDS(Avx2, "avx2") NEEDS(Avx2, "bmi") NEEDS(Avx2, "bmi2") NEEDS(Avx2, "fma")         \
    NEEDS(Avx512, "avx512f") NEEDS(Avx512, "avx512cd") NEEDS(Avx512, "avx512vl") NEEDS(Avx512, "avx512dq")   \
    NEEDS(Avx512, "avx512bw") NEEDS(Avx512, "avx512vbmi")
// clang-format on

/// Whether a processor that is said to run `set` has all of `features`, a list with commas as compilers take it.
constexpr bool are_all_checked(std::string_view features, Instructions set) {
    while (!features.empty()) {
        const std::string_view feature = features.substr(0, features.find(','));
        bool checked = false;
#define GEHENNA_IS_CHECKED(first_set, name) checked |= feature == (name) && Instructions::first_set <= set;
        GEHENNA_X86_FEATURES(GEHENNA_IS_CHECKED)
#undef GEHENNA_IS_CHECKED
        if (!checked) return false;
        features.remove_prefix(std::min(feature.size() + 1, features.size()));
    }
    return true;
}

}  // namespace gehenna::gfx
