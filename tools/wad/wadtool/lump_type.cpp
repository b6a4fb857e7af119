#include "wadtool/lump_type.hpp"

#include <algorithm>

#include "audio/format.hpp"
#include "audio/module.hpp"
#include "gfx/picture_builder.hpp"
#include "map/lumps.hpp"

namespace gehenna::wadtool {
namespace {

constexpr std::pair<Name, LumpType> types_by_name[] = {
    {"PLAYPAL", LumpType::Palette},      {"COLORMAP", LumpType::Colormap},  {"TEXTURE1", LumpType::TextureList},
    {"TEXTURE2", LumpType::TextureList}, {"PNAMES", LumpType::PatchList},   {"GENMIDI", LumpType::Instruments},
    {"ENDOOM", LumpType::TextScreen},    {"ENDBOOM", LumpType::TextScreen}, {"TRANMAP", LumpType::Data},
    {"ANIMATED", LumpType::Data},        {"SWITCHES", LumpType::Data},
};

/// Every column must begin after the table of columns, and inside the lump.
bool looks_like_picture(ByteView bytes) {
    ByteReader in(bytes);
    const int width = in.i16();
    if (!gfx::is_drawable_size(width, in.i16())) return false;
    in.skip(4);
    const std::size_t table_end = in.position() + 4 * width;
    for (int x = 0; x < width; ++x) {
        if (const std::size_t start = in.u32(); start < table_end || start >= bytes.size()) return false;
    }
    return true;
}

bool looks_like_text(ByteView bytes) {
    constexpr std::string_view controls_in_text = "\t\n\f\r\x1A";
    if (bytes.back() == 0) bytes = bytes.first(bytes.size() - 1);
    const auto is_text = [&](std::uint8_t byte) {
        return byte >= ' ' || controls_in_text.find(static_cast<char>(byte)) != std::string_view::npos;
    };
    return !bytes.empty() && std::all_of(bytes.begin(), bytes.end(), is_text);
}

std::optional<LumpType> type_of_sound(Name name, ByteView bytes) {
    switch (audio::identify(bytes)) {
    case audio::Format::Mus: return LumpType::Mus;
    case audio::Format::Midi: return LumpType::Midi;
    case audio::Format::Wav: return LumpType::Wav;
    case audio::Format::Aiff: return LumpType::Aiff;
    case audio::Format::Ogg: return LumpType::Ogg;
    case audio::Format::Flac: return LumpType::Flac;
    case audio::Format::Mp3: return LumpType::Mp3;
    // These two have so short a signature that the name must agree.
    case audio::Format::Dmx: return name.view().starts_with("DS") ? std::optional(LumpType::Sound) : std::nullopt;
    case audio::Format::PcSpeaker:
        return name.view().starts_with("DP") ? std::optional(LumpType::SpeakerSound) : std::nullopt;
    case audio::Format::Unknown: break;
    }
    return std::nullopt;
}

LumpType detect_type(const wad::Lump& lump, ByteView bytes) {
    if (bytes.empty()) return LumpType::Marker;
    if (gfx::is_png(bytes)) return LumpType::Png;
    if (lump.space == wad::Namespace::Flats) return LumpType::Flat;
    if (lump.space == wad::Namespace::Colormaps) return LumpType::Colormap;
    for (const auto& [name, type] : types_by_name) {
        if (lump.name == name) return type;
    }
    if (looks_like_picture(bytes)) return LumpType::Picture;
    if (const auto type = type_of_sound(lump.name, bytes)) return *type;
    if (lump.name.view().starts_with("D_") && !audio::is_module(bytes)) {
        // A song may lie behind junk.
        if (const auto header = audio::find_song_header(bytes))
            return type_of_sound(lump.name, bytes.subspan(*header)).value_or(LumpType::Data);
    }
    if (looks_like_text(bytes)) return LumpType::Text;
    if (lump.name.view().starts_with("DEMO")) return LumpType::Demo;
    return audio::is_module(bytes) ? LumpType::Module : LumpType::Data;
}

/// None for a UDMF map with no end, whose lumps are then listed for what they are.
int map_lump_count(const wad::Archive& archive, LumpId marker) {
    try {
        return map::lumps_at(archive, marker).own.count;
    } catch (const Refusal&) {
        return 0;
    }
}

}  // namespace

std::vector<TypedLump> detect_types(const wad::Archive& archive, std::span<const LumpId> lumps) {
    std::vector<TypedLump> typed;
    Name map;
    int left_in_map = 0;
    for (const LumpId id : lumps) {
        if (left_in_map > 0) {
            --left_in_map;
            typed.push_back({id, LumpType::MapData, map});
        } else if (map::is_map_marker(archive, id)) {
            map = archive[id].name;
            left_in_map = map_lump_count(archive, id);
            typed.push_back({id, LumpType::Map, map});
        } else {
            typed.push_back({id, detect_type(archive[id], archive.bytes(id))});
        }
    }
    return typed;
}

std::string_view name_of(wad::Namespace space) {
    constexpr EnumArray<wad::Namespace, std::string_view> names{
        {"global", "sprites", "flats", "colormaps", "textures", "other"}};
    return names[space];
}

}  // namespace gehenna::wadtool
