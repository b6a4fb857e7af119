#include "render/kernels/kernels.hpp"

#include <functional>
#include <numeric>
#include <optional>
#include <utility>

#include "gfx/targets.hpp"
#include "render/kernels/scalar.hpp"

// Highway compiles this file once for each instruction set, so the headers below have no guards.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/kernels/kernels.cpp"
#include <hwy/foreach_target.h>

#include "gfx/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();

#include "render/kernels/geometry-inl.hpp"
#if GEHENNA_VECTORS
#include "render/kernels/ramp-inl.hpp"

#include "render/kernels/columns-inl.hpp"
#include "render/kernels/spans-inl.hpp"

#include "render/kernels/billboards-inl.hpp"
#include "render/kernels/planes-inl.hpp"
#endif

namespace gehenna::render::HWY_NAMESPACE {

#if !GEHENNA_VECTORS
using namespace scalar;
#endif

constexpr Kernels table{cut, narrow, map_texture, draw_solid, draw_masked, draw_billboard, draw_plane, merge_rows};

}  // namespace gehenna::render::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gehenna::render {

const Kernels& kernels_for(gfx::Instructions instructions) {
    return *GEHENNA_KERNEL(instructions, table);
}

}  // namespace gehenna::render
#endif
