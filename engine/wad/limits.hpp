#pragma once

#include <cstdint>

#include "core/bytes.hpp"

// docs/formats.md lists these.

namespace gehenna::wad {

inline constexpr std::uint64_t max_file_size = 2047 * mebibyte;
inline constexpr std::uint64_t max_lump_size = 256 * mebibyte;
/// Of all that one zip holds.
inline constexpr std::uint64_t max_inflated_size = 512 * mebibyte;
/// In one WAD.
inline constexpr std::uint64_t max_lumps = 500'000;

}  // namespace gehenna::wad
