#include <doctest/doctest.h>

#include "audio/channels.hpp"
#include "audio/limiter.hpp"
#include "audio/recording.hpp"
#include "support/listening.hpp"
#include "wad/writer.hpp"

namespace gehenna::test {
namespace {

using namespace audio;
using Source = scene::SoundSource;

std::shared_ptr<const Effect> tone(double hertz, int rate) {
    Effect effect{.rate = rate};
    for (int i = 0; i < rate / 2; ++i) effect.samples.push_back(sine(hertz, rate, i) / 2);
    return std::make_shared<const Effect>(effect);
}

Frames mixed(Mixer& mixer, const Voices& voices, std::size_t count) {
    Frames frames(count);
    mixer.add(voices, frames);
    return frames;
}

constexpr SoundId urgent{1}, ordinary{2}, trivial{3}, absent{4};

/// A listener at the origin, facing north. Each sound is told by its sample rate.
struct Room {
    wad::Archive archive;
    defs::Definitions defs;
    Diagnostics diagnostics;
    Channels channels{archive, defs};
    scene::Scene scene;

    Room() {
        archive.add("sounds.wad",
                    wad::write_wad(std::vector<wad::NamedBytes>{{"DSURGENT", dmx_tone(441, 0.1, 8001)},
                                                                {"DSPLAIN", dmx_tone(441, 0.1, 8002)},
                                                                {"DSSLIGHT", dmx_tone(441, 0.1, 8003)},
                                                                {"DPPLAIN", Bytes{0, 0, 1, 0, 33}}}),
                    diagnostics);
        defs.sounds.items = {{}, {"URGENT", 32}, {"PLAIN", 64}, {"SLIGHT", 120}, {"ABSENT", 64}};
        scene.players[0].camera = {.angle = 90_degrees, .actor = 1};
    }

    void tic(std::initializer_list<scene::Event> events = {}) { channels.follow(scene, events, 0, diagnostics); }
    void start(SoundId sound, int actor, Vec2 position = {}) {
        tic({scene::SoundStarted{sound, {Source::Kind::Actor, actor, position}}});
    }
    std::vector<SoundId> heard() const {
        std::vector<SoundId> sounds;
        for (const Voice& voice : channels.voices(1, false)) {
            if (voice.effect) sounds.push_back(static_cast<SoundId>(voice.effect->rate - 8000));
        }
        return sounds;
    }
    Voice first() const { return channels.voices(1, false)[0]; }
};

}  // namespace

TEST_CASE("the dog sounds like a quicker demon, where no file has its sounds") {
    Room room;
    room.archive.add("demon.wad", wad::write_wad(std::vector<wad::NamedBytes>{{"DSSGTSIT", dmx_tone(441, 0.1, 8000)}}),
                     room.diagnostics);
    room.start(room.defs.sounds.add({"DGSIT", 64}), 1);
    REQUIRE(room.first().effect);
    CHECK(room.first().effect->rate == 14000);
}

TEST_CASE("a secret has a chime of the engine's own, unless a file has DSSECRET") {
    Room own, replaced;
    own.start(own.defs.sounds.add({"SECRET", 64}), 1);
    REQUIRE(own.first().effect);
    const float loudest = *std::max_element(own.first().effect->samples.begin(), own.first().effect->samples.end());
    CHECK((loudest > 0.3F && loudest <= 1));

    replaced.archive.add("a.wad", wad::write_wad(std::vector<wad::NamedBytes>{{"DSSECRET", dmx_tone(441, 0.1, 8000)}}),
                         replaced.diagnostics);
    replaced.start(replaced.defs.sounds.add({"SECRET", 64}), 1);
    CHECK(replaced.first().effect->rate == 8000);
}

TEST_CASE("an ambient sound loops while it is in earshot, or comes round on time") {
    Room room;
    room.defs.ambient_sounds[1] = {.sound = ordinary, .volume = 0.5, .attenuation = 2};
    room.defs.ambient_sounds[2] = {.sound = trivial, .least_tics = 10, .most_tics = 10};
    room.scene.world.ambient_sources = {{{0_units, 350_units}, 1}, {{9000_units, 0_units}, 2}};
    for (; room.scene.world.tic < 10; ++room.scene.world.tic) room.tic();
    CHECK(room.heard() == std::vector{ordinary});
    room.tic();
    CHECK(room.heard() == std::vector{ordinary, trivial});
    CHECK(room.channels.voices(1, false)[Channels::most_channels].gain.left == doctest::Approx(0.25).epsilon(0.01));

    Mixer mixer(8000);
    std::vector<Frame> second(8000);
    mixer.add(room.channels.voices(1, false), second);
    room.channels.reclaim(mixer);
    CHECK(room.heard() == std::vector{ordinary});
    CHECK(std::any_of(second.end() - 20, second.end(), [](Frame frame) { return frame.left > 0.02F; }));

    room.scene.players[0].camera.position.y = -300_units;
    room.tic();
    CHECK(room.heard().empty());
}

TEST_CASE("a sound is at full volume within 200 units, and fades to nothing at 1200") {
    const auto volume_at = [](Fixed distance) { return hear({}, {distance, {}}).value_or(Frame{-1, -1}).left; };
    CHECK(volume_at(200_units) == doctest::Approx(1).epsilon(0.001));
    CHECK(volume_at(700_units) == doctest::Approx(0.5).epsilon(0.001));
    CHECK_FALSE(hear({}, {1200_units, {}}));
    CHECK_FALSE(hear({.position = {32700_units, {}}}, {-32700_units, {}}));
}

TEST_CASE_FIXTURE(Room, "on map 8 a sound is heard from anywhere") {
    start(ordinary, 2, {5000_units, {}});
    CHECK(heard().empty());
    scene.map = "E2M8";
    start(ordinary, 2, {5000_units, {}});
    CHECK(heard() == std::vector{ordinary});
}

TEST_CASE_FIXTURE(Room, "a sound follows its actor from ear to ear, and stops out of earshot") {
    scene.world.actors = {{.number = 2, .position = {-100_units, {}}}};
    start(ordinary, 2, {-100_units, {}});
    CHECK(first().gain.left == doctest::Approx(7 * first().gain.right).epsilon(0.001));
    scene.world.actors[0].position = {100_units, {}};
    tic();
    CHECK(first().gain.right == doctest::Approx(7 * first().gain.left).epsilon(0.001));
    scene.world.actors[0].position = {2000_units, {}};
    tic();
    CHECK(heard().empty());
}

TEST_CASE_FIXTURE(Room, "a source's new sound cuts off its last, unless the new one is out of earshot") {
    start(urgent, 2);
    start(trivial, 2);
    start(ordinary, 3);
    start(urgent, 3, {5000_units, {}});
    CHECK(heard() == std::vector{trivial, ordinary});
}

TEST_CASE_FIXTURE(Room, "with no channel free, a sound takes the first that matters no more than it does") {
    channels.configure({.count = 2});
    start(urgent, 2);
    start(ordinary, 3);
    start(trivial, 4);
    CHECK(heard() == std::vector{urgent, ordinary});
    channels.configure({.count = 3});
    start(trivial, 4);
    start(urgent, 5);
    start(ordinary, 6);
    CHECK(heard() == std::vector{urgent, ordinary, trivial});
}

TEST_CASE_FIXTURE(Room, "removing an actor silences it, and a new level silences all but the interface") {
    start(urgent, 2);
    start(ordinary, 3);
    channels.play(trivial, diagnostics);
    tic({scene::SoundStopped{2}});
    CHECK(heard() == std::vector{ordinary, trivial});
    tic({scene::LevelStarted{}});
    CHECK(heard() == std::vector{trivial});
}

TEST_CASE_FIXTURE(Room, "a sound meant for another player is not heard") {
    tic({scene::SoundStarted{urgent, {}, 1}});
    CHECK(heard().empty());
    tic({scene::SoundStarted{urgent, {}, 0}});
    CHECK(heard() == std::vector{urgent});
}

TEST_CASE_FIXTURE(Room, "a missing sound warns once") {
    start(absent, 2);
    start(absent, 3);
    start(SoundId{9999}, 4);
    CHECK(heard().empty());
    CHECK(diagnostics.problems().size() == 1);
    CHECK(mentions(diagnostics, "DSABSENT"));
}

TEST_CASE_FIXTURE(Room, "a channel is free again once its sound has played out") {
    Mixer mixer(8000);
    start(ordinary, 2);
    for (const std::size_t playing : {1, 0}) {
        mixed(mixer, channels.voices(1, false), 500);
        channels.reclaim(mixer);
        CHECK(heard().size() == playing);
    }
}

TEST_CASE_FIXTURE(Room, "the PC speaker plays one DP lump at a time, at one volume") {
    channels.configure({.pc_speaker = true});
    start(ordinary, 2);
    start(ordinary, 3, {900_units, {}});
    CHECK(heard().size() == 1);
    CHECK(first().effect->samples.size() == first().effect->rate / 140);
    CHECK(first().gain == Frame{1, 1});
}

TEST_CASE_FIXTURE(Room, "pitch varies only when asked to") {
    start(ordinary, 2);
    CHECK(first().speed == 1);
    channels.configure({.random_pitch = true});
    start(ordinary, 2);
    CHECK(first().speed != 1);
    CHECK(cents_off(first().speed, 1) <= 300);
}

TEST_CASE("an effect keeps its pitch at the device's rate, and its images are 70 dB down") {
    Mixer mixer(48000);
    const Frames frames = mixed(mixer, {Voice{tone(3000, 11025), 1, {1, 1}}}, 8000);
    CHECK(strength(frames, 48000, 3000) == doctest::Approx(0.5).epsilon(0.01));
    for (const int image : {11025 - 3000, 11025 + 3000, 22050 - 3000})
        CHECK(strength(frames, 48000, image) < 0.5 / 3162);
}

TEST_CASE("music at another rate keeps its pitch and length, and has no seams") {
    Diagnostics diagnostics;
    const Bytes wav = write_wav(*tone(440, 48000));
    const Frames frames = listen(*resample(open_recording(wav, false, {}, diagnostics), 44100), 1);
    CHECK(frames.size() == doctest::Approx(22050).epsilon(0.0001));
    CHECK(cents_off(pitch(frames, 44100), 440) < 1);
    CHECK(steepest(frames) < 0.032);
}

TEST_CASE("an effect that is cut off, or paused and resumed, does not click") {
    Mixer mixer(44100);
    Voices voices{Voice{tone(50, 11025), 1, {1, 1}}};
    Frames frames;
    const auto go_on = [&](std::size_t count) {
        for (const Frame frame : mixed(mixer, voices, count)) frames.push_back(frame);
    };
    go_on(220);
    voices[0].paused = true;
    go_on(500);
    CHECK(frames.back() == Frame{});
    voices[0].paused = false;
    go_on(441);
    CHECK(frames.back().left == doctest::Approx(-0.5).epsilon(0.01));
    voices[0] = {};
    go_on(500);
    CHECK(steepest(frames) < 0.01);
}

TEST_CASE("the limiter leaves quiet sound alone, and turns loud sound down without distorting it") {
    Limiter limiter;
    const auto limited = [&](float amplitude, int count) {
        Frames frames;
        for (int i = 0; i < count; ++i) frames.push_back(limiter.pass(Frame{1, 1} * (amplitude * sine(441, 44100, i))));
        return frames;
    };
    CHECK(limited(0.5F, 1000)[Limiter::delay + 25].left == 0.5F);

    const Frames loud = limited(20, 10000);
    CHECK(peak(loud) < 1);
    CHECK(strength(loud, 44100, 441) > 0.9);
    CHECK(strength(loud, 44100, 3 * 441) < 0.001);

    const Frames later = limited(0.5F, 60000);
    CHECK(peak(FrameView(later).last(100)) == 0.5F);
}

}  // namespace gehenna::test
