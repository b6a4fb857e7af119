#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "defs/definitions.hpp"
#include "map/map.hpp"
#include "support/map_sketch.hpp"
#include "support/mentions.hpp"
#include "wad/archive.hpp"
#include "wad/writer.hpp"

namespace gehenna::test {

/// A WAD in the making: `WadSketch().map(sketch).text("DEHACKED", "...")`.
struct WadSketch {
    std::vector<wad::NamedBytes> lumps;

    WadSketch& lump(Name name, Bytes bytes = {});
    WadSketch& text(Name name, std::string_view text);
    /// In Doom's format, with no nodes or blockmap: loading builds them.
    WadSketch& map(const MapSketch& sketch);
    WadSketch& udmf(const MapSketch& sketch);

    /// The last lump of that name, to change or damage.
    Bytes& operator[](Name name);
    Bytes bytes() const { return wad::write_wad(lumps); }
};

/// A solid picture in Doom's format, with its origin at the middle of its foot.
Bytes solid_picture(int width, int height, std::uint8_t colour);

/// The least that loads as Doom II: a grey palette, the textures and flats of `Room`, a sky, and one room as MAP01.
WadSketch tiny_iwad();

enum class Iwad : std::uint8_t { Tiny, Freedoom1, Freedoom2, FreeDm };

/// Where one of Debian's IWADs is.
std::filesystem::path iwad_path(Iwad iwad);

/// A game's files, loaded. Move `archive` and `defs` into a `game::Content` to play it.
struct Loaded {
    wad::Archive archive;
    defs::Definitions defs;
    Diagnostics diagnostics;

    map::Map map(Name name = "MAP01");
};

/// `pwad` is labelled test.wad.
Loaded load(Iwad iwad, const WadSketch& pwad = {});
Loaded load(Iwad iwad, const MapSketch& sketch);

}  // namespace gehenna::test
