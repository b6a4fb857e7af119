#pragma once

#include <cstddef>

// docs/scripts.md states these. Sizes are in 32-bit words.

namespace gehenna::acs::limits {

inline constexpr int modules = 256;
inline constexpr int map_variables = 128;  ///< In a module.
inline constexpr int world_variables = 256, global_variables = 64;

inline constexpr int map_words = 1 << 22;      ///< The map variables and arrays of all modules.
inline constexpr int carried_words = 1 << 20;  ///< World and global values that are not 0.
inline constexpr int local_words = 1 << 22;    ///< The variables of all scripts under way.

inline constexpr int threads = 10'000;
inline constexpr int deferred_requests = 10'000;
inline constexpr int stack = 4096;
inline constexpr int calls = 1000;      ///< Within each other.
inline constexpr int nested_runs = 32;  ///< Scripts that wait for each other's result.

inline constexpr int script_steps = 2'000'000;  ///< Without waiting.
inline constexpr int tic_steps = 10'000'000;    ///< By all scripts.

inline constexpr std::size_t string_length = 1 << 16;
inline constexpr std::size_t string_bytes = 1 << 25;  ///< In a module, or made in play.
inline constexpr std::size_t unfinished_strings = 16;

}  // namespace gehenna::acs::limits
