#include <algorithm>
#include <optional>

#include "audio/song_formats.hpp"
#include "core/text.hpp"

namespace gehenna::audio {
namespace {

constexpr int system_exclusive = 0xF0;
constexpr int escape = 0xF7;
constexpr int meta_marker = 0x06;
constexpr int meta_tempo = 0x51;

/// What happens in a song, before the tracks are merged.
struct TrackEvent {
    enum class Kind : std::uint8_t { Message, Tempo, LoopStart, LoopEnd };

    std::uint64_t tick = 0;
    Message message;
    Kind kind = Kind::Message;
    std::uint32_t tempo = 0;
};

/// Finds a song's loop, in any of the three ways that games have marked one.
class LoopFinder {
public:
    /// Final Fantasy VII's way.
    void read_marker(std::string_view text, std::uint64_t tick) {
        const std::string name = lower_case(trim(text));
        if (name == "loopstart") marked_start_ = tick;
        if (name == "loopend") marked_end_ = tick;
    }

    /// Apogee's EMIDI has controllers 110 to 119. RPG Maker has 111 alone.
    void read_control(Message message, std::uint64_t tick) {
        constexpr int first_emidi = 110, rpg_maker_start = 111, track_start = 116, track_end = 117, song_start = 118,
                      song_end = 119;
        constexpr int for_ever = 0;
        const int number = message.first;
        if (number < first_emidi || number > song_end) return;
        ++controls_;
        if (number == rpg_maker_start) rpg_maker_start_ = tick;
        if ((number == track_start || number == song_start) && message.second == for_ever) emidi_start_ = tick;
        if ((number == track_end || number == song_end) && emidi_start_)
            emidi_end_ = std::max(emidi_end_.value_or(0), tick);
    }

    std::optional<std::uint64_t> start() const {
        if (marked_start_) return marked_start_;
        return controls_ == 1 && rpg_maker_start_ ? rpg_maker_start_ : emidi_start_;
    }
    std::optional<std::uint64_t> end() const { return marked_end_ ? marked_end_ : emidi_end_; }

private:
    std::optional<std::uint64_t> marked_start_, marked_end_, rpg_maker_start_, emidi_start_, emidi_end_;
    int controls_ = 0;
};

class MidiParser {
public:
    explicit MidiParser(ByteView bytes) : bytes_(bytes) {}

    ParsedSong parse() && {
        ByteReader reader(bytes_);
        const bool is_midi = as_text(reader.take(4)) == "MThd";
        ByteReader header(reader.take(reader.big_endian(4)));
        const bool tracks_follow_on = header.big_endian(2) == 2;
        std::uint32_t tracks_left = header.big_endian(2);
        const std::uint32_t division = header.big_endian(2);
        if (!is_midi || header.overran() || seconds_a_tick(division, default_tempo) <= 0) {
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
                    events_.push_back({tick,
                                       {},
                                       TrackEvent::Kind::Tempo,
                                       std::max<std::uint32_t>(ByteReader(data).big_endian(3), 1)});
                if (type == meta_marker) loop_.read_marker(as_text(data), tick);
            } else if (lead == system_exclusive) {
                for (const Message message : read_system_exclusive(reader.take(read_varying(reader))))
                    events_.push_back({tick, message});
            } else if (lead == escape) {
                reader.skip(read_varying(reader));
            } else {
                if (lead > 127) running_status = lead;
                if (running_status == 0 || running_status > system_exclusive) return damaged("has an unknown event");
                const int first = lead > 127 ? reader.u8() : lead;
                Message message =
                    Message::of(static_cast<Message::Kind>(running_status >> 4), running_status & 15, first & 127);
                if (message.has_second()) message.second = std::min<std::uint8_t>(reader.u8(), 127);
                if (reader.overran()) continue;
                events_.push_back({tick, message});
                if (message.kind == Message::Kind::Control) loop_.read_control(message, tick);
            }
        }
        damaged("has too many events");
    }

    void merge(std::uint32_t division) {
        if (const auto tick = loop_.start()) events_.push_back({.tick = *tick, .kind = TrackEvent::Kind::LoopStart});
        if (const auto tick = loop_.end()) events_.push_back({.tick = *tick, .kind = TrackEvent::Kind::LoopEnd});
        std::stable_sort(events_.begin(), events_.end(),
                         [](const TrackEvent& a, const TrackEvent& b) { return a.tick < b.tick; });
        TrackEvent change{.tempo = default_tempo};
        double change_time = 0;
        const auto time_of = [&](std::uint64_t tick) {
            return change_time + static_cast<double>(tick - change.tick) * seconds_a_tick(division, change.tempo);
        };
        for (const TrackEvent& event : events_) {
            const double time = time_of(event.tick);
            switch (event.kind) {
            case TrackEvent::Kind::Message: parsed_.song.cues.push_back({time, event.message}); break;
            case TrackEvent::Kind::LoopStart: parsed_.song.loop_start = time; break;
            case TrackEvent::Kind::LoopEnd: parsed_.song.loop_end = time; break;
            case TrackEvent::Kind::Tempo:
                change_time = time;
                change = event;
                break;
            }
        }
        parsed_.song.length = time_of(last_tick_);
    }

    ByteView bytes_;
    std::vector<TrackEvent> events_;
    LoopFinder loop_;
    std::uint64_t last_tick_ = 0;
    ParsedSong parsed_;
};

}  // namespace

ParsedSong parse_midi(ByteView bytes) {
    return MidiParser(bytes).parse();
}

}  // namespace gehenna::audio
