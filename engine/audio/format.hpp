#pragma once

#include "core/bytes.hpp"

namespace gehenna::audio {

enum class Format : std::uint8_t { Unknown, Mus, Midi, Dmx, PcSpeaker, Wav, Aiff, Ogg, Flac, Mp3 };

/// Goes by a lump's first bytes. Those of DMX and PC speaker effects are so few that other lumps can match them,
/// and tracker modules have none in common: see `is_module`.
Format identify(ByteView bytes);

}  // namespace gehenna::audio
