#include "audio/format.hpp"

namespace gehenna::audio {

using namespace std::string_view_literals;

Format identify(ByteView bytes) {
    const auto has = [text = as_text(bytes)](std::string_view magic, std::size_t offset = 0) {
        return offset <= text.size() && text.substr(offset).starts_with(magic);
    };
    const bool mpeg_sync = bytes.size() >= 2 && bytes[0] == 0xFF && (bytes[1] & 0xE6) == 0xE2;

    if (has("MUS\x1A")) return Format::Mus;
    if (has("MThd") || (has("RIFF") && has("RMID", 8))) return Format::Midi;
    if (has("RIFF") && has("WAVE", 8)) return Format::Wav;
    if (has("FORM") && has("AIF", 8)) return Format::Aiff;
    if (has("OggS")) return Format::Ogg;
    if (has("fLaC")) return Format::Flac;
    if (has("ID3") || mpeg_sync) return Format::Mp3;
    if (has("\3\0"sv) && bytes.size() >= 8) return Format::Dmx;
    if (has("\0\0"sv) && bytes.size() >= 4) return Format::PcSpeaker;
    return Format::Unknown;
}

}  // namespace gehenna::audio
