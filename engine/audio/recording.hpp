#pragma once

#include <memory>

#include "audio/stream.hpp"
#include "core/bytes.hpp"
#include "core/diagnostics.hpp"

namespace gehenna::audio {

/// Decodes a WAV, AIFF, Ogg, FLAC or MP3 file from `bytes`, which must outlive the stream. A loop keeps to the
/// LOOP_START and LOOP_END tags of Ogg, FLAC and MP3. Warns and returns null if nothing can be decoded.
std::unique_ptr<Stream> open_recording(ByteView bytes, bool loops, const Place& place, Diagnostics& diagnostics);

/// Also where `identify` cannot tell, as with an MP3 behind padding.
bool is_recording(ByteView bytes);

}  // namespace gehenna::audio
