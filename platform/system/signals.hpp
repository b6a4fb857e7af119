#pragma once

#include <cstdint>
#include <filesystem>

// Requests to end, as each system makes them. For this folder's sources.

namespace gehenna::system {

/// Has `handler` called with a signal's number for each, unless the program was started with it ignored.
void catch_ending_signals(void (*handler)(int));

// A handler may call these, which is not promised of the standard library.
/// As if the signal had not been caught.
[[noreturn]] void end_by_signal(int signal);
void remove_file_now(const std::filesystem::path::value_type* name);
std::int64_t milliseconds_now();

}  // namespace gehenna::system
