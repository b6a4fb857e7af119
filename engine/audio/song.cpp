#include "audio/song.hpp"

#include <fmt/core.h>

#include "audio/format.hpp"
#include "audio/song_formats.hpp"

namespace gehenna::audio {
namespace {

/// Slows a song to 10,000 cues a second, ten times what a MIDI cable carries, so that none can swamp a synthesiser.
void limit_density(Song& song) {
    constexpr std::size_t burst = 1000;
    constexpr double burst_seconds = 0.1;
    for (std::size_t i = burst; i < song.cues.size(); ++i) {
        song.cues[i].time =
            std::max({song.cues[i].time, song.cues[i - 1].time, song.cues[i - burst].time + burst_seconds});
    }
    song.length = std::max({song.length, song.cues.back().time, burst_seconds});
}

}  // namespace

Song read_song(ByteView bytes, const Place& place, Diagnostics& diagnostics) {
    auto [song, damage, offset] = identify(bytes) == Format::Mus ? parse_mus(bytes) : parse_midi(bytes);
    const bool audible =
        std::any_of(song.cues.begin(), song.cues.end(), [](const Cue& cue) { return cue.message.starts_note(); });
    if (!damage.empty()) {
        diagnostics.warn(place.at(fmt::format("byte {}", offset)), "the song " + damage,
                         audible ? "playing what can be read" : "playing silence");
    } else if (!audible) {
        diagnostics.warn(place, "the song has no notes", "playing silence");
    }
    if (!audible) return {};
    limit_density(song);
    return std::move(song);
}

}  // namespace gehenna::audio
