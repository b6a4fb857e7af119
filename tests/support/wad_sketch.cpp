#include "support/wad_sketch.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "defs/load.hpp"
#include "map/binary.hpp"
#include "map/load.hpp"
#include "map/udmf/udmf.hpp"
#include "system/open.hpp"

namespace gehenna::test {
namespace {

constexpr int colours = 256;
constexpr int texture_size = 128;

Bytes grey_palettes() {
    constexpr int palettes = 14;
    Bytes bytes;
    for (int entry = 0; entry < palettes * colours; ++entry)
        bytes.insert(bytes.end(), 3, static_cast<std::uint8_t>(entry));
    return bytes;
}

Bytes grey_colormaps() {
    constexpr int shades = 32, colormaps = 34;
    ByteWriter out;
    for (int colormap = 0; colormap < colormaps; ++colormap) {
        for (int colour = 0; colour < colours; ++colour) out.u8(colour * (shades - colormap % shades) / shades);
    }
    return out.bytes;
}

/// Each texture is the first patch alone.
Bytes texture_list(const std::vector<Name>& names) {
    constexpr std::size_t entry_size = 32;
    ByteWriter out;
    out.u32(names.size());
    for (std::size_t i = 0; i < names.size(); ++i) out.u32(4 + 4 * names.size() + i * entry_size);
    for (const Name name : names) {
        out.name(name);
        for (const int word : {0, 0, texture_size, texture_size, 0, 0, 1, 0, 0, 0, 0, 0}) out.u16(word);
    }
    return out.bytes;
}

}  // namespace

WadSketch& WadSketch::lump(Name name, Bytes bytes) {
    lumps.push_back({name, std::move(bytes)});
    return *this;
}

WadSketch& WadSketch::text(Name name, std::string_view text) {
    return lump(name, {text.begin(), text.end()});
}

WadSketch& WadSketch::map(const MapSketch& sketch) {
    Diagnostics losses;
    map::BinaryLumps written = map::write_binary(sketch.document, losses);
    lump(sketch.document.name);
    for (const auto kind : map::authored_lumps) lump(map::map_lump_names[kind], std::move(written[kind]));
    return *this;
}

WadSketch& WadSketch::udmf(const MapSketch& sketch) {
    Diagnostics losses;
    return lump(sketch.document.name).text("TEXTMAP", map::write_udmf(sketch.document, losses)).lump("ENDMAP");
}

Bytes& WadSketch::operator[](Name name) {
    const auto found =
        std::find_if(lumps.rbegin(), lumps.rend(), [&](const wad::NamedBytes& lump) { return lump.name == name; });
    if (found == lumps.rend()) throw std::logic_error("the sketch has no lump " + name.text());
    return found->bytes;
}

Bytes solid_picture(int width, int height, std::uint8_t colour) {
    ByteWriter out;
    for (const int word : {width, height, width / 2, height}) out.u16(word);
    for (int x = 0; x < width; ++x) out.u32(8 + 4 * width);
    for (const int byte : {0, height}) out.u8(byte);
    out.append(Bytes(height + 2, colour));
    out.u8(0xFF);
    return out.bytes;
}

WadSketch tiny_iwad() {
    constexpr std::size_t flat_size = 4096;
    const Room room;
    MapSketch sketch;
    sketch.room({0, 0}, {256, 256});
    sketch.player({128, 128});
    ByteWriter patch_names;
    patch_names.u32(1);
    patch_names.name("PLAIN");

    WadSketch iwad;
    iwad.lump("PLAYPAL", grey_palettes()).lump("COLORMAP", grey_colormaps()).map(sketch);
    iwad.lump("TEXTURE1", texture_list({"AASHITTY", room.wall, "SKY1", "SW1COMP", "SW2COMP"}));
    iwad.lump("PNAMES", patch_names.bytes).lump("PLAIN", solid_picture(texture_size, texture_size, 200));
    iwad.lump("F_START").lump(room.floor_flat, Bytes(flat_size, 100)).lump(room.ceiling_flat, Bytes(flat_size, 150));
    iwad.lump("F_SKY1", Bytes(flat_size)).lump("F_END");
    return iwad;
}

std::filesystem::path iwad_path(Iwad iwad) {
    const char* name = iwad == Iwad::Freedoom1 ? "freedoom1.wad"
                       : iwad == Iwad::FreeDm  ? "freedm.wad"
                                               : "freedoom2.wad";
    const char* folder = std::getenv("DOOMWADDIR");
    if (folder && std::filesystem::exists(std::filesystem::path(folder) / name))
        return std::filesystem::path(folder) / name;
    return std::filesystem::absolute("/usr/share/games/doom") / name;
}

map::Map Loaded::map(Name name) {
    return map::load_map(archive, defs, name, diagnostics);
}

Loaded load(Iwad iwad, const WadSketch& pwad) {
    Loaded loaded;
    if (iwad == Iwad::Tiny) {
        loaded.archive.add("tiny.wad", wad::write_wad(tiny_iwad().lumps, wad::WadKind::Iwad), loaded.diagnostics);
    } else {
        loaded.archive.add(system::open_file_or_folder(iwad_path(iwad)), loaded.diagnostics);
    }
    if (!pwad.lumps.empty()) loaded.archive.add("test.wad", pwad.bytes(), loaded.diagnostics);
    loaded.defs = defs::load_definitions(loaded.archive, {}, defs::PatchLumps::Apply, loaded.diagnostics);
    return loaded;
}

Loaded load(Iwad iwad, const MapSketch& sketch) {
    return load(iwad, WadSketch().map(sketch));
}

}  // namespace gehenna::test
