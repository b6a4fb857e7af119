#pragma once

#include <cstddef>
#include <cstdint>

#include "net/timers.hpp"

namespace gehenna::net {

inline constexpr std::uint16_t default_port = 2342;
/// All that Chocolate Doom reads of one.
inline constexpr std::size_t longest_packet = 1500;
/// Players and drones together.
inline constexpr int most_peers = 16;
inline constexpr int most_dup = 9;
inline constexpr int default_extra_tics = 3, most_extra_tics = 15;
inline constexpr int most_tics_in_packet = 20;
/// Past this, a listed file stands for all the rest.
inline constexpr int most_listed_files = 20;

// Of text, in bytes.
inline constexpr std::size_t longest_name = 29;
inline constexpr std::size_t longest_chat = 80;
inline constexpr std::size_t longest_notice = 200;

/// A peer that sends nothing for this long, or holds up the game for this long, has gone.
inline constexpr Milliseconds silence_limit = 30 * second;

}  // namespace gehenna::net
