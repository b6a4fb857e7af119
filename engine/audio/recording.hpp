#pragma once

#include <memory>

#include "audio/stream.hpp"
#include "core/bytes.hpp"
#include "core/diagnostics.hpp"

namespace gehenna::audio {

/// Decodes a WAV, AIFF, Ogg, FLAC or MP3 file from `bytes`, which must outlive the stream. A loop keeps to the
/// LOOP_START and LOOP_END tags of Ogg and FLAC. Warns and returns null if nothing can be decoded.
std::unique_ptr<Stream> open_recording(ByteView bytes, bool loops, const Place& place, Diagnostics& diagnostics);

}  // namespace gehenna::audio
