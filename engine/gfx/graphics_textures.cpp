// Graphics' wall textures and flats.

#include <algorithm>

#include "gfx/fire.hpp"
#include "gfx/graphics_store.hpp"

namespace gehenna::gfx {

Place Graphics::Store::place_of(const defs::Texture& texture) {
    return {.item = "texture " + texture.name.text()};
}

int Graphics::Store::slot_of(TextureId id) const {
    return defs.textures.walls.has(id) ? index_of(id) : defs.textures.walls.size();
}

std::vector<PlacedPatch> Graphics::Store::patches_of(TextureId id) {
    std::vector<PlacedPatch> patches;
    if (!defs.textures.walls.has(id)) return patches;
    for (const defs::TexturePatch& patch : defs.textures.walls[id].patches) {
        patches.push_back({&picture(patch.lump), patch.x, patch.y, is_png(archive.bytes(patch.lump))});
    }
    return patches;
}

PictureBuilder Graphics::Store::build_texture(TextureId id, WallKind kind) {
    if (const FlatId flat = defs.textures.flat_shown_by(id); flat != FlatId::None) return build_from_flat(flat);
    const std::vector<PlacedPatch> patches = patches_of(id);
    if (patches.empty() && defs.skies.fires.find(id) == nullptr) return placeholder();
    const defs::Texture& texture = defs.textures.walls[id];
    return accept(compose(texture.width, texture.height, patches, kind), place_of(texture));
}

PictureBuilder Graphics::Store::build_from_flat(FlatId id) {
    const LumpId lump = defs.textures.flats[id].lump;
    if (is_png(archive.bytes(lump))) return accept(decode(lump), archive.place(lump));
    const Flat flat = read_flat(id);
    PictureBuilder builder(Flat::size, Flat::size);
    for (int x = 0; x < Flat::size; ++x) builder.paint(x, 0, flat.columns[x]);
    return builder;
}

Flat Graphics::Store::read_flat(FlatId id) {
    const LumpId lump = defs.textures.flats.has(id) ? defs.textures.flats[id].lump : LumpId::None;
    if (lump == LumpId::None) return flat_from_picture(placeholder().to_picture(palettes[0]));
    const ByteView bytes = archive.bytes(lump);
    if (is_png(bytes)) return flat_from_picture(picture(lump));
    const bool is_sky =
        (defs.textures.flats.has(defs.textures.sky_flat) && defs.textures.flats[defs.textures.sky_flat].lump == lump) ||
        defs.skies.by_flat.find(id) != nullptr;
    if (bytes.size() < std::size_t{Flat::size} * Flat::size && !is_sky) {
        warn(archive.place(lump), "flat is cut short", "drawing what there is");
    }
    const Recolouring* const table = translation_of(lump);
    return flat_from_rows(bytes, table != nullptr ? *table : same_colours);
}

const Texture& Graphics::texture(TextureId id) const {
    return store_->textures.get(store_->slot_of(id), [&] {
        Texture texture = store_->build_texture(id, WallKind::Solid).to_texture(palette());
        if (const defs::Fire* fire = store_->defs.skies.fires.find(id)) paint_fire(texture, *fire, 0);
        return texture;
    });
}

const Texture& Graphics::masked_texture(TextureId id) const {
    const std::optional<Texture>& own =
        store_->masked_textures.get(store_->slot_of(id), [&]() -> std::optional<Texture> {
            const std::vector<PlacedPatch> patches = store_->patches_of(id);
            if (std::none_of(patches.begin(), patches.end(), may_leave_gaps)) return std::nullopt;
            return store_->build_texture(id, WallKind::Masked).to_texture(palette());
        });
    return own ? *own : texture(id);
}

const Texture& Graphics::texture_upside_down(TextureId id) const {
    return store_->textures_upside_down.get(store_->slot_of(id), [&] { return upside_down(texture(id), palette()); });
}

const SkyCap& Graphics::sky_cap(TextureId id) const {
    return store_->sky_caps.get(store_->slot_of(id), [&] { return make_sky_cap(texture(id), palette()); });
}

const SkyFront& Graphics::sky_front(TextureId id) const {
    return store_->sky_fronts.get(store_->slot_of(id), [&] { return make_sky_front(texture(id)); });
}

const Flat& Graphics::flat(FlatId id) const {
    const defs::Textures& textures = store_->defs.textures;
    return store_->flats.get(textures.flats.has(id) ? index_of(id) : textures.flats.size(), [&] {
        const std::optional<TextureId> wall = textures.wall_shown_by(id);
        return wall ? flat_from_picture(texture(*wall)) : store_->read_flat(id);
    });
}

const Picture* Graphics::unscaled_flat(FlatId id) const {
    const defs::Textures& textures = store_->defs.textures;
    if (!textures.flats.has(id)) return nullptr;
    const Picture* const whole = store_->unscaled_flats.get(index_of(id), [&]() -> const Picture* {
        if (const std::optional<TextureId> wall = textures.wall_shown_by(id)) return &texture(*wall);
        const LumpId lump = textures.flats[id].lump;
        return is_png(store_->archive.bytes(lump)) ? &picture(lump) : nullptr;
    });
    return whole != nullptr && (whole->width != Flat::size || whole->height != Flat::size) ? whole : nullptr;
}

const Flat* Graphics::find_flat(Name name) const {
    const auto& by_name = store_->defs.textures.flat_by_name;
    const auto found = by_name.find(store_->defs.renamed(name));
    return found == by_name.end() ? nullptr : &flat(found->second);
}

int Graphics::flat_number(FlatId id) const {
    const std::span<const LumpId> lumps = store_->archive.list(wad::Namespace::Flats);
    const std::vector<LumpId> starts = store_->archive.find_all("F_START");
    if (starts.empty() || static_cast<std::size_t>(id) >= lumps.size()) return index_of(id);
    return std::max(index_of(lumps[index_of(id)]) - index_of(starts.front()) - 1, 0);
}

void Graphics::check(TextureId id) const {
    const defs::Texture& texture = store_->defs.textures.walls[id];
    std::vector<PlacedPatch> patches;
    for (const defs::TexturePatch& patch : texture.patches)
        patches.push_back({&store_->checked_size(patch.lump), patch.x, patch.y});
    if (patches.empty()) return;
    store_->warn_of({.fault = composition_fault(texture.width, texture.height, patches)}, Store::place_of(texture));
}

void Graphics::check(FlatId id) const {
    const LumpId lump = store_->defs.textures.flats[id].lump;
    if (is_png(store_->archive.bytes(lump))) return check(lump);
    store_->read_flat(id);
}

}  // namespace gehenna::gfx
