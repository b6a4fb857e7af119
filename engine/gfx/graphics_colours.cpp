// Graphics' palettes, colormaps and translucency tables.

#include <algorithm>
#include <cstring>

#include "gfx/graphics_store.hpp"

namespace gehenna::gfx {

void Graphics::Store::read_palettes() {
    const ByteView bytes = archive.bytes(archive.find(defs.renamed("PLAYPAL")));
    palettes.resize(std::min<std::size_t>(bytes.size() / sizeof(Palette), 256));
    if (!palettes.empty()) {
        std::memcpy(palettes.data(), bytes.data(), palettes.size() * sizeof(Palette));
        return;
    }
    warn(place_of("PLAYPAL"), "the palette is missing or cut short", "drawing in greys");
    std::uint8_t level = 0;
    for (Colour& colour : palettes.emplace_back()) {
        colour = {level, level, level};
        ++level;
    }
}

Colormap Graphics::Store::read_colormap(LumpId lump) {
    const ByteView bytes = archive.bytes(lump);
    constexpr std::size_t rows_in_use = Colormap::light_levels + 1;
    Colormap colormap{};
    if (bytes.size() < rows_in_use * sizeof(Recolouring)) {
        warn(lump == LumpId::None ? place_of("COLORMAP") : archive.place(lump), "colormap is missing or cut short",
             "making the rest from the palette");
        colormap = fade_to_black(palettes[0]);
    }
    std::copy_n(bytes.begin(), std::min(bytes.size(), sizeof(colormap.rows)), reinterpret_cast<Pixel*>(&colormap.rows));
    return colormap;
}

Translucency Graphics::Store::read_translucency(LumpId lump) {
    const ByteView bytes = archive.bytes(lump);
    Translucency table;
    if (bytes.size() >= sizeof(table)) {
        std::memcpy(table.data(), bytes.data(), sizeof(table));
        return table;
    }
    if (lump != LumpId::None) warn(archive.place(lump), "translucency table is cut short", "mixing one instead");
    mix_translucency(palettes[0], boom_opacity, table);
    return table;
}

const Palette& Graphics::palette(int index) const {
    return store_->palettes[static_cast<std::size_t>(index) < store_->palettes.size() ? index : 0];
}

const Colormap& Graphics::colormap(LumpId lump) const {
    if (lump == built_in_watermap)
        return store_->watermap.get(0, [&] { return make_water_colormap(colormap(), palette()); });
    return store_->colormaps.get(index_of(lump) + 1, [&] {
        return store_->read_colormap(lump == LumpId::None ? store_->archive.find(store_->defs.renamed("COLORMAP"))
                                                          : lump);
    });
}

const Colormap* Graphics::find_colormap(Name name) const {
    const std::optional<LumpId> lump = find_colormap_lump(name);
    return lump ? &colormap(*lump) : nullptr;
}

std::optional<LumpId> Graphics::find_colormap_lump(Name name) const {
    return store_->archive.find_colormap(name);
}

const Translucency* Graphics::find_translucency(Name name) const {
    const LumpId lump = store_->archive.find(name);
    return lump != LumpId::None || name == "TRANMAP" ? &translucency(lump) : nullptr;
}

const Translucency& Graphics::translucency(LumpId lump) const {
    return store_->translucencies.get(index_of(lump) + 1, [&] {
        return store_->read_translucency(lump == LumpId::None ? store_->archive.find("TRANMAP") : lump);
    });
}

const Translucency& Graphics::translucency(Opacity opacity) const {
    return store_->mixtures.get(2 * std::min<int>(opacity.percent, Opacity::full) + opacity.additive, [&] {
        Translucency table;
        mix_translucency(palette(), opacity, table);
        return table;
    });
}

}  // namespace gehenna::gfx
