#pragma once

#include <string_view>
#include <vector>

#include "core/table.hpp"
#include "wad/archive.hpp"

namespace gehenna::wadtool {

enum class LumpType : std::uint8_t {
    Marker,
    Map,
    MapData,
    Palette,
    Colormap,
    TextureList,
    PatchList,
    Picture,
    Png,
    Flat,
    Sound,
    SpeakerSound,
    Wav,
    Aiff,
    Ogg,
    Flac,
    Mp3,
    Mus,
    Midi,
    Module,
    Instruments,
    Demo,
    TextScreen,
    Text,
    Data,
    Count,
};

struct LumpTypeInfo {
    std::string_view word;       ///< As `list` shows it.
    std::string_view extension;  ///< Once extracted.
};

inline constexpr EnumArray<LumpType, LumpTypeInfo> lump_types{{{
    {"marker", "lmp"},       {"map", "wad"},           {"map-data", "lmp"},    {"palette", "lmp"}, {"colormap", "lmp"},
    {"texture-list", "lmp"}, {"patch-list", "lmp"},    {"picture", "png"},     {"png", "png"},     {"flat", "png"},
    {"sound", "wav"},        {"speaker-sound", "wav"}, {"wav", "wav"},         {"aiff", "aiff"},   {"ogg", "ogg"},
    {"flac", "flac"},        {"mp3", "mp3"},           {"mus", "mid"},         {"midi", "mid"},    {"module", "mod"},
    {"instruments", "lmp"},  {"demo", "lmp"},          {"text-screen", "ans"}, {"text", "txt"},    {"data", "lmp"},
}}};

struct TypedLump {
    LumpId id = LumpId::None;
    LumpType type = LumpType::Data;
    Name map;  ///< The one that it is part of, if any.
};

/// Tells each lump's type from its place, its name and its bytes. `lumps` are in load order.
std::vector<TypedLump> detect_types(const wad::Archive& archive, std::span<const LumpId> lumps);

/// As a pk3 names its folder; "global" for the rest.
std::string_view name_of(wad::Namespace space);

}  // namespace gehenna::wadtool
