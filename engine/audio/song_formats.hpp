#pragma once

#include <string>

#include "audio/song.hpp"

// What the MUS and MIDI readers and the MIDI writer share. Everything else calls `read_song`.

namespace gehenna::audio {

inline constexpr int mus_ticks_per_second = 140;
inline constexpr std::size_t max_cues = std::size_t{1} << 20;

inline constexpr int meta = 0xFF;  ///< Leads an event of a MIDI file that is not a message.
inline constexpr int meta_end_of_track = 0x2F;
inline constexpr int default_tempo = 500'000;  ///< Microseconds a beat.

struct ParsedSong {
    Song song;
    std::string damage;  ///< The first thing wrong with it, if any: "is cut off".
    std::size_t damage_offset = 0;

    void damaged(std::string what, std::size_t offset) {
        if (!damage.empty()) return;
        damage = std::move(what);
        damage_offset = offset;
    }
};

ParsedSong parse_mus(ByteView bytes);
ParsedSong parse_midi(ByteView bytes);
/// `data` follows the status byte and length. What is not understood gives nothing.
std::vector<Message> read_system_exclusive(ByteView data);

/// Up to four bytes of seven bits, the highest first. The top bit is set in all but the last.
inline std::uint32_t read_varying(ByteReader& reader) {
    std::uint32_t value = 0;
    for (int i = 0; i < 4; ++i) {
        const std::uint8_t byte = reader.u8();
        value = value << 7 | (byte & 0x7F);
        if (byte < 0x80) break;
    }
    return value;
}

}  // namespace gehenna::audio
