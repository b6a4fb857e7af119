#include <array>
#include <optional>

#include "audio/song_formats.hpp"

namespace gehenna::audio {
namespace {

enum class MusEvent : std::uint8_t { Release, Play, Bend, System, Change, EndOfBar, End, Unused };

constexpr int mus_percussion_channel = 15;

/// MUS keeps percussion on its last channel, so those from MIDI's own move up one.
constexpr int midi_channel_of(int channel) {
    if (channel == mus_percussion_channel) return percussion_channel;
    return channel < percussion_channel ? channel : channel + 1;
}

std::optional<Message> mus_change(int channel, int number, int value) {
    using enum Controller;
    constexpr std::array controllers{BankFine, Modulation, Volume, Pan, Expression, Reverb, Chorus, Sustain, SoftPedal};
    if (number == 0) return Message::of(Message::Kind::Program, channel, value & 127);
    if (number > std::ssize(controllers)) return std::nullopt;
    return Message::control(channel, controllers[number - 1], std::min(value, 127));
}

std::optional<Message> mus_system(int channel, int number) {
    switch (number) {
    case 10: return Message::control(channel, Controller::AllSoundsOff);
    case 11: return Message::control(channel, Controller::AllNotesOff);
    case 14: return Message::control(channel, Controller::ResetControllers);
    default: return std::nullopt;
    }
}

/// `velocity` is the channel's last, which a note keeps unless it brings its own.
std::optional<Message> read_mus_event(ByteReader& reader, MusEvent event, int channel, int& velocity) {
    using enum Message::Kind;
    if (event == MusEvent::EndOfBar) return std::nullopt;
    const int number = reader.u8();
    switch (event) {
    case MusEvent::Release: return Message::of(NoteOff, channel, number & 127);
    case MusEvent::Play:
        if (number > 127) velocity = std::min<int>(reader.u8(), 127);
        return Message::of(NoteOn, channel, number & 127, velocity);
    case MusEvent::Bend: return Message::of(Bend, channel, (number & 1) << 6, number >> 1);
    case MusEvent::System: return mus_system(channel, number);
    case MusEvent::Change: return mus_change(channel, number, reader.u8());
    default: return std::nullopt;
    }
}

}  // namespace

ParsedSong parse_mus(ByteView bytes) {
    // The score's stated length is not used: it has only 16 bits, and editors got it wrong.
    ByteReader reader(bytes);
    reader.seek(6);
    reader.seek(reader.u16());

    ParsedSong parsed;
    Song& song = parsed.song;
    std::array<int, midi_channels> velocities{};
    velocities.fill(127);
    std::uint64_t tick = 0;
    while (song.cues.size() < max_cues) {
        const int descriptor = reader.u8();
        const auto event = static_cast<MusEvent>(descriptor >> 4 & 7);
        if (event == MusEvent::End) return parsed;

        const int channel = midi_channel_of(descriptor & 15);
        const std::optional<Message> message = read_mus_event(reader, event, channel, velocities[channel]);
        if (reader.overran()) break;
        if (message) song.cues.push_back({song.length, *message});
        if (descriptor > 127) tick += read_varying(reader);
        song.length = static_cast<double>(tick) / mus_ticks_per_second;
    }
    parsed.damaged(reader.overran() ? "is cut off" : "has too many events", reader.position());
    return parsed;
}

}  // namespace gehenna::audio
