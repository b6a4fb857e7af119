#include "audio/format.hpp"

#include <algorithm>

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
    if (as_text(after_id3_tag(bytes)).starts_with("fLaC")) return Format::Flac;
    if (has("ID3") || mpeg_sync) return Format::Mp3;
    if (has("\3\0"sv) && bytes.size() >= 8) return Format::Dmx;
    if (has("\0\0"sv) && bytes.size() >= 4) return Format::PcSpeaker;
    return Format::Unknown;
}

std::optional<std::size_t> find_song_header(ByteView bytes) {
    const std::string_view text = as_text(bytes);
    if (text.starts_with("MUS\x1A") || text.starts_with("MThd")) return 0;
    const std::size_t first = std::min(text.find("MUS\x1A"), text.find("MThd\0\0\0"sv));
    return first == std::string_view::npos ? std::nullopt : std::optional(first);
}

ByteView after_id3_tag(ByteView bytes) {
    ByteReader reader(bytes);
    if (as_text(reader.take(3)) != "ID3") return bytes;
    reader.skip(3);
    std::size_t size = 0;
    for (const std::uint8_t seven_bits : reader.take(4)) size = size << 7 | (seven_bits & 0x7F);
    reader.skip(size);
    return reader.take(reader.remaining());
}

}  // namespace gehenna::audio
