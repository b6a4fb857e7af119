#include "demo/extended_header.hpp"

#include <fmt/core.h>

namespace gehenna::demo {
namespace {

constexpr std::string_view dsda_signature = "\035DSDA\346";
constexpr std::string_view umapinfo_signature{"PR+UM\0\1\1\0\010UMAPINFO", 18};

constexpr std::string_view id24_signature = "\035GHNA\346";

constexpr int id24_format_version = 1;
constexpr std::uint8_t id24_extended = 1, id24_casual = 2;

// Version 2 added a byte of flags, and version 3 the version of dsda-doom's UDMF namespace.
constexpr std::uint8_t starts_from_key_frame = 1, casual_features = 2;
constexpr std::uint8_t udmf_version = 1;

Extension read_dsda_extension(ByteReader& in, const Place& place) {
    const int version = in.u8();
    if (!in.overran() && (version < 1 || version > Extension::latest)) {
        throw Refusal(place, fmt::format("it is in version {} of dsda-doom's extended format", version),
                      fmt::format("only versions 1 to {} can be played", Extension::latest));
    }
    // The end marker's place and the count of tics, which a recording that was killed leaves at 0.
    in.skip(8);
    const std::uint8_t flags = version >= 2 ? in.u8() : 0;
    if (version >= 3) in.skip(1);
    if ((flags & starts_from_key_frame) != 0) {
        throw Refusal(place, "it starts from a key frame, which is dsda-doom's own memory and cannot be played here");
    }
    return {version, (flags & casual_features) != 0};
}

}  // namespace

std::optional<Extension> read_extension(ByteReader& in, const Place& place) {
    const std::size_t start = in.position();
    if (as_text(in.take(dsda_signature.size())) == dsda_signature) return read_dsda_extension(in, place);

    // PrBoom+ once wrote this for any demo played with UMAPINFO. It adds nothing that play needs.
    constexpr std::size_t map_name_size = 8;
    in.seek(start);
    const std::string_view found = as_text(in.take(umapinfo_signature.size()));
    const bool cut_short = in.overran() && (umapinfo_signature.starts_with(found) || dsda_signature.starts_with(found));
    if (found != umapinfo_signature && !cut_short) {
        throw Refusal(place, "it has an extended header (version 255) of an unknown kind");
    }
    in.skip(map_name_size);
    return std::nullopt;
}

bool read_id24_prefix(ByteReader& in, const Place& place, std::optional<Extension>& extension) {
    ByteReader ahead = in;
    if (as_text(ahead.take(id24_signature.size())) != id24_signature) return false;
    in = ahead;
    const int version = in.u8();
    if (!in.overran() && version != id24_format_version) {
        throw Refusal(place, fmt::format("it is in version {} of Gehenna's format for ID24", version),
                      fmt::format("this release plays version {}", id24_format_version));
    }
    if (const std::uint8_t flags = in.u8(); (flags & id24_extended) != 0)
        extension = Extension{.casual = (flags & id24_casual) != 0};
    return true;
}

void write_id24_prefix(ByteWriter& out, const std::optional<Extension>& extension) {
    out.u8(extension_marker);
    out.text(id24_signature);
    out.u8(id24_format_version);
    out.u8(!extension ? 0 : id24_extended | (extension->casual ? id24_casual : 0));
}

void write_extension(ByteWriter& out, const Extension& extension, std::size_t end_marker_at, std::size_t tics) {
    out.u8(extension_marker);
    out.text(dsda_signature);
    out.u8(extension.version);
    out.big_endian(end_marker_at, 4);
    out.big_endian(tics, 4);
    if (extension.version >= 2) out.u8(extension.casual ? casual_features : 0);
    if (extension.version >= 3) out.u8(udmf_version);
}

}  // namespace gehenna::demo
