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

    int rate() const override { return 1000; }
    void reset() override {}
    void render(std::span<Frame> frames) override { now += static_cast<int>(frames.size()); }
    void send(Message message) override {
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
