#include "audio/midi_input.hpp"

#include <utility>

namespace gehenna::audio {

MidiInput::MidiInput(Synthesiser& synthesiser) : synthesiser_(synthesiser) {
    synthesiser_.reset();
    channels_[percussion_channel].plays_drums = true;
}

void MidiInput::send(Message message) {
    using enum Message::Kind;
    Channel& channel = channels_[message.channel];
    channel.is_used = true;
    if (message.is_note() && !channel.plays_drums) {
        message.first = static_cast<std::uint8_t>(std::clamp(message.first + key_shift_ + channel.key_shift, 0, 127));
    }
    switch (message.kind) {
    case Reset:
        forget();
        standard_ = static_cast<MidiStandard>(message.first);
        break;
    case MasterVolume: master_gain_ = static_cast<float>(message.first * message.first) / (127 * 127); break;
    // A held note would never be released, as its key would have moved.
    case MasterKeyShift:
        if (std::exchange(key_shift_, message.first - centre_value) != message.first - centre_value) release_notes();
        break;
    case KeyShift:
        if (std::exchange(channel.key_shift, message.first - centre_value) != message.first - centre_value)
            release_notes(message.channel);
        break;
    case Percussion: return set_drums(message.channel, message.first != 0);
    case Control: return send_control(message);
    default: synthesiser_.send(message);
    }
}

void MidiInput::send_control(Message message) {
    const auto controller = static_cast<Controller>(message.first);
    if (controller >= Controller::FirstMode) {
        // FluidSynth would take these to switch off every other channel.
        message = Message::control(message.channel, Controller::AllNotesOff);
    } else if (controller == Controller::Bank && standard_ != MidiStandard::GmOrGs) {
        // These standards choose drums by bank, and number their other banks unlike any soundfont.
        constexpr int first_xg_kit = 126, gm2_kit = 120;
        const bool is_kit = standard_ == MidiStandard::Xg ? message.second >= first_xg_kit : message.second == gm2_kit;
        return set_drums(message.channel, is_kit || (message.channel == percussion_channel && message.second == 0));
    }
    synthesiser_.send(message);
}

void MidiInput::set_drums(int channel, bool plays_drums) {
    if (std::exchange(channels_[channel].plays_drums, plays_drums) == plays_drums) return;
    release_notes(channel);
    synthesiser_.send(Message::of(Message::Kind::Percussion, channel, plays_drums));
}

void MidiInput::render(std::span<Frame> frames) {
    synthesiser_.render(frames);
    for (Frame& frame : frames) {
        gain_ = glide(gain_, {master_gain_, master_gain_});
        frame = frame * gain_;
    }
}

void MidiInput::release_notes() {
    for (int channel = 0; channel < midi_channels; ++channel) {
        if (channels_[channel].is_used) release_notes(channel);
    }
}

void MidiInput::release_notes(int channel) {
    synthesiser_.send(Message::control(channel, Controller::Sustain, 0));
    synthesiser_.send(Message::control(channel, Controller::AllNotesOff));
}

void MidiInput::forget() {
    for (int channel = 0; channel < midi_channels; ++channel) {
        if (channels_[channel].is_used) forget(channel);
    }
    standard_ = MidiStandard::GmOrGs;
    key_shift_ = 0;
    master_gain_ = 1;
}

void MidiInput::forget(int channel) {
    using enum Controller;
    const auto set = [&](Controller controller, int value) {
        synthesiser_.send(Message::control(channel, controller, value));
    };
    const auto set_parameter = [&](Parameter parameter, int value) {
        set(Controller::RegisteredCoarse, 0);
        set(Controller::RegisteredFine, static_cast<int>(parameter));
        set(Controller::DataEntryFine, 0);
        set(Controller::DataEntry, value);
    };
    release_notes(channel);
    set_drums(channel, channel == percussion_channel);
    // Resetting the controllers leaves all of these as they are.
    set_parameter(Parameter::BendRange, default_bend_range);
    set_parameter(Parameter::FineTuning, centre_value);
    set_parameter(Parameter::CoarseTuning, centre_value);
    set(Volume, default_channel_volume);
    for (const Controller controller : {Pan, Balance}) set(controller, centre_value);
    for (const Controller controller : {Bank, BankFine, Reverb, Chorus}) set(controller, 0);
    for (int number = static_cast<int>(FirstSoundController); number <= static_cast<int>(LastSoundController); ++number)
        set(static_cast<Controller>(number), centre_value);
    set(ResetControllers, 0);
    synthesiser_.send(Message::of(Message::Kind::Program, channel, 0));
    channels_[channel].is_used = false;
    channels_[channel].key_shift = 0;
}

}  // namespace gehenna::audio
