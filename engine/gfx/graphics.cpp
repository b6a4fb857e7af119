#include "gfx/graphics.hpp"

#include <fmt/core.h>

#include <atomic>
#include <cstring>
#include <mutex>

#include "gfx/assemble.hpp"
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
    LazyTable<Colormap> colormaps{archive.size() + 1};
    LazyTable<Translucency> translucencies{archive.size() + 1};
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
        const ByteView bytes = archive.bytes(archive.find("PLAYPAL"));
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

    /// What was decoded, or else a placeholder.
    Draft accept(Decoded decoded, const Place& place) {
        if (decoded.draft) {
            const int bytes = decoded.draft->width() * (decoded.draft->height() + 3 * Picture::margin);
            if (decoded_bytes.fetch_add(bytes) > max_decoded_bytes) {
                decoded = {.fault = fmt::format("pictures take more than {} MiB in all", max_decoded_bytes >> 20)};
            }
        }
        if (!decoded.fault.empty()) {
            warn(place, decoded.fault, decoded.draft ? "drawing what there is" : "drawing a placeholder");
        }
        return decoded.draft ? std::move(*decoded.draft) : placeholder();
    }

    Draft placeholder() const { return chequer(placeholder_size, placeholder_size, palettes[0]); }

    Picture read_picture(LumpId lump) {
        const ByteView bytes = archive.bytes(lump);
        Decoded decoded = is_png(bytes) ? decode_png(bytes, palettes[0]) : decode_patch(bytes);
        const bool unreadable = !decoded.draft;
        Draft draft = accept(std::move(decoded), archive.place(lump));
        if (unreadable && archive[lump].space == wad::Namespace::Sprites) {
            draft.left = draft.width() / 2;
            draft.top = draft.height();
        }
        return draft.to_picture(palettes[0]);
    }

    const Picture& picture(LumpId lump) {
        return lump == LumpId::None ? nothing : pictures.get(index_of(lump), [&] { return read_picture(lump); });
    }

    Draft compose_texture(const defs::Texture& texture) {
        if (texture.patches.empty()) return placeholder();
        std::vector<PlacedPatch> patches;
        for (const defs::TexturePatch& patch : texture.patches) {
            patches.push_back({&picture(patch.lump), patch.x, patch.y, is_png(archive.bytes(patch.lump))});
        }
        return accept(is_drawable_size(texture.width, texture.height)
                          ? compose(texture.width, texture.height, patches)
                          : Decoded{.fault = size_fault(texture.width, texture.height)},
                      {.item = "texture " + texture.name.text()});
    }

    Flat read_flat(LumpId lump) {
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
        mix_translucency(palettes[0], table);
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
    return store_->colormaps.get(index_of(lump) + 1, [&] {
        return store_->read_colormap(lump == LumpId::None ? store_->archive.find("COLORMAP") : lump);
    });
}

const Translucency& Graphics::translucency(LumpId lump) const {
    return store_->translucencies.get(index_of(lump) + 1, [&] {
        return store_->read_translucency(lump == LumpId::None ? store_->archive.find("TRANMAP") : lump);
    });
}

const Picture* Graphics::find_picture(Name name) const {
    using wad::Namespace;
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
    const auto& walls = store_->defs.textures.walls;
    return store_->textures.get(walls.has(id) ? index_of(id) : walls.size(), [&] {
        return (walls.has(id) ? store_->compose_texture(walls[id]) : store_->placeholder()).to_texture(palette());
    });
}

const Flat& Graphics::flat(FlatId id) const {
    const auto& flats = store_->defs.textures.flats;
    return store_->flats.get(flats.has(id) ? index_of(id) : flats.size(),
                             [&] { return store_->read_flat(flats.has(id) ? flats[id].lump : LumpId::None); });
}

const Flat* Graphics::find_flat(Name name) const {
    const auto& by_name = store_->defs.textures.flat_by_name;
    const auto found = by_name.find(name);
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
    if (static_cast<std::size_t>(frame) >= frames.size() || frames[frame][0].lump == LumpId::None) {
        store_->report_missing_frame(sprite, frame);
        return {};
    }
    const SpriteIndex::View view = frames[frame][rotation & (rotations - 1)];
    return {&store_->picture(view.lump), view.flipped};
}

void Graphics::prepare(SpriteId sprite) const {
    for (const SpriteIndex::Frame& frame : store_->sprites.frames(sprite)) {
        for (const SpriteIndex::View view : frame) store_->picture(view.lump);
    }
}

void Graphics::report(Diagnostics& diagnostics) const {
    const std::lock_guard lock(store_->mutex);
    diagnostics.add_all(store_->problems.take());
}

}  // namespace gehenna::gfx
