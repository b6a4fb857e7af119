#include <doctest/doctest.h>

#include <random>

#include "audio/gus.hpp"
#include "audio/opl.hpp"
#include "audio/sequencer.hpp"
#include "support/listening.hpp"

namespace gehenna::test {
namespace {

using namespace audio;
using enum Message::Kind;

Bytes midi(int format, std::array<std::uint8_t, 2> division, const std::vector<Bytes>& tracks) {
    ByteWriter out;
    out.text("MThd");
    out.append(Bytes{0, 0, 0, 6, 0, static_cast<std::uint8_t>(format), 0, static_cast<std::uint8_t>(tracks.size())});
    out.append(division);
    for (const Bytes& track : tracks) {
        out.text("MTrk");
        out.append(Bytes{0, 0, 0, static_cast<std::uint8_t>(track.size() + 4)});
        out.append(track);
        out.append(Bytes{0, 0xFF, 0x2F, 0});
    }
    return out.bytes;
}

Song sound_song(const Bytes& bytes) {
    Diagnostics diagnostics;
    Song song = read_song(bytes, {}, diagnostics);
    CHECK(diagnostics.problems().empty());
    return song;
}

/// Notes down the frame at which each note is struck.
struct NoteLog final : Synthesiser {
    int now = 0;
    std::vector<int> struck, all_released;
    std::vector<Message> messages;

    int rate() const override { return 1000; }
    void reset() override {}
    void render(std::span<Frame> frames) override { now += static_cast<int>(frames.size()); }
    void send(Message message) override {
        messages.push_back(message);
        if (message.starts_note()) struck.push_back(now);
        if (message == Message::control(0, Controller::AllNotesOff)) all_released.push_back(now);
    }
};

struct Opl {
    InstrumentBank bank = read_genmidi(sine_genmidi()).value_or(InstrumentBank{});
    std::unique_ptr<Synthesiser> synthesiser;

    /// What is heard once the messages have had time to settle.
    Frames after(std::initializer_list<Message> messages) {
        if (!synthesiser) synthesiser = make_opl_synthesiser(bank);
        for (const Message message : messages) synthesiser->send(message);
        Frames frames(6000);
        synthesiser->render(std::span(frames).first(2000));
        synthesiser->render(frames);
        return frames;
    }
    double pitch_after(std::initializer_list<Message> messages) {
        const Frames frames = after(messages);
        return pitch(frames, synthesiser->rate());
    }
};

/// At 100 ticks a beat, 100 ticks are half a second.
Song one_track(std::initializer_list<Bytes> events) {
    Bytes track;
    for (const Bytes& event : events) track.insert(track.end(), event.begin(), event.end());
    return sound_song(midi(0, {0, 100}, {track}));
}

Bytes marker(std::string_view text) {
    Bytes event{0, 0xFF, 6, static_cast<std::uint8_t>(text.size())};
    event.insert(event.end(), text.begin(), text.end());
    return event;
}

Bytes system_exclusive(const Bytes& data) {
    Bytes event{0, 0xF0, static_cast<std::uint8_t>(data.size() + 1)};
    event.insert(event.end(), data.begin(), data.end());
    event.push_back(0xF7);
    return event;
}

/// Holds a key for half a second.
Bytes note(std::uint8_t key, std::uint8_t channel = 0) {
    return {0, static_cast<std::uint8_t>(0x90 | channel), key, 127, 100, key, 0};
}

/// What the OPL plays in each half second, to the nearest key. Every drum is key 57.
std::vector<long> keys_heard(Song song, int count) {
    InstrumentBank bank = read_genmidi(sine_genmidi()).value_or(InstrumentBank{});
    for (Instrument& drum : bank.drums) drum.fixed_key = 45;
    const auto opl = make_opl_synthesiser(bank);
    Sequencer sequencer(std::move(song), *opl, true);
    std::vector<long> keys;
    for (int i = 0; i < count; ++i) {
        const Frames frames = listen(sequencer, 0.5);
        keys.push_back(
            std::lround(69 + 12 * std::log2(pitch(FrameView(frames).subspan(4000, 8000), opl->rate()) / 440)));
    }
    return keys;
}

using Keys = std::vector<long>;

constexpr Message concert_a = Message::of(NoteOn, 0, 69, 127);

}  // namespace

TEST_CASE("a MUS score becomes MIDI messages, 140 ticks a second") {
    const Song song = sound_song(mus({0x40, 0,   30,   0x40, 3,    200, 0x90, 0x80 | 60, 90,   35, 0x10, 62,
                                      0x20, 192, 0x1F, 36,   0x99, 40,  0x81, 12,        0x30, 11, 0x60}));
    CHECK(song.cues == std::vector<Cue>{{0, Message::of(Program, 0, 30)},
                                        {0, Message::control(0, Controller::Volume, 127)},
                                        {0, Message::of(NoteOn, 0, 60, 90)},
                                        {0.25, Message::of(NoteOn, 0, 62, 90)},
                                        {0.25, Message::of(Bend, 0, 0, 96)},
                                        {0.25, Message::of(NoteOn, percussion_channel, 36, 127)},
                                        {0.25, Message::of(NoteOn, 10, 40, 127)},
                                        {1.25, Message::control(0, Controller::AllNotesOff)}});
    CHECK(song.length == 1.25);
}

TEST_CASE("MIDI tracks are merged, and a change of tempo in one times them all") {
    const Bytes conductor{100, 0xFF, 0x51, 3, 0x0F, 0x42, 0x40};
    const Bytes tune{0, 0xF0, 2, 1, 0xF7, 0, 0x91, 60, 80, 100, 62, 81, 100, 0xC1, 5};
    const Song song = sound_song(midi(1, {0, 100}, {conductor, tune}));
    CHECK(song.cues == std::vector<Cue>{{0, Message::of(NoteOn, 1, 60, 80)},
                                        {0.5, Message::of(NoteOn, 1, 62, 81)},
                                        {1.5, Message::of(Program, 1, 5)}});
}

TEST_CASE("MIDI may be timed in frames, have tracks that follow on, or come inside a RIFF file") {
    const Bytes track{100, 0x90, 60, 80};
    CHECK(sound_song(midi(0, {0xE7, 40}, {track})).length == doctest::Approx(0.1));
    CHECK(sound_song(midi(2, {0, 100}, {track, track})).length == 1);

    ByteWriter riff;
    riff.text("RIFF....RMIDdata....");
    riff.append(midi(0, {0, 100}, {track}));
    CHECK(sound_song(riff.bytes).length == 0.5);
}

TEST_CASE("a MUS song written as MIDI reads back the same") {
    const Song song = sound_song(mus({0x40, 0, 30, 0x90, 60, 0x83, 0x80, 1, 0x20, 7, 0x8F, 36, 3, 0x60}));
    const Song copy = sound_song(write_midi(song));
    REQUIRE(copy.cues.size() == song.cues.size());
    for (std::size_t i = 0; i < song.cues.size(); ++i) {
        CHECK(copy.cues[i].message == song.cues[i].message);
        CHECK(copy.cues[i].time == doctest::Approx(song.cues[i].time));
    }
    CHECK(copy.length == doctest::Approx(song.length));
}

TEST_CASE("a song cut off anywhere warns, and keeps the notes before the cut") {
    for (const Bytes& whole : {one_note_song(60), write_midi(sound_song(one_note_song(60)))}) {
        for (std::size_t size = 0; size < whole.size() - 1; ++size) {
            Diagnostics diagnostics;
            const Song song = read_song(ByteView(whole).first(size), {.file = "a.wad", .lump = "D_E1M1"}, diagnostics);
            CHECK(mentions(diagnostics, "a.wad: D_E1M1: byte"));
            if (size + 4 >= whole.size()) CHECK_FALSE(song.cues.empty());
        }
    }
}

TEST_CASE("a song without notes warns, and ends even if told to loop") {
    Diagnostics diagnostics;
    NoteLog log;
    Sequencer sequencer(read_song(mus({0x60}), {}, diagnostics), log, true);
    CHECK(mentions(diagnostics, "no notes"));
    CHECK(listen(sequencer, 10).size() < 10'000);
}

TEST_CASE("a song that takes no time cannot swamp the synthesiser") {
    Bytes score(100'000, 0x10);
    score.push_back(0x60);
    NoteLog log;
    Sequencer sequencer(sound_song(mus(score)), log, true);
    listen(sequencer, 1);
    CHECK(log.struck.size() == 10'000);
}

TEST_CASE("random bytes, as a song and as its instruments, give sound within bounds") {
    std::minstd_rand random(1993);
    const auto scramble = [&](Bytes bytes, std::size_t from) {
        for (std::size_t i = from; i < bytes.size(); ++i) bytes[i] = static_cast<std::uint8_t>(random() >> 8);
        return bytes;
    };
    for (int round = 0; round < 200; ++round) {
        const Bytes bytes =
            round % 2 == 0 ? scramble(mus(Bytes(200)), 16) : scramble(midi(0, {127, 0}, {Bytes(200)}), 22);
        const auto opl = make_opl_synthesiser(read_genmidi(scramble(sine_genmidi(), 8)).value_or(InstrumentBank{}));
        Diagnostics diagnostics;
        const Song song = read_song(bytes, {}, diagnostics);
        CHECK(std::is_sorted(song.cues.begin(), song.cues.end(),
                             [](const Cue& a, const Cue& b) { return a.time < b.time; }));
        for (const Cue& cue : song.cues) opl->send(cue.message);
        Frames frames(256);
        opl->render(frames);
        CHECK(peak(frames) < 4);
    }
}

TEST_CASE("a loop releases its notes, and does not drift however often it comes round") {
    NoteLog log;
    Sequencer sequencer(sound_song(mus({0x90, 60, 20, 0x60})), log, true);
    listen(sequencer, 100.01);
    REQUIRE(log.struck.size() == 701);
    CHECK(log.struck[1] == 143);
    CHECK(log.all_released[0] == 143);
    CHECK(log.struck[700] == 100'000);
}

TEST_CASE("a song that does not loop ends after its last notes have died away") {
    NoteLog log;
    Sequencer sequencer(sound_song(one_note_song(60)), log, false);
    CHECK(listen(sequencer, 10).size() == 1000 * (1 + Sequencer::tail_seconds));
    CHECK(log.struck.size() == 1);
}

TEST_CASE("a MUS or MIDI song is found behind junk, or late in a RIFF file") {
    for (const Bytes& song : {one_note_song(60), write_midi(sound_song(one_note_song(60)))}) {
        for (const std::string& lead :
             {std::string(8, '\0'), "RIFF....RMIDLIST" + std::string(200, 'x') + "data...."}) {
            Bytes bytes(lead.begin(), lead.end());
            bytes.insert(bytes.end(), song.begin(), song.end());
            CHECK(sound_song(bytes).length == 1);
        }
    }
}

TEST_CASE("a song repeats only the part that its markers or controllers say") {
    CHECK(keys_heard(one_track({note(60), marker("loopStart"), note(62), marker("LOOPEND"), note(64)}), 4) ==
          Keys{60, 62, 62, 62});
    CHECK(keys_heard(one_track({note(60), {0, 0xB0, 111, 0}, note(62), note(64)}), 4) == Keys{60, 62, 64, 62});
    CHECK(keys_heard(one_track({note(60), {0, 0xB0, 116, 0}, note(62), {0, 0xB0, 117, 127}, note(64)}), 3) ==
          Keys{60, 62, 62});
    // With EMIDI's others, 111 is not a loop.
    CHECK(keys_heard(one_track({{0, 0xB0, 110, 0}, note(60), {0, 0xB0, 111, 0}, note(62)}), 3) == Keys{60, 62, 60});
    // Nor is one that takes no time.
    CHECK(keys_heard(one_track({note(60), marker("loopStart"), marker("loopEnd"), note(62)}), 3) == Keys{60, 62, 60});
}

TEST_CASE("a song that is played once goes on past the end of its loop") {
    NoteLog log;
    Sequencer sequencer(one_track({marker("loopStart"), note(60), marker("loopEnd"), note(62)}), log, false);
    listen(sequencer, 10);
    CHECK(log.struck == std::vector{0, 500});
}

TEST_CASE("every pass has the bend range and tuning of the first") {
    const Bytes bend_down{0, 0xE0, 0, 0};
    const auto parameter = [](std::uint8_t number, std::uint8_t value) {
        return Bytes{0, 0xB0, 101, 0, 0, 100, number, 0, 6, value};
    };
    CHECK(keys_heard(one_track({bend_down, note(69), parameter(0, 12), parameter(2, 65), note(69)}), 3) ==
          Keys{67, 58, 67});
    CHECK(keys_heard(one_track({parameter(0, 5), bend_down, note(69), marker("loopStart"), note(70), parameter(0, 12)}),
                     3) == Keys{64, 65, 65});
}

TEST_CASE("omni and mono messages only release notes") {
    NoteLog log;
    Sequencer sequencer(one_track({{0, 0xB0, 124, 0, 0, 125, 0, 0, 126, 1, 0, 127, 0}, note(60)}), log, false);
    listen(sequencer, 0.1);
    CHECK(log.all_released.size() == 4);
    CHECK(log.messages.size() == 5);
}

TEST_CASE("GS, XG and GM2 put drums on any channel, until a reset") {
    const Bytes gs_reset = system_exclusive({0x41, 0x10, 0x42, 0x12, 0x40, 0, 0x7F, 0, 0x41});
    const Bytes gs_drums_on_11 = system_exclusive({0x41, 0x10, 0x42, 0x12, 0x40, 0x1A, 0x15, 2, 0x0F});
    const Bytes gs_no_drums_on_10 = system_exclusive({0x41, 0x10, 0x42, 0x12, 0x40, 0x10, 0x15, 0, 0x1B});
    CHECK(keys_heard(one_track({note(69, 10), gs_drums_on_11, note(69, 10), gs_reset, note(69, 10)}), 3) ==
          Keys{69, 57, 69});
    CHECK(keys_heard(one_track({note(69, 9), gs_no_drums_on_10, note(69, 9)}), 3) == Keys{57, 69, 57});

    const Bytes xg_on = system_exclusive({0x43, 0x10, 0x4C, 0, 0, 0x7E, 0});
    const Bytes kit_bank{0, 0xB0, 0, 127};
    CHECK(keys_heard(one_track({kit_bank, note(69), xg_on, kit_bank, note(69)}), 3) == Keys{69, 57, 69});
    CHECK(keys_heard(one_track({system_exclusive({0x43, 0x10, 0x4C, 8, 0, 7, 1}), note(69)}), 1) == Keys{57});
    CHECK(keys_heard(one_track({system_exclusive({0x7E, 0x7F, 9, 3}), {0, 0xB0, 0, 120}, note(69)}), 1) == Keys{57});
}

TEST_CASE("system-exclusive messages shift keys and set the master volume") {
    const Bytes gs_up_three = system_exclusive({0x41, 0x10, 0x42, 0x12, 0x40, 0, 5, 67, 0x78});
    const Bytes xg_part_down_one = system_exclusive({0x43, 0x10, 0x4C, 8, 0, 8, 63});
    CHECK(keys_heard(one_track({note(60), gs_up_three, note(60), xg_part_down_one, note(60)}), 4) ==
          Keys{60, 63, 62, 60});

    const auto opl = make_opl_synthesiser(read_genmidi(sine_genmidi()).value_or(InstrumentBank{}));
    Sequencer sequencer(one_track({note(69), system_exclusive({0x7F, 0x7F, 4, 1, 0, 64}), note(69)}), *opl, false);
    const double loud = strength(listen(sequencer, 0.5), opl->rate(), 440);
    CHECK(strength(listen(sequencer, 0.5), opl->rate(), 440) / loud == doctest::Approx(0.254).epsilon(0.02));
}

TEST_CASE("DMXGUS swaps instruments by its 1024 KB column") {
    Song song{{{0, Message::of(Program, 0, 5)},
               {0, Message::of(Program, 0, 6)},
               {0, Message::of(NoteOn, percussion_channel, 40, 9)},
               {0, Message::of(NoteOn, percussion_channel, 41, 9)}}};
    use_gus_instruments(song,
                        "# 6,1,1,1,1\r\n5, 1, 2, 3, 4, epiano\r\n168,1,1,1,166,snare\n169,1,1,1,128,tom\n6,1,1,1,999");
    CHECK(song.cues[0].message.first == 4);
    CHECK(song.cues[1].message.first == 6);
    CHECK(song.cues[2].message.first == 38);
    CHECK_FALSE(song.cues[3].message.starts_note());
}

TEST_CASE("GENMIDI must be whole") {
    Bytes bytes = sine_genmidi();
    CHECK(read_genmidi(bytes));
    bytes.pop_back();
    CHECK_FALSE(read_genmidi(bytes));
}

TEST_CASE_FIXTURE(Opl, "the OPL is in tune across the keyboard") {
    for (int key = 33; key <= 105; key += 4) {
        const double heard =
            pitch_after({Message::control(0, Controller::AllNotesOff), Message::of(NoteOn, 0, key, 127)});
        CHECK(cents_off(heard, 440 * std::exp2((key - 69) / 12.0)) < 3);
    }
}

TEST_CASE_FIXTURE(Opl, "the OPL bends two semitones, or as far as it is told") {
    CHECK(cents_off(pitch_after({concert_a, Message::of(Bend, 0, 0, 0)}), 392) < 3);
    CHECK(cents_off(pitch_after({Message::control(0, Controller::RegisteredCoarse),
                                 Message::control(0, Controller::RegisteredFine),
                                 Message::control(0, Controller::DataEntry, 12), Message::of(Bend, 0, 0, 0)}),
                    220) < 3);
}

TEST_CASE_FIXTURE(Opl, "an OPL drum sounds at its instrument's own key") {
    bank.drums[1].fixed_key = 45;
    CHECK(cents_off(pitch_after({Message::of(NoteOn, percussion_channel, 36, 127),
                                 Message::of(NoteOn, percussion_channel, 3, 127)}),
                    220) < 3);
}

TEST_CASE_FIXTURE(Opl, "an OPL note follows volume, pan and the pedal") {
    const float loud = peak(after({concert_a}));
    CHECK(peak(after({Message::control(0, Controller::Volume, 40)})) < loud / 4);
    CHECK(steepest(after({Message::control(0, Controller::Volume, 100), Message::control(0, Controller::Pan, 127)})) <
          1e-4);
    CHECK(peak(after({Message::control(0, Controller::Sustain, 127), Message::of(NoteOff, 0, 69)})) > loud * 0.9);
    CHECK(peak(after({Message::control(0, Controller::Sustain, 0)})) < loud / 20);
}

TEST_CASE_FIXTURE(Opl, "with every OPL voice in use, the oldest note gives way") {
    after({concert_a});
    for (int key = 80; key < 97; ++key) synthesiser->send(Message::of(NoteOn, 1, key, 60));
    CHECK(strength(after({}), synthesiser->rate(), 440) > 0.03);
    CHECK(strength(after({Message::of(NoteOn, 1, 97, 60)}), synthesiser->rate(), 440) < 0.001);
}

}  // namespace gehenna::test
