#include <cmath>

#include "audio/song_formats.hpp"

namespace gehenna::audio {
namespace {

constexpr int system_exclusive = 0xF0;
constexpr int escape = 0xF7;
constexpr int meta = 0xFF;
constexpr int meta_end_of_track = 0x2F;
constexpr int meta_tempo = 0x51;
constexpr int default_tempo = 500'000;  ///< Microseconds a beat.

/// A message, or a change of tempo, before the tracks are merged.
struct TrackEvent {
    std::uint64_t tick = 0;
    Message message;
    std::uint32_t tempo = 0;  ///< Unless 0, it stands in place of the message.
};

class MidiParser {
public:
    explicit MidiParser(ByteView bytes) : bytes_(bytes) {}

    ParsedSong parse() && {
        // A RIFF file holds a standard one behind a header of its own.
        ByteReader reader(bytes_);
        reader.seek(as_text(bytes_).substr(0, 64).find("MThd"));
        reader.skip(4);
        ByteReader header(reader.take(reader.big_endian(4)));
        const bool tracks_follow_on = header.big_endian(2) == 2;
        std::uint32_t tracks_left = header.big_endian(2);
        const std::uint32_t division = header.big_endian(2);
        if (header.overran() || seconds_a_tick(division, default_tempo) <= 0) {
            parsed_.damaged("has a damaged header", 0);
            return std::move(parsed_);
        }

        while (tracks_left > 0 && !reader.overran()) {
            const bool is_track = as_text(reader.take(4)) == "MTrk";
            const std::size_t size = reader.big_endian(4);
            const std::size_t offset = reader.position();
            const ByteView chunk = reader.take(size);
            if (!is_track) continue;
            read_track(chunk, offset, tracks_follow_on ? last_tick_ : 0);
            --tracks_left;
        }
        if (tracks_left > 0) parsed_.damaged("is cut off", bytes_.size());
        merge(division);
        return std::move(parsed_);
    }

private:
    /// A header counts ticks a beat, or, with its top bit set, frames a second (negated) and ticks a frame.
    static double seconds_a_tick(std::uint32_t division, std::uint32_t tempo) {
        if (division < 0x8000) return division == 0 ? 0 : tempo / 1e6 / division;
        const std::uint32_t ticks_a_second = (256 - (division >> 8)) * (division & 0xFF);
        return ticks_a_second == 0 ? 0 : 1.0 / ticks_a_second;
    }

    void read_track(ByteView track, std::size_t offset, std::uint64_t tick) {
        ByteReader reader(track);
        const auto damaged = [&](const char* what) { parsed_.damaged(what, offset + reader.position()); };
        int running_status = 0;
        while (events_.size() < max_cues) {
            tick += read_varying(reader);
            const int lead = reader.u8();
            if (reader.overran()) return damaged("is cut off");
            last_tick_ = std::max(last_tick_, tick);

            if (lead == meta) {
                const int type = reader.u8();
                if (type == meta_end_of_track) return;
                const ByteView data = reader.take(read_varying(reader));
                if (type == meta_tempo && data.size() == 3)
                    events_.push_back({tick, {}, std::max<std::uint32_t>(ByteReader(data).big_endian(3), 1)});
            } else if (lead == system_exclusive || lead == escape) {
                reader.skip(read_varying(reader));
            } else {
                if (lead > 127) running_status = lead;
                if (running_status == 0 || running_status > system_exclusive) return damaged("has an unknown event");
                const int first = lead > 127 ? reader.u8() : lead;
                Message message =
                    Message::of(static_cast<Message::Kind>(running_status >> 4), running_status & 15, first & 127);
                if (message.has_second()) message.second = std::min<std::uint8_t>(reader.u8(), 127);
                if (!reader.overran()) events_.push_back({tick, message});
            }
        }
        damaged("has too many events");
    }

    void merge(std::uint32_t division) {
        std::stable_sort(events_.begin(), events_.end(),
                         [](const TrackEvent& a, const TrackEvent& b) { return a.tick < b.tick; });
        TrackEvent change{.tempo = default_tempo};
        double change_time = 0;
        const auto time_of = [&](std::uint64_t tick) {
            return change_time + static_cast<double>(tick - change.tick) * seconds_a_tick(division, change.tempo);
        };
        for (const TrackEvent& event : events_) {
            if (event.tempo == 0) {
                parsed_.song.cues.push_back({time_of(event.tick), event.message});
            } else {
                change_time = time_of(event.tick);
                change = event;
            }
        }
        parsed_.song.length = time_of(last_tick_);
    }

    ByteView bytes_;
    std::vector<TrackEvent> events_;
    std::uint64_t last_tick_ = 0;
    ParsedSong parsed_;
};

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

ParsedSong parse_midi(ByteView bytes) {
    return MidiParser(bytes).parse();
}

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
