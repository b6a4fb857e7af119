#pragma once

#include <optional>

#include "core/bytes.hpp"

namespace gehenna::audio {

enum class Format : std::uint8_t { Unknown, Mus, Midi, Dmx, PcSpeaker, Wav, Aiff, Ogg, Flac, Mp3 };

/// Goes by a lump's first bytes. Those of DMX and PC speaker effects are so few that other lumps can match them,
/// and tracker modules have none in common: see `is_module`.
Format identify(ByteView bytes);

/// Where a MUS or MIDI song's header is, behind whatever wraps it or junk that an editor left. Nothing if there is
/// none.
std::optional<std::size_t> find_song_header(ByteView bytes);

/// What follows any ID3 tag at the start.
ByteView after_id3_tag(ByteView bytes);

}  // namespace gehenna::audio
