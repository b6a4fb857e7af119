#include <algorithm>
#include <cmath>

#include "audio/song_formats.hpp"

namespace gehenna::audio {
namespace {

void write_varying(ByteWriter& out, std::uint32_t value) {
    for (int shift = 21; shift > 0; shift -= 7) {
        if (value >> shift != 0) out.u8(value >> shift | 0x80);
    }
    out.u8(value & 0x7F);
}

Bytes write_track(const Song& song) {
    ByteWriter out;
    double written_tick = 0;
    const auto wait_until = [&](double time) {
        constexpr double longest_wait = (1 << 28) - 1;
        const double tick = std::round(time * mus_ticks_per_second);
        write_varying(out, static_cast<std::uint32_t>(std::clamp(tick - written_tick, 0.0, longest_wait)));
        written_tick = tick;
    };
    for (const auto& [time, message] : song.cues) {
        if (!message.is_channel_message()) continue;
        wait_until(time);
        out.u8(static_cast<int>(message.kind) << 4 | message.channel);
        out.u8(message.first);
        if (message.has_second()) out.u8(message.second);
    }
    wait_until(song.length);
    out.u8(meta);
    out.u8(meta_end_of_track);
    out.u8(0);
    return std::move(out.bytes);
}

}  // namespace

Bytes write_midi(const Song& song) {
    constexpr int format = 0;
    constexpr int tracks = 1;
    constexpr int ticks_a_beat = mus_ticks_per_second * default_tempo / 1'000'000;
    const Bytes track = write_track(song);

    ByteWriter out;
    out.text("MThd");
    out.big_endian(6, 4);
    for (const int field : {format, tracks, ticks_a_beat}) out.big_endian(field, 2);
    out.text("MTrk");
    out.big_endian(track.size(), 4);
    out.append(track);
    return std::move(out.bytes);
}

}  // namespace gehenna::audio
