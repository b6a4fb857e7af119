#pragma once

#include <cstdint>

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

}  // namespace gehenna::gfx
