#include "audio/opl.hpp"

#include <cmath>
#include <tuple>

#include "audio/opl_chip.hpp"

namespace gehenna::audio {
namespace {

/// Doom's driver bends velocities and volumes along about this curve, whose points are 16 apart. From 0 to 1.
double opl_loudness(int value) {
    constexpr std::array<double, 9> curve{0, 25, 50, 76, 92, 103, 113, 121, 128};
    return std::lerp(curve[value / 16], curve[value / 16 + 1], value % 16 / 16.0) / curve.back();
}

class OplSynthesiser final : public Synthesiser {
public:
    explicit OplSynthesiser(const InstrumentBank& bank) : bank_(bank) {}

    int rate() const override { return OplChip::rate; }

    void reset() override {
        chip_.reset();
        parts_ = initial_parts();
        voices_ = {};
        offset_ = {};
    }

    void send(Message message) override {
        Part& part = parts_[message.channel];
        switch (message.kind) {
        case Message::Kind::NoteOn:
        case Message::Kind::NoteOff:
            lift_key(message.channel, message.first);
            if (message.starts_note()) strike_key(message.channel, message.first, message.second);
            break;
        case Message::Kind::Percussion: part.plays_drums = message.first != 0; break;
        case Message::Kind::Program: part.program = message.first; break;
        case Message::Kind::Control:
            control(message.channel, static_cast<Controller>(message.first), message.second);
            break;
        case Message::Kind::Bend:
            part.bend = message.bend() / 8192.0 - 1;
            update_held(message.channel, &OplSynthesiser::update_pitch);
            break;
        default: break;
        }
    }

    /// Most of the chip's waveforms lie to one side of zero. A sound card's capacitor took that offset away.
    void render(std::span<Frame> frames) override {
        constexpr double settling = 0.001;
        constexpr double never_denormal = 1e-20;
        constexpr double gain = 2.6;
        chip_.render(frames);
        const auto centred = [](float sample, double& offset) {
            offset += (sample - offset) * settling + never_denormal;
            return static_cast<float>((sample - offset) * gain);
        };
        for (Frame& frame : frames) frame = {centred(frame.left, offset_[0]), centred(frame.right, offset_[1])};
    }

private:
    /// What a MIDI channel has been told.
    struct Part {
        int program = 0;
        int volume = default_channel_volume, expression = 127, pan = centre_value;
        double bend = 0;  ///< From -1 to 1.
        int bend_range = default_bend_range;
        int fine_tuning = 0, coarse_tuning = 0;            ///< In 64ths of a semitone, and in whole ones.
        int parameter_coarse = 127, parameter_fine = 127;  ///< What data entry sets.
        bool pedal = false;
        bool plays_drums = false;
    };

    static std::array<Part, midi_channels> initial_parts() {
        std::array<Part, midi_channels> parts{};
        parts[percussion_channel].plays_drums = true;
        return parts;
    }

    struct Voice {
        enum class State : std::uint8_t { Released, Pedalled, Held };
        State state = State::Released;
        const Timbre* timbre = nullptr;
        bool doubles = false;  ///< The second voice of its note.
        int channel = 0, key = 0, velocity = 0;
        double note = 0;
        std::uint64_t changed = 0;  ///< When it was last struck or released.
    };

    void strike_key(int channel, int key, int velocity) {
        constexpr int drum_note = 60;
        const bool is_drum = parts_[channel].plays_drums;
        const std::size_t drum = key - InstrumentBank::first_drum_key;
        if (is_drum && drum >= bank_.drums.size()) return;
        const Instrument& instrument = is_drum ? bank_.drums[drum] : bank_.melodic[parts_[channel].program];

        for (const bool doubles : {false, true}) {
            Voice& voice = least_missed();
            if (doubles && (!instrument.doubled || voice.state != Voice::State::Released)) return;
            release(voice);
            const Timbre& timbre = instrument.timbres[doubles ? 1 : 0];
            const int note = instrument.fixed_key.value_or((is_drum ? drum_note : key) + timbre.transpose);
            if (voice.timbre != &timbre) chip_.set_timbre(number_of(voice), timbre);
            voice = {Voice::State::Held,           &timbre, doubles, channel, key, velocity,
                     folded(note) + timbre.detune, ++clock_};
            update_output(voice);
            update_pitch(voice);
        }
    }

    void lift_key(int channel, int key) {
        for (Voice& voice : voices_) {
            if (voice.state == Voice::State::Held && voice.channel == channel && voice.key == key) lift(voice);
        }
    }

    void lift(Voice& voice) {
        voice.state = Voice::State::Pedalled;
        follow_pedal(voice);
    }

    void follow_pedal(Voice& voice) {
        if (voice.state == Voice::State::Pedalled && !parts_[voice.channel].pedal) release(voice);
    }

    void release(Voice& voice) {
        if (voice.state == Voice::State::Released) return;
        voice.state = Voice::State::Released;
        voice.changed = ++clock_;
        update_pitch(voice);
    }

    void control(int channel, Controller controller, int value) {
        Part& part = parts_[channel];
        switch (controller) {
        case Controller::Volume: part.volume = value; break;
        case Controller::Expression: part.expression = value; break;
        case Controller::Pan: part.pan = value; break;
        case Controller::Sustain: part.pedal = value >= 64; return update_held(channel, &OplSynthesiser::follow_pedal);
        case Controller::AllNotesOff: return update_held(channel, &OplSynthesiser::lift);
        case Controller::AllSoundsOff: return update_held(channel, &OplSynthesiser::release);
        case Controller::ResetControllers:
            part.expression = part.parameter_coarse = part.parameter_fine = 127;
            part.bend = 0;
            part.pedal = false;
            update_held(channel, &OplSynthesiser::follow_pedal);
            update_held(channel, &OplSynthesiser::update_pitch);
            break;
        default: return enter_parameter(part, controller, value);
        }
        update_held(channel, &OplSynthesiser::update_output);
    }

    static void enter_parameter(Part& part, Controller controller, int value) {
        const auto parameter = static_cast<Parameter>(part.parameter_fine);
        switch (controller) {
        case Controller::RegisteredCoarse: part.parameter_coarse = value; break;
        case Controller::RegisteredFine: part.parameter_fine = value; break;
        case Controller::UnregisteredCoarse:
        case Controller::UnregisteredFine: part.parameter_coarse = part.parameter_fine = 127; break;
        case Controller::DataEntry:
            if (part.parameter_coarse != 0) break;
            if (parameter == Parameter::BendRange) part.bend_range = value;
            if (parameter == Parameter::FineTuning) part.fine_tuning = value - centre_value;
            if (parameter == Parameter::CoarseTuning) part.coarse_tuning = value - centre_value;
            break;
        default: break;
        }
    }

    void update_held(int channel, void (OplSynthesiser::*update)(Voice&)) {
        for (Voice& voice : voices_) {
            if (voice.state != Voice::State::Released && voice.channel == channel) (this->*update)(voice);
        }
    }

    void update_output(Voice& voice) {
        using enum OplChip::Speakers;
        const Part& part = parts_[voice.channel];
        const double loudness = opl_loudness(voice.velocity) * opl_loudness(part.volume * part.expression / 127);
        const auto attenuation = static_cast<int>(std::lround(OplChip::max_attenuation * (1 - loudness)));
        const auto speakers = part.pan < 32 ? Left : part.pan > 96 ? Right : Both;
        chip_.set_output(number_of(voice), *voice.timbre, attenuation, speakers);
    }

    void update_pitch(Voice& voice) {
        // GENMIDI counts notes an octave below MIDI.
        constexpr int concert_a = 57;
        const Part& part = parts_[voice.channel];
        const double shift = part.bend * part.bend_range + part.coarse_tuning + part.fine_tuning / double{centre_value};
        const double hertz = 440 * std::exp2((voice.note + shift - concert_a) / 12);
        chip_.set_pitch(number_of(voice), hertz, voice.state != Voice::State::Released);
    }

    /// The voice that was released longest ago; failing that, one that only doubles another; then the oldest.
    Voice& least_missed() {
        const auto worth = [](const Voice& voice) {
            return std::tuple(voice.state, voice.state != Voice::State::Released && !voice.doubles, voice.changed);
        };
        return *std::min_element(voices_.begin(), voices_.end(),
                                 [&](const Voice& a, const Voice& b) { return worth(a) < worth(b); });
    }

    /// Moves a note by octaves into the eight that the chip has.
    static int folded(int note) {
        if (note < 0) return (note % 12 + 12) % 12;
        return note < 96 ? note : 84 + note % 12;
    }

    int number_of(const Voice& voice) const { return static_cast<int>(&voice - voices_.data()); }

    InstrumentBank bank_;
    OplChip chip_;
    std::array<Part, midi_channels> parts_ = initial_parts();
    std::array<Voice, OplChip::voices> voices_;
    std::uint64_t clock_ = 0;
    std::array<double, 2> offset_{};
};

}  // namespace

std::unique_ptr<Synthesiser> make_opl_synthesiser(const InstrumentBank& bank) {
    return std::make_unique<OplSynthesiser>(bank);
}

}  // namespace gehenna::audio
