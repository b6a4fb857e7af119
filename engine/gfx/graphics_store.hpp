#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "gfx/assemble.hpp"
#include "gfx/built_in.hpp"
#include "gfx/graphics.hpp"
#include "gfx/lazy_table.hpp"
#include "gfx/sprite_index.hpp"

// What the files that make up `Graphics` share.

namespace gehenna::gfx {

struct Graphics::Store {
    static constexpr int placeholder_size = 64;

    Store(const wad::Archive& lumps, const defs::Definitions& definitions) : archive(lumps), defs(definitions) {
        read_palettes();
    }

    const wad::Archive& archive;
    const defs::Definitions& defs;

    // graphics.cpp: problems, and pictures that are one lump.
    void warn(Place place, std::string what, std::string remedy);
    void warn_of(const Decoded& decoded, const Place& place);
    Place place_of(Name name) const;
    /// GAMECONF's translation of the file that a lump is in. Null if it has none.
    const Recolouring* translation_of(LumpId lump) const;
    Decoded decode(LumpId lump) const;
    /// What was decoded, or else a placeholder.
    PictureBuilder accept(Decoded decoded, const Place& place);
    PictureBuilder placeholder() const;
    Picture read_picture(LumpId lump);
    const Picture& picture(LumpId lump) {
        return lump == LumpId::None ? nothing : pictures.get(index_of(lump), [&] { return read_picture(lump); });
    }
    const Picture& checked_size(LumpId lump);

    std::mutex mutex;  ///< Guards `problems`.
    Diagnostics problems;
    std::atomic<std::int64_t> decoded_bytes = 0;
    Picture nothing;
    LazyTable<Picture> pictures{archive.size()};
    LazyTable<Picture> checked_sizes{archive.size()};  ///< Without pixels.

    // graphics_colours.cpp
    void read_palettes();
    Colormap read_colormap(LumpId lump);
    Translucency read_translucency(LumpId lump);

    std::vector<Palette> palettes;
    LazyTable<Colormap> colormaps{archive.size() + 1};
    LazyTable<Colormap> watermap{1};
    LazyTable<Translucency> translucencies{archive.size() + 1};
    LazyTable<Translucency> mixtures{2 * (Opacity::full + 1)};

    // graphics_textures.cpp: wall textures and flats. A table's last slot is for ids that name none.
    static Place place_of(const defs::Texture& texture);
    int slot_of(TextureId id) const;
    std::vector<PlacedPatch> patches_of(TextureId id);
    PictureBuilder build_texture(TextureId id, WallKind kind);
    PictureBuilder build_from_flat(FlatId id);
    Flat read_flat(FlatId id);

    LazyTable<Texture> textures{defs.textures.walls.size() + 1};
    LazyTable<std::optional<Texture>> masked_textures{defs.textures.walls.size() + 1};  ///< Where they differ.
    LazyTable<Texture> textures_upside_down{defs.textures.walls.size() + 1};
    LazyTable<SkyCap> sky_caps{defs.textures.walls.size() + 1};
    LazyTable<SkyFront> sky_fronts{defs.textures.walls.size() + 1};
    LazyTable<Flat> flats{defs.textures.flats.size() + 1};
    LazyTable<const Picture*> unscaled_flats{defs.textures.flats.size() + 1};

    // graphics_sprites.cpp
    void report_missing_frame(SpriteId sprite, int frame);

    SpriteIndex sprites{archive, defs.sprites};
    LazyTable<Picture> built_in_views{static_cast<int>(built_in_sprites().size()) * most_built_in_frames *
                                      sprite_rotations};
    std::vector<std::atomic<bool>> sprite_reported = std::vector<std::atomic<bool>>(defs.sprites.size());
};

}  // namespace gehenna::gfx
