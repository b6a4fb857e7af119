#include "save/container.hpp"

#include <fmt/core.h>

#include "wad/compression.hpp"
#include "wad/fingerprint.hpp"

namespace gehenna::save {
namespace {

constexpr std::string_view save_signature = "GEHENNA\032";
constexpr std::size_t largest_header = 16 * mebibyte, largest_body = 512 * mebibyte;

void pack_part(ByteWriter& out, ByteView part, std::size_t limit) {
    if (part.size() > limit) throw Refusal({}, "the game is too large to save");
    const Bytes packed = wad::deflate(part, wad::Effort::Quick);
    out.u32(packed.size());
    out.u32(part.size());
    out.u32(wad::fingerprint_of(packed).crc32);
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

std::uint32_t version_of_save(ByteView file, const Place& place) {
    ByteReader in(file);
    if (as_text(in.take(save_signature.size())) != save_signature) throw Refusal(place, "it is not a Gehenna save");
    const std::uint32_t version = in.u32();
    if (in.overran()) throw Refusal(place, "the save is damaged: it is cut short");
    if (version == 0 || version > save_version) {
        throw Refusal(place, fmt::format("it is a save of version {}, which this release does not know", version),
                      "open it with the release that wrote it, or a later one");
    }
    return version;
}

Bytes unpack_save(ByteView file, SavePart part, const Place& place) {
    version_of_save(file, place);
    ByteReader in(file);
    in.skip(save_signature.size() + sizeof(save_version));
    if (part == SavePart::Body) in.skip(std::size_t{in.u32()} + 2 * sizeof(std::uint32_t));

    const std::size_t packed_size = in.u32();
    const std::size_t size = in.u32();
    const std::uint32_t checksum = in.u32();
    const ByteView packed = in.take(packed_size);
    if (in.overran()) throw Refusal(place, "the save is damaged: it is cut short");
    if (checksum != wad::fingerprint_of(packed).crc32)
        throw Refusal(place, "the save is damaged: its checksum is wrong");

    std::optional<Bytes> bytes =
        wad::inflate(packed, std::min(size, part == SavePart::Body ? largest_body : largest_header));
    if (bytes && bytes->size() == size) return std::move(*bytes);
    throw Refusal(place, "the save is damaged: it does not unpack to its stated size");
}

}  // namespace gehenna::save
