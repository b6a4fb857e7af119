#include "gfx/graphics.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <cstring>
#include <mutex>

#include "gfx/assemble.hpp"
#include "gfx/built_in.hpp"
#include "gfx/lazy_table.hpp"
#include "gfx/sprite_index.hpp"

namespace gehenna::gfx {
namespace {

/// A small lump can describe a huge picture, so their sum has a limit too.
constexpr std::int64_t max_decoded_bytes = std::int64_t{512} << 20;
constexpr int placeholder_size = 64;

}  // namespace

struct Graphics::Store {
    const wad::Archive& archive;
    const defs::Definitions& defs;
    SpriteIndex sprites{archive, defs.sprites};
    std::vector<Palette> palettes;
    Picture nothing;

    LazyTable<Picture> pictures{archive.size()};
    LazyTable<Texture> textures{defs.textures.walls.size() + 1};  // The last of each is for ids that name none.
    LazyTable<Flat> flats{defs.textures.flats.size() + 1};
    LazyTable<std::optional<Texture>> masked_textures{defs.textures.walls.size() + 1};  // Where they differ.
    LazyTable<Texture> textures_upside_down{defs.textures.walls.size() + 1};
    LazyTable<const Picture*> unscaled_flats{defs.textures.flats.size()};
    LazyTable<SkyCap> sky_caps{defs.textures.walls.size() + 1};
    LazyTable<Picture> checked_sizes{archive.size()};  // Without pixels.
    LazyTable<Colormap> colormaps{archive.size() + 1};
    LazyTable<Colormap> watermap{1};
    LazyTable<Picture> built_in_views{static_cast<int>(built_in_sprites().size()) * most_built_in_frames *
                                      sprite_rotations};
    LazyTable<Translucency> translucencies{archive.size() + 1};
    LazyTable<Translucency> mixtures{2 * (Opacity::full + 1)};
    std::vector<std::atomic<bool>> sprite_reported = std::vector<std::atomic<bool>>(defs.sprites.size());
    std::atomic<std::int64_t> decoded_bytes = 0;

    std::mutex mutex;
    Diagnostics problems;

    Store(const wad::Archive& lumps, const defs::Definitions& definitions) : archive(lumps), defs(definitions) {
        read_palettes();
    }

    void warn(Place place, std::string what, std::string remedy) {
        const std::lock_guard lock(mutex);
        problems.warn(std::move(place), std::move(what), std::move(remedy));
    }

    void read_palettes() {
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

    Place place_of(Name name) const {
        const LumpId lump = archive.find(name);
        return lump == LumpId::None ? Place{.lump = name.text()} : archive.place(lump);
    }

    void warn_of(const Decoded& decoded, const Place& place) {
        if (decoded.fault.empty()) return;
        warn(place, decoded.fault, decoded.builder ? "drawing what there is" : "drawing a placeholder");
    }

    /// What was decoded, or else a placeholder.
    PictureBuilder accept(Decoded decoded, const Place& place) {
        if (decoded.builder) {
            const int bytes = decoded.builder->width() * (decoded.builder->height() + 3 * Picture::margin);
            if (decoded_bytes.fetch_add(bytes) > max_decoded_bytes) {
                decoded = {.fault = fmt::format("pictures take more than {} MiB in all", max_decoded_bytes >> 20)};
            }
        }
        warn_of(decoded, place);
        return decoded.builder ? std::move(*decoded.builder) : placeholder();
    }

    PictureBuilder placeholder() const { return checkerboard(placeholder_size, placeholder_size, palettes[0]); }

    Decoded decode(LumpId lump) const {
        if (is_sprite_placeholder(archive[lump])) return {.builder = PictureBuilder(1, 1)};
        const ByteView bytes = archive.bytes(lump);
        return is_png(bytes) ? decode_png(bytes, palettes[0]) : decode_patch(bytes);
    }

    Picture read_picture(LumpId lump) {
        Decoded decoded = decode(lump);
        const bool unreadable = !decoded.builder;
        PictureBuilder builder = accept(std::move(decoded), archive.place(lump));
        if (unreadable && archive[lump].space == wad::Namespace::Sprites) {
            builder.left = builder.width() / 2;
            builder.top = builder.height();
        }
        return builder.to_picture(palettes[0]);
    }

    const Picture& picture(LumpId lump) {
        return lump == LumpId::None ? nothing : pictures.get(index_of(lump), [&] { return read_picture(lump); });
    }

    const Picture& checked_size(LumpId lump) {
        return checked_sizes.get(index_of(lump), [&] {
            const Decoded decoded = decode(lump);
            warn_of(decoded, archive.place(lump));
            return decoded.builder ? Picture{decoded.builder->width(), decoded.builder->height()}
                                   : Picture{placeholder_size, placeholder_size};
        });
    }

    static Place place_of(const defs::Texture& texture) { return {.item = "texture " + texture.name.text()}; }

    int slot_of(TextureId id) const { return defs.textures.walls.has(id) ? index_of(id) : defs.textures.walls.size(); }

    std::vector<PlacedPatch> patches_of(TextureId id) {
        std::vector<PlacedPatch> patches;
        if (!defs.textures.walls.has(id)) return patches;
        for (const defs::TexturePatch& patch : defs.textures.walls[id].patches) {
            patches.push_back({&picture(patch.lump), patch.x, patch.y, is_png(archive.bytes(patch.lump))});
        }
        return patches;
    }

    PictureBuilder build_texture(TextureId id, WallKind kind) {
        if (const FlatId flat = defs.textures.flat_shown_by(id); flat != FlatId::None) return build_from_flat(flat);
        const std::vector<PlacedPatch> patches = patches_of(id);
        if (patches.empty()) return placeholder();
        const defs::Texture& texture = defs.textures.walls[id];
        return accept(compose(texture.width, texture.height, patches, kind), place_of(texture));
    }

    PictureBuilder build_from_flat(FlatId id) {
        const LumpId lump = defs.textures.flats[id].lump;
        if (is_png(archive.bytes(lump))) return accept(decode(lump), archive.place(lump));
        const Flat flat = read_flat(id);
        PictureBuilder builder(Flat::size, Flat::size);
        for (int x = 0; x < Flat::size; ++x) builder.paint(x, 0, flat.columns[x]);
        return builder;
    }

    Flat read_flat(FlatId id) {
        const LumpId lump = defs.textures.flats.has(id) ? defs.textures.flats[id].lump : LumpId::None;
        if (lump == LumpId::None) return flat_from_picture(placeholder().to_picture(palettes[0]));
        const ByteView bytes = archive.bytes(lump);
        if (is_png(bytes)) return flat_from_picture(picture(lump));
        const bool is_sky =
            defs.textures.flats.has(defs.textures.sky_flat) && defs.textures.flats[defs.textures.sky_flat].lump == lump;
        if (bytes.size() < std::size_t{Flat::size} * Flat::size && !is_sky) {
            warn(archive.place(lump), "flat is cut short", "drawing what there is");
        }
        return flat_from_rows(bytes);
    }

    Colormap read_colormap(LumpId lump) {
        const ByteView bytes = archive.bytes(lump);
        constexpr std::size_t rows_in_use = Colormap::light_levels + 1;
        Colormap colormap{};
        if (bytes.size() < rows_in_use * sizeof(Recolouring)) {
            warn(lump == LumpId::None ? place_of("COLORMAP") : archive.place(lump), "colormap is missing or cut short",
                 "making the rest from the palette");
            colormap = fade_to_black(palettes[0]);
        }
        std::copy_n(bytes.begin(), std::min(bytes.size(), sizeof(colormap.rows)),
                    reinterpret_cast<Pixel*>(&colormap.rows));
        return colormap;
    }

    Translucency read_translucency(LumpId lump) {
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

    void report_missing_frame(SpriteId sprite, int frame) {
        // TNT1 is the customary name for no picture.
        if (!defs.sprites.has(sprite) || defs.sprites[sprite] == "TNT1") return;
        if (sprite_reported[index_of(sprite)].exchange(true)) return;
        const std::string frame_name = frame >= 0 && frame < 26 ? std::string(1, 'A' + frame) : std::to_string(frame);
        warn({.item = "sprite " + defs.sprites[sprite].text()}, fmt::format("frame {} has no picture", frame_name),
             "drawing nothing");
    }
};

Graphics::Graphics(const wad::Archive& archive, const defs::Definitions& defs)
    : store_(std::make_unique<Store>(archive, defs)) {}
Graphics::Graphics(Graphics&&) noexcept = default;
Graphics& Graphics::operator=(Graphics&&) noexcept = default;
Graphics::~Graphics() = default;

const defs::Definitions& Graphics::definitions() const {
    return store_->defs;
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
    if (name == "COLORMAP") return &colormap();
    const LumpId lump = store_->archive.find(name, wad::Namespace::Colormaps);
    if (lump != LumpId::None) return &colormap(lump);
    return name == "WATERMAP" ? &colormap(built_in_watermap) : nullptr;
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

const Picture* Graphics::find_picture(Name name) const {
    using wad::Namespace;
    name = store_->defs.renamed(name);
    for (const Namespace space : {Namespace::Global, Namespace::Sprites, Namespace::Textures}) {
        if (const LumpId lump = store_->archive.find(name, space); lump != LumpId::None) return &picture(lump);
    }
    return nullptr;
}

const Picture& Graphics::picture(Name name) const {
    const Picture* const found = find_picture(name);
    return found ? *found : store_->nothing;
}

const Picture& Graphics::picture(LumpId lump) const {
    return store_->picture(lump);
}

const Texture& Graphics::texture(TextureId id) const {
    return store_->textures.get(store_->slot_of(id),
                                [&] { return store_->build_texture(id, WallKind::Solid).to_texture(palette()); });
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

SpriteView Graphics::sprite(SpriteId sprite, int frame, int rotation) const {
    const auto frames = store_->sprites.frames(sprite);
    if (frames.empty()) {
        if (const SpriteView view = built_in_view(sprite, frame, rotation); view.picture != nullptr) return view;
    }
    const SpriteIndex::Frame* const found = static_cast<std::size_t>(frame) < frames.size() ? &frames[frame] : nullptr;
    if (found == nullptr || !found->views[0].exists()) {
        if (found == nullptr || !found->has_placeholder) store_->report_missing_frame(sprite, frame);
        return {};
    }
    const SpriteIndex::View view = found->views[rotation & (sprite_rotations - 1)];
    return {&store_->picture(view.lump), view.flipped, found->has_odd_rotations};
}

SpriteView Graphics::built_in_view(SpriteId id, int frame, int rotation) const {
    const std::span<const BuiltInSprite> all = built_in_sprites();
    const Name name = store_->defs.sprites.has(id) ? store_->defs.sprites[id] : Name{};
    const auto found = std::find_if(all.begin(), all.end(), [&](const BuiltInSprite& one) { return one.name == name; });
    if (found == all.end() || static_cast<std::size_t>(frame) >= found->model_frames.size()) return {};
    if (store_->sprites.frames(found->model).empty()) return {};

    SpriteView view = sprite(found->model, found->model_frames[frame] - 'A', rotation);
    if (view.picture == nullptr) return {};
    const int frame_slot = static_cast<int>(found - all.begin()) * most_built_in_frames + frame;
    view.picture = &store_->built_in_views.get(frame_slot * sprite_rotations + (rotation & (sprite_rotations - 1)),
                                               [&] { return make_built_in_view(*found, *view.picture, palette()); });
    return view;
}

void Graphics::prepare(SpriteId sprite) const {
    for (const SpriteIndex::Frame& frame : store_->sprites.frames(sprite)) {
        for (const SpriteIndex::View view : frame.views) store_->picture(view.lump);
    }
}

void Graphics::check(LumpId picture) const {
    store_->checked_size(picture);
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

void Graphics::report(Diagnostics& diagnostics) const {
    const std::lock_guard lock(store_->mutex);
    diagnostics.add_all(store_->problems.take());
}

}  // namespace gehenna::gfx
