#include "audio/opl_chip.hpp"

#include <cmath>

extern "C" {
#include <adplug/nukedopl.h>
}

namespace gehenna::audio {
namespace {

namespace opl_register {
// For each operator:
constexpr int character = 0x20;
constexpr int level = 0x40;
constexpr int attack_decay = 0x60;
constexpr int sustain_release = 0x80;
constexpr int waveform = 0xE0;
// For each voice:
constexpr int frequency = 0xA0;
constexpr int key_and_octave = 0xB0;
constexpr int connection = 0xC0;
// For the chip:
constexpr int keyboard_split = 0x08;
constexpr int opl3_mode = 0x105;
}  // namespace opl_register

// The chip is two banks of nine voices. A bank's operators come in rows of three modulators and three carriers.
constexpr int voice_address(int voice) {
    return voice / 9 * 0x100 + voice % 9;
}
constexpr int modulator_address(int voice) {
    return voice / 9 * 0x100 + voice % 9 / 3 * 8 + voice % 3;
}
constexpr int carrier_address(int voice) {
    return modulator_address(voice) + 3;
}

}  // namespace

struct OplChip::Emulator {
    opl3_chip chip;
};

OplChip::OplChip() : emulator_(std::make_unique<Emulator>()) {
    reset();
}

OplChip::~OplChip() = default;

/// Writes take effect a little apart, as on a real bus: a key released and struck in one instant would not sound again.
void OplChip::write(int address, int value) {
    OPL3_WriteRegBuffered(&emulator_->chip, static_cast<std::uint16_t>(address), static_cast<std::uint8_t>(value));
}

void OplChip::reset() {
    OPL3_Reset(&emulator_->chip, rate);
    write(opl_register::opl3_mode, 1);
    write(opl_register::keyboard_split, 0x40);
}

void OplChip::set_timbre(int voice, const Timbre& timbre) {
    const auto set_operator = [this](int address, const Operator& settings) {
        write(opl_register::character + address, settings.character);
        write(opl_register::attack_decay + address, settings.attack_decay);
        write(opl_register::sustain_release + address, settings.sustain_release);
        write(opl_register::waveform + address, settings.waveform);
    };
    set_operator(modulator_address(voice), timbre.modulator);
    set_operator(carrier_address(voice), timbre.carrier);
}

void OplChip::set_output(int voice, const Timbre& timbre, int attenuation, Speakers speakers) {
    // As in Doom's driver, the note's loudness replaces the carrier's own, and caps a modulator that is heard.
    const int modulator = std::max<int>(timbre.modulator.attenuation, timbre.is_additive() ? attenuation : 0);
    write(opl_register::level + modulator_address(voice), timbre.modulator.key_scaling | modulator);
    write(opl_register::level + carrier_address(voice), timbre.carrier.key_scaling | attenuation);
    write(opl_register::connection + voice_address(voice), timbre.feedback | static_cast<int>(speakers));
}

void OplChip::set_pitch(int voice, double hertz, bool held) {
    constexpr double highest_number = 1023;
    constexpr int highest_octave = 7;
    // The lowest octave that can hold the pitch tunes it most finely.
    double exact = hertz * (1 << 20) / rate;
    int octave = 0;
    for (; exact > highest_number && octave < highest_octave; ++octave) exact /= 2;
    const auto number = static_cast<int>(std::lround(std::min(exact, highest_number)));
    write(opl_register::frequency + voice_address(voice), number & 0xFF);
    write(opl_register::key_and_octave + voice_address(voice), (held ? 0x20 : 0) | octave << 2 | number >> 8);
}

void OplChip::render(std::span<Frame> frames) {
    for (Frame& frame : frames) {
        std::array<std::int16_t, 2> samples{};
        OPL3_GenerateStream(&emulator_->chip, samples.data(), 1);
        frame = {samples[0] * per_16_bit_step, samples[1] * per_16_bit_step};
    }
}

}  // namespace gehenna::audio
