#include "game/save_container.hpp"

#include <fmt/core.h>
#include <zlib.h>

namespace gehenna::game {
namespace {

constexpr std::string_view save_signature = "GEHENNA\032";
constexpr std::uint32_t save_version = 1;
constexpr std::size_t largest_header = std::size_t{16} << 20, largest_body = std::size_t{512} << 20;
/// The most that deflate can achieve.
constexpr std::size_t greatest_ratio = 1032;

std::uint32_t checksum_of(ByteView bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, bytes.data(), bytes.size()));
}

void pack_part(ByteWriter& out, ByteView part, std::size_t limit) {
    if (part.size() > limit) throw Refusal({}, "the game is too large to save");
    uLongf packed_size = compressBound(part.size());
    Bytes packed(packed_size);
    if (compress2(packed.data(), &packed_size, part.data(), part.size(), Z_BEST_SPEED) != Z_OK) throw std::bad_alloc();
    packed.resize(packed_size);
    out.u32(packed.size());
    out.u32(part.size());
    out.u32(checksum_of(packed));
    out.append(packed);
}

}  // namespace

Bytes pack_save(ByteView header, ByteView body) {
    ByteWriter out;
    out.text(save_signature);
    out.u32(save_version);
    pack_part(out, header, largest_header);
    pack_part(out, body, largest_body);
    return std::move(out.bytes);
}

Bytes unpack_save(ByteView file, SavePart part, const Place& place) {
    ByteReader in(file);
    if (as_text(in.take(save_signature.size())) != save_signature) throw Refusal(place, "it is not a Gehenna save");
    if (const std::uint32_t version = in.u32(); version != save_version && !in.overran()) {
        throw Refusal(place, fmt::format("it is a save of version {}, which this release does not know", version),
                      "open it with the release that wrote it, or a later one");
    }
    if (part == SavePart::Body) in.skip(std::size_t{in.u32()} + 2 * sizeof(std::uint32_t));

    const std::size_t packed_size = in.u32();
    const std::size_t size = in.u32();
    const std::uint32_t checksum = in.u32();
    const ByteView packed = in.take(packed_size);
    if (in.overran()) throw Refusal(place, "the save is damaged: it is cut short");
    if (checksum != checksum_of(packed)) throw Refusal(place, "the save is damaged: its checksum is wrong");

    if (size <= std::min(part == SavePart::Body ? largest_body : largest_header, packed_size * greatest_ratio)) {
        Bytes bytes(size);
        uLongf filled = size;
        if (uncompress(bytes.data(), &filled, packed.data(), packed.size()) == Z_OK && filled == size) return bytes;
    }
    throw Refusal(place, "the save is damaged: it does not unpack to its stated size");
}

}  // namespace gehenna::game
