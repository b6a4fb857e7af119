#pragma once

#include <memory>

#include "audio/genmidi.hpp"
#include "audio/stream.hpp"

namespace gehenna::audio {

/// An emulated Yamaha OPL3, seen as voices and not as registers.
class OplChip {
public:
    static constexpr int voices = 18;
    static constexpr int rate = 49716;
    static constexpr int max_attenuation = 63;

    enum class Speakers : std::uint8_t { Left = 0x10, Right = 0x20, Both = 0x30 };

    OplChip();
    ~OplChip();

    void reset();
    void set_timbre(int voice, const Timbre& timbre);
    void set_output(int voice, const Timbre& timbre, int attenuation, Speakers speakers);
    /// A note starts when `held` turns true, and begins to die away when it turns false.
    void set_pitch(int voice, double hertz, bool held);
    void render(std::span<Frame> frames);

private:
    void write(int address, int value);

    struct Emulator;
    std::unique_ptr<Emulator> emulator_;
};

}  // namespace gehenna::audio
