#pragma once

// Include this before Highway, in the one source file of a library that holds its kernels.

#include "gfx/instructions.hpp"

// The kernels have no use for these, so no processor is asked for them.
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_F16C
#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)

/// The address of `function` as compiled for `instructions`, in Highway's namespace for them.
#if defined(__x86_64__)
#define GEHENNA_KERNEL(instructions, function)                            \
    ((instructions) == gfx::Instructions::Avx512      ? &N_AVX3::function \
     : (instructions) == gfx::Instructions::Avx2      ? &N_AVX2::function \
     : (instructions) == gfx::Instructions::Vector128 ? &N_SSE4::function \
                                                      : HWY_CHOOSE_FALLBACK(function))
#else
#define GEHENNA_KERNEL(instructions, function) \
    ((instructions) == gfx::Instructions::Scalar ? HWY_CHOOSE_FALLBACK(function) : &HWY_STATIC_DISPATCH(function))
#endif
