#pragma once

#include <cstdint>

namespace gehenna::sim {

enum class EffectId : std::int32_t { None = -1 };

}  // namespace gehenna::sim
