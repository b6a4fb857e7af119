#include <doctest/doctest.h>
#include <sndfile.h>

#include <map>

#include "audio/decoder.hpp"
#include "audio/effect.hpp"
#include "audio/format.hpp"
#include "audio/module.hpp"
#include "audio/recording.hpp"
#include "support/listening.hpp"
#include "support/scratch.hpp"
#include "system/files.hpp"

namespace gehenna::test {
namespace {

using namespace audio;

constexpr int format_of(int container, int encoding) {
    return container | encoding;
}
constexpr int wav = format_of(SF_FORMAT_WAV, SF_FORMAT_FLOAT), aiff = format_of(SF_FORMAT_AIFF, SF_FORMAT_PCM_16);
constexpr int ogg = format_of(SF_FORMAT_OGG, SF_FORMAT_VORBIS), flac = format_of(SF_FORMAT_FLAC, SF_FORMAT_PCM_16);
constexpr int mp3 = format_of(SF_FORMAT_MPEG, SF_FORMAT_MPEG_LAYER_III);

constexpr std::string_view placeholder = "a title that makes room";

/// Half a second of 440 Hz and then of 880 Hz, in one of libsndfile's formats.
Bytes encoded(int format) {
    // Not every build of libsndfile has that encoder, so this is what one wrote from the lines below.
    if (format == mp3) return system::read_file(GEHENNA_FIXTURES "/tones.mp3", mebibyte);
    constexpr int rate = 22050;
    const test::Scratch scratch;
    const std::filesystem::path path = scratch.path() / "sound";
    SF_INFO info{.samplerate = rate, .channels = 1, .format = format};
    SNDFILE* encoder = sf_open(path.string().c_str(), SFM_WRITE, &info);
    REQUIRE(encoder != nullptr);
    sf_set_string(encoder, SF_STR_TITLE, std::string(placeholder).c_str());
    std::vector<float> samples(rate);
    for (int i = 0; i < rate; ++i) samples[i] = sine(i < rate / 2 ? 440 : 880, rate, i) / 2;
    sf_write_float(encoder, samples.data(), rate);
    sf_close(encoder);

    return system::read_file(path, mebibyte);
}

/// A ProTracker module of one pattern, which holds one note of a 32-byte square wave.
Bytes square_wave_module() {
    Bytes bytes(1084 + 1024);
    const auto put = [&](std::size_t offset, const Bytes& more) {
        std::copy(more.begin(), more.end(), &bytes[offset]);
    };
    put(42, {0, 16, 0, 64, 0, 0, 0, 16});
    put(950, {1, 127});
    put(1080, {'M', '.', 'K', '.', 0x01, 0xAC, 0x10, 0});
    bytes.insert(bytes.end(), 16, 100);
    bytes.insert(bytes.end(), 16, 156);
    return bytes;
}

Frames frames_of(const Effect& effect) {
    Frames frames;
    for (const float sample : effect.samples) frames.push_back({sample, sample});
    return frames;
}

}  // namespace

TEST_CASE_FIXTURE(Diagnostics, "a DMX effect has its own rate, and loses 16 samples of padding at each end") {
    const Effect effect = read_effect(dmx_tone(441, 0.5, 22050), {}, *this);
    CHECK(effect.rate == 22050);
    CHECK(effect.samples.size() == 11025);
    CHECK(effect.samples[0] == 0);
    CHECK(cents_off(pitch(frames_of(effect), effect.rate), 441) < 1);
    CHECK(problems().empty());

    SUBCASE("and comes back whole from a WAV file") {
        const Effect copy = read_effect(write_wav(effect), {}, *this);
        CHECK(copy.rate == effect.rate);
        CHECK(copy.samples == effect.samples);
    }
}

TEST_CASE_FIXTURE(Diagnostics, "a cut-off effect warns and plays what there is") {
    CHECK(read_effect(ByteView(dmx_tone(441, 1)).first(1008), {.lump = "DSPISTOL"}, *this).samples.size() == 1000 - 32);
    CHECK(mentions(*this, "DSPISTOL: the sound is cut off"));
}

TEST_CASE_FIXTURE(Diagnostics, "an empty effect is silent on purpose, and an unknown one with a warning") {
    for (const Bytes& empty : {Bytes{}, Bytes(4), dmx_tone(441, 0)})
        CHECK(read_effect(empty, {}, *this).samples.empty());
    CHECK(problems().empty());
    CHECK(read_effect(as_bytes("not a sound at all"), {}, *this).samples.empty());
    CHECK(mentions(*this, "no known format"));
}

TEST_CASE_FIXTURE(Diagnostics, "a PC speaker effect is 140 notes a second, in quarter-tones") {
    Bytes lump{0, 0, 140, 0};
    lump.insert(lump.end(), 70, 33);
    lump.insert(lump.end(), 70, 0);
    const Effect effect = read_effect(lump, {}, *this);
    const Frames frames = frames_of(effect);
    REQUIRE(frames.size() == effect.rate);
    CHECK(cents_off(pitch(FrameView(frames).first(effect.rate / 2), effect.rate), 440) < 1);
    CHECK(peak(FrameView(frames).last(effect.rate / 2)) == 0);
}

TEST_CASE_FIXTURE(Diagnostics, "WAV, AIFF, Ogg, FLAC and MP3 play as effects, and loop as music") {
    const std::map<Format, int> encodings{
        {Format::Wav, wav}, {Format::Aiff, aiff}, {Format::Ogg, ogg}, {Format::Flac, flac}, {Format::Mp3, mp3}};
    for (const auto& [format, encoding] : encodings) {
        const Bytes bytes = encoded(encoding);
        CHECK(identify(bytes) == format);
        CHECK(read_effect(bytes, {}, *this).samples.size() == 22050);

        const Frames twice = listen(*open_recording(bytes, true, {}, *this), 2);
        REQUIRE(twice.size() == 44100);
        CHECK(strength(FrameView(twice).subspan(24000, 4000), 22050, 440) == doctest::Approx(0.5).epsilon(0.05));
    }
    CHECK(problems().empty());
}

TEST_CASE_FIXTURE(Diagnostics, "music loops from its LOOP_START tag, in frames or as a time") {
    for (const std::string_view tag : {"LOOP_START=000000000000011025", "loopstart=0:00.50000000000000"}) {
        Bytes bytes = encoded(flac);
        std::copy(tag.begin(), tag.end(), &bytes[as_text(bytes).find(placeholder) - std::size("title")]);
        const Frames frames = listen(*open_recording(bytes, true, {}, *this), 2);
        CHECK(cents_off(pitch(FrameView(frames).last(22050), 22050), 880) < 1);
    }
}

TEST_CASE("loop tags are found behind cover art, across the pages of an Ogg file") {
    ByteWriter packet;
    packet.text("\3vorbis");
    packet.u32(0);
    packet.u32(2);
    // The art ends so that the tag's name straddles two pages.
    for (const std::string& comment :
         {"ART=" + std::string(2 * 255 * 255 - 31, 'x'), std::string("LOOP_START=44100")}) {
        packet.u32(comment.size());
        packet.text(comment);
    }
    ByteWriter file;
    const auto add_page = [&](ByteView data) {
        file.text("OggS");
        file.append(Bytes(22));
        const std::size_t segments = std::min<std::size_t>(data.size() / 255 + 1, 255);
        file.u8(segments);
        for (std::size_t i = 0; i < segments; ++i) file.u8(std::min<std::size_t>(data.size() - 255 * i, 255));
        file.append(data);
    };
    add_page(as_bytes("\1vorbis"));
    for (ByteReader reader(packet.bytes); reader.remaining() > 0;) add_page(reader.take(std::size_t{255} * 255));
    REQUIRE(as_text(file.bytes).find("LOOP_START") == std::string_view::npos);
    const std::vector<Tag> tags = read_vorbis_comments(file.bytes);
    REQUIRE(tags.size() == 2);
    CHECK(tags[1].key == "LOOP_START");
    CHECK(tags[1].value == "44100");
}

TEST_CASE_FIXTURE(Diagnostics, "an MP3 plays whole behind padding, without its Xing header, and from its loop tag") {
    const Bytes plain = encoded(mp3);
    const auto behind = [&](std::string_view lead) {
        Bytes bytes(lead.begin(), lead.end());
        bytes.insert(bytes.end(), plain.begin(), plain.end());
        return bytes;
    };
    CHECK(read_effect(behind(std::string(100'000, '\0')), {}, *this).samples.size() == 22050);

    Bytes unmarked = plain;
    unmarked[as_text(unmarked).find("Xing")] = 0;
    CHECK(read_effect(unmarked, {}, *this).samples.size() > 22050);

    using namespace std::string_view_literals;
    const Bytes tagged = behind("ID3\3\0\0\0\0\0\33TXXX\0\0\0\21\0\0\0LOOP_START\00011025"sv);
    const Frames frames = listen(*open_recording(tagged, true, {}, *this), 2);
    CHECK(strength(FrameView(frames).subspan(24000, 4000), 22050, 880) > 0.4);
    CHECK(problems().empty());
}

TEST_CASE("a cut-off recording warns, and looping it does not hang") {
    for (const int format : {wav, ogg, flac}) {
        CAPTURE(format);
        Bytes bytes = encoded(format);
        bytes.resize(bytes.size() * 9 / 10);
        Diagnostics diagnostics;
        if (const auto stream = open_recording(bytes, true, {.lump = "D_CUT"}, diagnostics)) listen(*stream, 3);
        CHECK(mentions(diagnostics, "D_CUT"));
    }
}

TEST_CASE_FIXTURE(Diagnostics, "a recording with no samples warns rather than loop for ever") {
    CHECK(open_recording(write_wav({}), true, {}, *this) == nullptr);
    CHECK(mentions(*this, "empty"));
}

TEST_CASE_FIXTURE(Diagnostics, "a tracker module plays in tune") {
    const Bytes bytes = square_wave_module();
    REQUIRE(is_module(bytes));
    CHECK_FALSE(is_module(dmx_tone(441, 1)));
    const auto stream = open_module(bytes, true, {}, *this);
    REQUIRE(stream != nullptr);
    const Frames frames = listen(*stream, 0.5);
    CHECK(cents_off(pitch(FrameView(frames).last(10000), stream->rate()), 8287.0 / 32) < 20);
}

}  // namespace gehenna::test
