#include "audio/decoder.hpp"
#include "audio/format.hpp"

namespace gehenna::audio {
namespace {

/// Comments are the second packet of an Ogg file. With cover art in it, that runs over many pages.
Bytes second_ogg_packet(ByteView bytes) {
    constexpr std::size_t page_header_after_magic = 22;
    constexpr std::uint8_t full_segment = 255;
    Bytes packet;
    int packets_ended = 0;
    for (ByteReader reader(bytes); as_text(reader.take(4)) == "OggS";) {
        reader.skip(page_header_after_magic);
        for (const std::uint8_t size : reader.take(reader.u8())) {
            const ByteView segment = reader.take(size);
            if (packets_ended == 1) packet.insert(packet.end(), segment.begin(), segment.end());
            if (size < full_segment && ++packets_ended == 2) return packet;
        }
    }
    return packet;
}

ByteView flac_comment_block(ByteView bytes) {
    constexpr int last_block = 0x80, comment_block = 4;
    ByteReader reader(bytes);
    reader.skip(4);
    for (int kind = 0; (kind & last_block) == 0 && !reader.overran();) {
        kind = reader.u8();
        const ByteView block = reader.take(reader.big_endian(3));
        if ((kind & ~last_block) == comment_block) return block;
    }
    return {};
}

/// The encoder's name, a count, and then each KEY=VALUE after its length.
std::vector<Tag> parse_comments(ByteView block) {
    ByteReader reader(block);
    reader.skip(reader.u32());
    std::vector<Tag> tags;
    for (std::uint32_t left = reader.u32(); left > 0 && !reader.overran(); --left) {
        const std::string_view comment = as_text(reader.take(reader.u32()));
        const std::size_t equals = comment.find('=');
        if (equals != std::string_view::npos)
            tags.push_back({std::string(comment.substr(0, equals)), std::string(comment.substr(equals + 1))});
    }
    return tags;
}

}  // namespace

std::vector<Tag> read_vorbis_comments(ByteView bytes) {
    if (identify(bytes) == Format::Flac) return parse_comments(flac_comment_block(after_id3_tag(bytes)));
    const Bytes packet = second_ogg_packet(bytes);
    for (const std::string_view lead : {"\3vorbis", "OpusTags"}) {
        if (as_text(packet).starts_with(lead)) return parse_comments(ByteView(packet).subspan(lead.size()));
    }
    return {};
}

}  // namespace gehenna::audio
