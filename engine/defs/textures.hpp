#pragma once

#include <unordered_map>
#include <vector>

#include "core/name.hpp"
#include "core/table.hpp"

namespace gehenna::defs {

struct TexturePatch {
    LumpId lump = LumpId::None;
    int x = 0, y = 0;
};

struct Texture {
    Name name;
    int width = 0, height = 0;
    std::vector<TexturePatch> patches;
    TextureId switches_to = TextureId::None;
    int switch_rank = 0;  ///< Where a side shows several switches, the one of lowest rank changes.
};

struct Flat {
    Name name;
    LumpId lump = LumpId::None;
};

/// A run of textures or flats, each of which shows the next in turn.
template <class Id>
struct Animation {
    IdRange<Id> frames;
    int tics = 8;
};

/// Which wall textures and flats exist. Play needs their sizes and names; gfx makes their pixels.
struct Textures {
    Table<TextureId, Texture> walls;
    Table<FlatId, Flat> flats;
    std::vector<Animation<TextureId>> wall_animations;
    std::vector<Animation<FlatId>> flat_animations;
    FlatId sky_flat = FlatId::None;
    /// Stand-ins for names that nothing defines. They have no patches and no lump, and are drawn as a chequer.
    TextureId missing_wall = TextureId::None;
    FlatId missing_flat = FlatId::None;

    std::unordered_map<Name, TextureId, Name::Hash> wall_by_name;
    std::unordered_map<Name, FlatId, Name::Hash> flat_by_name;
};

}  // namespace gehenna::defs
