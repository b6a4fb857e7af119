#include "audio/effect.hpp"

#include <fmt/core.h>

#include <cmath>

#include "audio/format.hpp"
#include "audio/recording.hpp"

namespace gehenna::audio {
namespace {

/// Takes the `count` bytes that a header promised, or as many as there are.
ByteView take_promised(ByteReader& reader, std::size_t count, const Place& place, Diagnostics& diagnostics) {
    const ByteView taken = reader.take(count);
    if (taken.size() < count) {
        diagnostics.warn(place, fmt::format("the sound is cut off after {} of its {} samples", taken.size(), count),
                         "playing what there is");
    }
    return taken;
}

Effect read_dmx(ByteView bytes, const Place& place, Diagnostics& diagnostics) {
    constexpr std::size_t padding = 16;
    constexpr std::size_t longest_ignored = 48;

    ByteReader reader(bytes);
    reader.skip(2);
    const int rate = reader.u16();
    const std::size_t count = reader.u32();
    const ByteView padded = take_promised(reader, count, place, diagnostics);
    if (padded.size() <= longest_ignored) return {};

    Effect effect;
    if (rate >= min_rate) {
        effect.rate = rate;
    } else {
        diagnostics.warn(place, fmt::format("the sound claims {} samples a second", rate),
                         fmt::format("playing it at {}", effect.rate));
    }
    for (const int sample : padded.subspan(padding, std::min(padded.size() - 2 * padding, max_effect_samples + 1))) {
        effect.samples.push_back(static_cast<float>(sample - 128) / 128);
    }
    return effect;
}

/// Each byte is a rest, or a note in quarter-tones from the F below middle C.
Effect read_pc_speaker(ByteView bytes, const Place& place, Diagnostics& diagnostics) {
    constexpr int rate = 44100;
    constexpr int samples_a_note = rate / 140;
    constexpr double lowest_hertz = 174.614;
    constexpr int highest_note = 127;
    constexpr double loudness = 0.25;

    ByteReader reader(bytes);
    reader.skip(2);
    const std::size_t count = reader.u16();

    // The slope of a triangle wave is a square wave, with edges that fall between samples and so alias less.
    const auto triangle = [](double phase) { return std::abs(phase - std::floor(phase) - 0.5); };
    Effect effect{.rate = rate};
    double phase = 0;
    for (const int note : take_promised(reader, count, place, diagnostics)) {
        if (effect.samples.size() > max_effect_samples) break;
        if (note == 0 || note > highest_note) {
            effect.samples.resize(effect.samples.size() + samples_a_note);
            continue;
        }
        const double step = lowest_hertz * std::exp2((note - 1) / 24.0) / rate;
        for (int i = 0; i < samples_a_note; ++i, phase += step) {
            effect.samples.push_back(static_cast<float>(loudness * (triangle(phase + step) - triangle(phase)) / step));
        }
    }
    return effect;
}

Effect read_recorded(ByteView bytes, const Place& place, Diagnostics& diagnostics) {
    const std::unique_ptr<Stream> stream = open_recording(bytes, false, place, diagnostics);
    if (!stream) return {};
    Effect effect{.rate = stream->rate()};
    std::array<Frame, 1024> frames;
    while (effect.samples.size() <= max_effect_samples) {
        const std::size_t count = stream->read(frames);
        for (const Frame frame : std::span(frames).first(count))
            effect.samples.push_back((frame.left + frame.right) / 2);
        if (count < frames.size()) break;
    }
    return effect;
}

Effect read_by_format(ByteView bytes, const Place& place, Diagnostics& diagnostics) {
    switch (identify(bytes)) {
    case Format::Dmx: return read_dmx(bytes, place, diagnostics);
    case Format::PcSpeaker:
        // Padding before an MP3 reads as the header of an effect with no notes.
        if (ByteReader(bytes).u32() == 0 && is_recording(bytes)) return read_recorded(bytes, place, diagnostics);
        return read_pc_speaker(bytes, place, diagnostics);
    default: return bytes.empty() ? Effect{} : read_recorded(bytes, place, diagnostics);
    }
}

}  // namespace

Effect read_effect(ByteView bytes, const Place& place, Diagnostics& diagnostics) {
    Effect effect = read_by_format(bytes, place, diagnostics);
    if (effect.samples.size() > max_effect_samples) {
        effect.samples.resize(max_effect_samples);
        diagnostics.warn(place, fmt::format("the sound is longer than {} samples", max_effect_samples),
                         "leaving out the rest");
    }
    return effect;
}

Bytes write_wav(const Effect& effect) {
    constexpr int pcm = 1;
    constexpr int channels = 1;
    constexpr int sample_size = 2;
    const std::size_t data_size = effect.samples.size() * sample_size;

    ByteWriter out;
    out.text("RIFF");
    out.u32(36 + data_size);
    out.text("WAVEfmt ");
    out.u32(16);
    out.u16(pcm);
    out.u16(channels);
    out.u32(effect.rate);
    out.u32(effect.rate * sample_size);
    out.u16(sample_size);
    out.u16(8 * sample_size);
    out.text("data");
    out.u32(data_size);
    for (const float sample : effect.samples) out.u16(std::clamp(std::lround(sample * 32768), -32768L, 32767L));
    return std::move(out.bytes);
}

}  // namespace gehenna::audio
