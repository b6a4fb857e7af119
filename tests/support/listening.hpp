#pragma once

#include <cmath>
#include <numbers>
#include <string>
#include <vector>

#include "audio/stream.hpp"
#include "core/bytes.hpp"
#include "core/diagnostics.hpp"
#include "support/mentions.hpp"

// Makes small sounds and songs, and measures what comes out.

namespace gehenna::test {

using Frames = std::vector<audio::Frame>;
using FrameView = std::span<const audio::Frame>;

inline float sine(double hertz, int rate, int index) {
    return static_cast<float>(std::sin(2 * std::numbers::pi * hertz * index / rate));
}

/// A DMX lump of a sine wave at half of full scale.
inline Bytes dmx_tone(double hertz, double seconds, int rate = 11025) {
    const int count = static_cast<int>(seconds * rate) + 32;
    ByteWriter out;
    out.u16(3);
    out.u16(rate);
    out.u32(count);
    for (int i = 0; i < count; ++i) out.u8(128 + std::lround(64 * sine(hertz, rate, i - 16)));
    return out.bytes;
}

inline Bytes mus(const Bytes& score) {
    ByteWriter out;
    out.text("MUS\x1A");
    out.u16(score.size());
    out.u16(16);
    out.u64(1);
    out.append(score);
    return out.bytes;
}

/// One second long: a key held for the first half of it.
inline Bytes one_note_song(std::uint8_t key, std::uint8_t program = 0) {
    return mus({0x40, 0, program, 0x90, key, 70, 0x80, key, 70, 0x60});
}

/// A GENMIDI lump in which every instrument is a plain sine wave that starts and stops at once.
inline Bytes sine_genmidi() {
    ByteWriter out;
    out.text("#OPL_II#");
    const Bytes timbre{0x21, 0, 0x0F, 0, 0, 63, 0, 0x21, 0xF0, 0x0F, 0, 0, 0, 0, 0xF4, 0xFF};
    for (int i = 0; i < 175; ++i) {
        out.append(Bytes{0, 0, 128, 0});
        out.append(timbre);
        out.append(timbre);
    }
    return out.bytes;
}

inline Frames listen(audio::Stream& stream, double seconds) {
    Frames frames(static_cast<std::size_t>(seconds * stream.rate()));
    frames.resize(stream.read(frames));
    return frames;
}

inline float peak(FrameView frames) {
    float highest = 0;
    for (const audio::Frame frame : frames) highest = std::max({highest, std::abs(frame.left), std::abs(frame.right)});
    return highest;
}

/// The largest step between neighbouring samples on the left: a click is a large one.
inline float steepest(FrameView frames) {
    float highest = 0;
    for (std::size_t i = 1; i < frames.size(); ++i)
        highest = std::max(highest, std::abs(frames[i].left - frames[i - 1].left));
    return highest;
}

/// The amplitude of one frequency on the left.
inline double strength(FrameView frames, int rate, double hertz) {
    constexpr double turn = 2 * std::numbers::pi;
    const auto count = static_cast<double>(frames.size());
    double real = 0, imaginary = 0;
    for (int i = 0; i < std::ssize(frames); ++i) {
        const double windowed = frames[i].left * (1 - std::cos(turn * i / count));
        real += windowed * std::cos(turn * hertz * i / rate);
        imaginary += windowed * std::sin(turn * hertz * i / rate);
    }
    return 2 * std::hypot(real, imaginary) / count;
}

/// The frequency of a simple wave on the left, by its rising crossings of zero.
inline double pitch(FrameView frames, int rate) {
    std::vector<double> crossings;
    for (int i = 1; i < std::ssize(frames); ++i) {
        const double before = frames[i - 1].left, after = frames[i].left;
        if (before < 0 && after >= 0) crossings.push_back(i - after / (after - before));
    }
    if (crossings.size() < 2) return 0;
    return static_cast<double>(crossings.size() - 1) * rate / (crossings.back() - crossings.front());
}

/// How far `hertz` is from `wanted`, in hundredths of a semitone.
inline double cents_off(double hertz, double wanted) {
    return std::abs(1200 * std::log2(hertz / wanted));
}

}  // namespace gehenna::test
