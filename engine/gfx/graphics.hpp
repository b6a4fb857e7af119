#pragma once

#include <memory>
#include <optional>

#include "core/diagnostics.hpp"
#include "defs/definitions.hpp"
#include "gfx/picture.hpp"
#include "gfx/sky_parts.hpp"
#include "wad/archive.hpp"

namespace gehenna::gfx {

/// A sprite's frame as seen from one side.
struct SpriteView {
    const Picture* picture = nullptr;  ///< Null where there is nothing to show.
    bool flipped = false;
    bool has_odd_rotations = false;  ///< Whether its frame has more than eight.
};

/// All the pictures and colour tables of the loaded files, each decoded when first asked for.
/// Any number of threads may use it. What it returns lives as long as it does; the archive and definitions must too.
/// What is damaged is replaced, and noted for `report`.
class Graphics {
public:
    Graphics(const wad::Archive& archive, const defs::Definitions& defs);
    Graphics(Graphics&&) noexcept;
    Graphics& operator=(Graphics&&) noexcept;
    ~Graphics();

    const defs::Definitions& definitions() const;
    /// For a font. Empty if there is no such lump.
    ByteView lump(Name name) const;

    /// Of PLAYPAL: 0 is plain, 1-8 are pain, 9-12 pick-ups and 13 the suit. One that is absent is plain.
    const Palette& palette(int index = 0) const;
    /// COLORMAP, or one of Boom's others.
    const Colormap& colormap(LumpId lump = LumpId::None) const;
    /// One of those by its name. Null if there is none.
    const Colormap* find_colormap(Name name) const;
    /// Its lump, for `colormap`.
    std::optional<LumpId> find_colormap_lump(Name name) const;
    /// That lump; else TRANMAP; else a table mixed from the palette.
    const Translucency& translucency(LumpId lump = LumpId::None) const;
    const Translucency& translucency(Opacity opacity) const;
    /// Null if there is no such lump, unless it is TRANMAP.
    const Translucency* find_translucency(Name name) const;

    /// A picture in Doom's format or PNG. Null if there is no such lump. A patch may have renamed it.
    const Picture* find_picture(Name name) const;
    /// Empty, so that it draws nothing, if there is no such lump.
    const Picture& picture(Name name) const;
    const Picture& picture(LumpId lump) const;

    /// For one of SKYDEFS' fires, its first flames.
    const Texture& texture(TextureId id) const;
    /// As a masked wall shows it. That differs only where the original misplaces a patch with holes.
    const Texture& masked_texture(TextureId id) const;
    const Texture& texture_upside_down(TextureId id) const;
    const SkyCap& sky_cap(TextureId id) const;
    const SkyFront& sky_front(TextureId id) const;
    const Flat& flat(FlatId id) const;
    /// For a flat that is a PNG or a wall texture: that at its own size, unless it is 64x64. Otherwise null.
    const Picture* unscaled_flat(FlatId id) const;
    /// Null if there is no such flat.
    const Flat* find_flat(Name name) const;
    /// The original's number for a flat, which counts the markers among them too.
    int flat_number(FlatId id) const;

    /// `rotation` is in sixteenths of a turn, and 0 faces the viewer. Any values are safe.
    SpriteView sprite(SpriteId sprite, int frame, int rotation = 0) const;
    /// Decodes all its pictures now.
    void prepare(SpriteId sprite) const;

    // These note the same problems as drawing would, but keep no pixels, so any amount can be checked.
    void check(LumpId picture) const;
    void check(TextureId id) const;
    void check(FlatId id) const;

    /// Moves the problems met so far to `diagnostics`.
    void report(Diagnostics& diagnostics) const;

private:
    /// No picture unless it is one of MBF's sprites.
    SpriteView built_in_view(SpriteId id, int frame, int rotation) const;

    struct Store;
    std::unique_ptr<Store> store_;
};

}  // namespace gehenna::gfx
