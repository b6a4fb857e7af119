#pragma once

#include <memory>

#include "audio/stream.hpp"
#include "core/bytes.hpp"
#include "core/diagnostics.hpp"

namespace gehenna::audio {

/// Whether `bytes` look like a tracker's module: MOD, S3M, XM, IT and the others that libxmp knows.
bool is_module(ByteView bytes);

/// Warns and returns null if the module is damaged.
std::unique_ptr<Stream> open_module(ByteView bytes, bool loops, const Place& place, Diagnostics& diagnostics);

}  // namespace gehenna::audio
