#include "audio/genmidi.hpp"

namespace gehenna::audio {
namespace {

Operator read_operator(ByteReader& reader) {
    return {.character = reader.u8(),
            .attack_decay = reader.u8(),
            .sustain_release = reader.u8(),
            .waveform = reader.u8(),
            .key_scaling = static_cast<std::uint8_t>(reader.u8() & 0xC0),
            .attenuation = static_cast<std::uint8_t>(reader.u8() & 0x3F)};
}

Timbre read_timbre(ByteReader& reader) {
    Timbre timbre;
    timbre.modulator = read_operator(reader);
    timbre.feedback = reader.u8() & 0x0F;
    timbre.carrier = read_operator(reader);
    reader.skip(1);
    timbre.transpose = reader.i16();
    return timbre;
}

Instrument read_instrument(ByteReader& reader) {
    constexpr int fixed_pitch = 1;
    constexpr int two_voices = 4;
    const int flags = reader.u16();
    const int fine_tuning = reader.u8();
    const int key = reader.u8();

    Instrument instrument{.timbres = {read_timbre(reader), read_timbre(reader)}, .doubled = (flags & two_voices) != 0};
    instrument.timbres[1].detune = (fine_tuning - 128) / 64.0;
    if ((flags & fixed_pitch) != 0) instrument.fixed_key = key;
    return instrument;
}

}  // namespace

std::optional<InstrumentBank> read_genmidi(ByteView bytes) {
    ByteReader reader(bytes);
    if (as_text(reader.take(8)) != "#OPL_II#") return std::nullopt;
    InstrumentBank bank;
    for (Instrument& instrument : bank.melodic) instrument = read_instrument(reader);
    for (Instrument& instrument : bank.drums) instrument = read_instrument(reader);
    if (reader.overran()) return std::nullopt;
    return bank;
}

}  // namespace gehenna::audio
