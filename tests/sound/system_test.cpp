#include "sound/system.hpp"

#include <doctest/doctest.h>

#include <thread>

#include "audio/song.hpp"
#include "fluid/soundfonts.hpp"
#include "fluid/synthesiser.hpp"
#include "support/listening.hpp"
#include "support/scratch.hpp"
#include "support/variable.hpp"
#include "wad/writer.hpp"

namespace gehenna::test {
namespace {

using namespace sound;

constexpr int rate = default_sample_rate;
constexpr std::uint8_t flute = 73;
constexpr double beep_hertz = 1500;

/// One second long: an A on channel 2 after messages to channel 1, and then a change of tuning. It has padding.
Bytes song_that_sets_modes() {
    using audio::Message;
    using enum Message::Kind;
    constexpr int omni_off = 124, mono = 126;
    Bytes song = audio::write_midi({{{0, Message::of(Control, 0, omni_off)},
                                     {0, Message::of(Control, 0, mono, 1)},
                                     {0, Message::of(Program, 1, flute)},
                                     {0, Message::of(NoteOn, 1, 69, 127)},
                                     {0.5, Message::of(NoteOff, 1, 69)},
                                     {0.9, Message::control(1, audio::Controller::RegisteredCoarse, 0)},
                                     {0.9, Message::control(1, audio::Controller::RegisteredFine, 2)},
                                     {0.9, Message::control(1, audio::Controller::DataEntry, 70)}},
                                    1});
    song.insert(song.begin(), 8, 0);
    return song;
}

std::shared_ptr<const game::Content> small_content(std::uint8_t low_key = 69) {
    Diagnostics diagnostics;
    wad::Archive archive;
    const std::string_view flute_as_ocarina = "73,0,0,0,79,flute";
    archive.add(
        "music.wad",
        wad::write_wad(std::vector<wad::NamedBytes>{{"GENMIDI", sine_genmidi()},
                                                    {"DMXGUS", Bytes(flute_as_ocarina.begin(), flute_as_ocarina.end())},
                                                    {"DSBEEP", dmx_tone(beep_hertz, 1)},
                                                    {"D_LOW", one_note_song(low_key, flute)},
                                                    {"D_HIGH", one_note_song(81, flute)},
                                                    {"D_MODES", song_that_sets_modes()},
                                                    {"D_EMPTY", mus({0x60})},
                                                    {"D_JUNK", Bytes(100, 7)}}),
        diagnostics);
    defs::Definitions defs;
    defs.sounds.items = {{}, {"BEEP", 64}};
    return std::make_shared<const game::Content>(std::move(archive), std::move(defs));
}

/// Hides the machine's soundfonts while it lives.
struct NoSoundfonts {
    Variable own{"XDG_DATA_HOME", GEHENNA_FIXTURES "/no-such-folder"};
    Variable shared{"XDG_DATA_DIRS", GEHENNA_FIXTURES "/no-such-folder"};
};

template <Timing Mode = Timing::Synchronous>
struct SoundTest {
    Options options{.music_device = MusicDevice::Opl};
    System system{small_content(), options, fluid::load_synthesiser, Mode};
    scene::Scene scene{.music = "D_LOW"};
    Diagnostics diagnostics;

    void tic(std::initializer_list<scene::Event> events = {}) { system.follow(scene, events, 0); }
    Frames hear(double seconds = 0.1) {
        std::vector<float> samples(2 * static_cast<std::size_t>(seconds * rate));
        system.mix(samples);
        system.report(diagnostics);
        Frames frames;
        for (std::size_t i = 0; i < samples.size(); i += 2) frames.push_back({samples[i], samples[i + 1]});
        return frames;
    }
    bool hears(double hertz) { return strength(hear(), rate, hertz) > 0.005; }
    bool is_quiet() {
        hear(0.02);
        return peak(hear()) < 0.005;
    }
};

const scene::SoundStarted beep{SoundId{1}};

}  // namespace

TEST_CASE_FIXTURE(SoundTest<>, "the scene's song plays on from tic to tic, loops, and changes with the scene") {
    tic();
    CHECK(hears(440));
    hear(0.5);
    tic();
    CHECK(is_quiet());
    hear(0.3);
    CHECK(hears(440));
    scene.music = "D_HIGH";
    tic();
    CHECK(hears(880));
}

TEST_CASE_FIXTURE(SoundTest<>, "a song plays on through a reload that leaves it unchanged") {
    tic();
    hear(0.6);
    system.use(small_content());
    CHECK(is_quiet());
    hear(0.3);
    CHECK(hears(440));
}

TEST_CASE_FIXTURE(SoundTest<>, "a named song plays once if told so, and gives way to the next scene") {
    system.play_song("D_HIGH", false);
    CHECK(hears(880));
    hear(0.9);
    CHECK(is_quiet());
    tic();
    CHECK(hears(440));
}

TEST_CASE_FIXTURE(SoundTest<>, "a replaced song lasts until a level is loaded") {
    tic();
    system.replace_song("D_HIGH");
    tic();
    CHECK(hears(880));
    tic({scene::LevelStarted{}});
    CHECK(hears(440));
}

TEST_CASE_FIXTURE(SoundTest<>, "a pause holds music and effects where they are, but not the menu's sounds") {
    tic({beep});
    hear();
    scene.paused = true;
    tic();
    CHECK(is_quiet());
    system.play(beep.sound);
    CHECK(hears(beep_hertz));
    hear(1.4);
    scene.paused = false;
    tic();
    CHECK(hears(beep_hertz));
    CHECK(hears(440));
}

TEST_CASE_FIXTURE(SoundTest<>, "silence cuts off effects and leaves the music") {
    tic({beep});
    system.silence();
    CHECK_FALSE(hears(beep_hertz));
    CHECK(hears(440));
}

TEST_CASE_FIXTURE(SoundTest<>, "volumes and files change while sound plays") {
    tic({beep});
    const Frames before = hear();
    options.effects_volume /= 2;
    options.music_volume = -3;
    system.configure(options);
    const Frames after = hear();
    CHECK(strength(before, rate, beep_hertz) / strength(after, rate, beep_hertz) == doctest::Approx(2).epsilon(0.01));
    CHECK_FALSE(hears(440));

    options.music_volume = max_volume;
    system.configure(options);
    system.use(small_content(57));
    CHECK(hears(220));
}

TEST_CASE_FIXTURE(SoundTest<>, "every channel at full volume does not clip") {
    system.configure({.effects_volume = max_volume, .channels = max_channels, .music_device = MusicDevice::Opl});
    for (int i = 0; i < max_channels; ++i)
        tic({scene::SoundStarted{beep.sound, {scene::SoundSource::Kind::Sector, i}}});
    const float highest = peak(hear());
    CHECK(highest > 0.9);
    CHECK(highest < 1);
}

TEST_CASE_FIXTURE(SoundTest<>, "a missing, empty or unknown song is named in a warning") {
    for (const char* name : {"D_ABSENT", "D_EMPTY", "D_JUNK"}) {
        system.play_song(name, true);
        CHECK(is_quiet());
        CHECK(mentions(diagnostics, name));
    }
}

// On Windows one lies beside the program, where no variable hides it.
TEST_CASE_FIXTURE(SoundTest<>, "with no soundfont it says so, and plays on the OPL" * doctest::skip(is_windows)) {
    const NoSoundfonts hidden;
    const Scratch folder;
    system.configure({.soundfont = folder.write("broken.sf2", "RIFF and no more")});
    tic();
    CHECK(hears(440));
    CHECK(mentions(diagnostics, "broken.sf2: this is not a soundfont"));
    CHECK(mentions(diagnostics, "no soundfont was found"));
}

TEST_CASE_FIXTURE(SoundTest<>, "FluidSynth plays in tune from an installed soundfont, with or without DMXGUS") {
    tic();
    std::vector<Frames> takes{hear(0.3)};
    for (const bool gus : {false, true}) {
        system.configure({.gus_instruments = gus});
        takes.push_back(hear(0.3));
        CHECK(strength(takes.back(), rate, 440) > 0.005);
    }
    CHECK(diagnostics.problems().empty());
    const auto overtone = [&](int take) { return strength(takes[take], rate, 880) / strength(takes[take], rate, 440); };
    CHECK(overtone(1) > 10 * overtone(0));
    CHECK(overtone(1) != doctest::Approx(overtone(2)).scale(0).epsilon(0.2));
}

TEST_CASE_FIXTURE(SoundTest<>, "FluidSynth plays on after omni and mono messages, and is in tune again at a loop") {
    system.configure({});
    system.play_song("D_MODES", true);
    CHECK(strength(hear(0.5), rate, 440) > 0.005);
    hear(0.6);
    CHECK(strength(hear(0.3), rate, 440) > 0.005);
    CHECK(diagnostics.problems().empty());
}

TEST_CASE("a soundfont that is no longer wanted is not loaded") {
    Diagnostics diagnostics;
    REQUIRE_FALSE(fluid::find_soundfonts().empty());
    CHECK(fluid::load_synthesiser({}, rate, true, diagnostics) == nullptr);
    CHECK(diagnostics.problems().empty());
}

TEST_CASE("the same calls give the same samples, however the mixing is divided") {
    SoundTest whole, parts;
    whole.tic({beep});
    parts.tic({beep});
    Frames joined = parts.hear(0.01);
    for (const audio::Frame frame : parts.hear(0.09)) joined.push_back(frame);
    CHECK(joined == whole.hear(0.1));
}

TEST_CASE_FIXTURE(SoundTest<Timing::RealTime>,
                  "in real time, a device's thread hears each song that the game asks for") {
    std::atomic<double> wanted = 0;
    std::atomic<bool> done = false;
    std::thread device([&] {
        std::vector<float> samples(2 * 2048);
        Frames frames(2048);
        while (!done) {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
            double hertz = wanted;
            system.mix(samples);
            for (std::size_t i = 0; i < frames.size(); ++i) frames[i].left = samples[2 * i];
            if (strength(frames, rate, hertz) > 0.005) wanted.compare_exchange_strong(hertz, 0);
        }
    });
    for (const auto& [song, hertz] : {std::pair("D_LOW", 440), std::pair("D_HIGH", 880)}) {
        scene.music = song;
        wanted = hertz;
        for (int patience = 6000; patience > 0 && wanted != 0; --patience) {
            tic({beep});
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
        CHECK(wanted == 0);
    }
    done = true;
    device.join();
}

}  // namespace gehenna::test
