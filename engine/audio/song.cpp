#include "audio/song.hpp"

#include <fmt/core.h>

#include "audio/format.hpp"
#include "audio/song_formats.hpp"

namespace gehenna::audio {
namespace {

constexpr std::size_t burst = 1000;
constexpr double burst_seconds = 0.1;

/// Slows a song to 10,000 cues a second, ten times what a MIDI cable carries, so that none can swamp a synthesiser.
void limit_density(Song& song) {
    for (std::size_t i = burst; i < song.cues.size(); ++i) {
        song.cues[i].time =
            std::max({song.cues[i].time, song.cues[i - 1].time, song.cues[i - burst].time + burst_seconds});
    }
    song.length = std::max({song.length, song.cues.back().time, burst_seconds});
}

/// Each pass of a loop sends every cue before its end, so that has the same limit.
void drop_unplayable_loop(Song& song) {
    const double end = song.loop_end.value_or(song.length);
    const auto cues =
        std::count_if(song.cues.begin(), song.cues.end(), [&](const Cue& cue) { return cue.time <= end; });
    if (end - song.loop_start >= burst_seconds * std::max(1.0, static_cast<double>(cues) / burst)) return;
    song.loop_start = 0;
    song.loop_end.reset();
}

}  // namespace

Song read_song(ByteView bytes, const Place& place, Diagnostics& diagnostics) {
    const std::size_t header = find_song_header(bytes).value_or(0);
    bytes = bytes.subspan(header);
    auto [song, damage, offset] = identify(bytes) == Format::Mus ? parse_mus(bytes) : parse_midi(bytes);
    const bool audible =
        std::any_of(song.cues.begin(), song.cues.end(), [](const Cue& cue) { return cue.message.starts_note(); });
    if (!damage.empty()) {
        diagnostics.warn(place.at(fmt::format("byte {}", header + offset)), "the song " + damage,
                         audible ? "playing what can be read" : "playing silence");
    } else if (!audible) {
        // Mods ship such a song on purpose, for a level without music.
        diagnostics.note(place, "the song has no notes; playing silence");
    }
    if (!audible) return {};
    limit_density(song);
    drop_unplayable_loop(song);
    return std::move(song);
}

}  // namespace gehenna::audio
