#pragma once

#include <memory>

#include "core/diagnostics.hpp"
#include "defs/definitions.hpp"
#include "gfx/picture.hpp"
#include "wad/archive.hpp"

namespace gehenna::gfx {

/// A sprite's frame as seen from one side.
struct SpriteView {
    const Picture* picture = nullptr;  ///< Null where there is nothing to show.
    bool flipped = false;
};

/// All the pictures and colour tables of the loaded files, each decoded when first asked for.
/// Any number of threads may use it. What it returns lives as long as it does; the archive and definitions must too.
/// What is damaged is replaced, and noted for `report`.
class Graphics {
public:
    static constexpr int rotations = 8;

    Graphics(const wad::Archive& archive, const defs::Definitions& defs);
    Graphics(Graphics&&) noexcept;
    Graphics& operator=(Graphics&&) noexcept;
    ~Graphics();

    const defs::Definitions& definitions() const;

    /// Of PLAYPAL: 0 is plain, 1-8 are pain, 9-12 pick-ups and 13 the suit. One that is absent is plain.
    const Palette& palette(int index = 0) const;
    /// COLORMAP, or one of Boom's others.
    const Colormap& colormap(LumpId lump = LumpId::None) const;
    /// That lump; else TRANMAP; else a table mixed from the palette.
    const Translucency& translucency(LumpId lump = LumpId::None) const;

    /// A picture in Doom's format or PNG. Null if there is no such lump.
    const Picture* find_picture(Name name) const;
    /// Empty, so that it draws nothing, if there is no such lump.
    const Picture& picture(Name name) const;
    const Picture& picture(LumpId lump) const;

    const Texture& texture(TextureId id) const;
    const Flat& flat(FlatId id) const;
    /// Null if there is no such flat.
    const Flat* find_flat(Name name) const;
    /// The original's number for a flat, which counts the markers among them too.
    int flat_number(FlatId id) const;

    /// `rotation` 0 faces the viewer, and the rest go round as lump names count them. Any values are safe.
    SpriteView sprite(SpriteId sprite, int frame, int rotation = 0) const;
    /// Decodes all its pictures now.
    void prepare(SpriteId sprite) const;

    /// Moves the problems met so far to `diagnostics`.
    void report(Diagnostics& diagnostics) const;

private:
    struct Store;
    std::unique_ptr<Store> store_;
};

}  // namespace gehenna::gfx
