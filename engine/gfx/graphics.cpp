#include "gfx/graphics.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "gfx/graphics_store.hpp"

namespace gehenna::gfx {

void Graphics::Store::warn(Place place, std::string what, std::string remedy) {
    const std::lock_guard lock(mutex);
    problems.warn(std::move(place), std::move(what), std::move(remedy));
}

void Graphics::Store::warn_of(const Decoded& decoded, const Place& place) {
    if (decoded.fault.empty()) return;
    warn(place, decoded.fault, decoded.builder ? "drawing what there is" : "drawing a placeholder");
}

Place Graphics::Store::place_of(Name name) const {
    const LumpId lump = archive.find(name);
    return lump == LumpId::None ? Place{.lump = name.text()} : archive.place(lump);
}

const Recolouring* Graphics::Store::translation_of(LumpId lump) const {
    const defs::Translations& translations = defs.translations;
    if (std::count(translations.wads.begin(), translations.wads.end(), archive[lump].source) == 0) return nullptr;
    const defs::Translation* const found = translations.find(translations.of_wads);
    return found != nullptr ? &found->table : nullptr;
}

Decoded Graphics::Store::decode(LumpId lump) const {
    if (is_sprite_placeholder(archive[lump])) return {.builder = PictureBuilder(1, 1)};
    const ByteView bytes = archive.bytes(lump);
    if (is_png(bytes)) return decode_png(bytes, palettes[0]);
    Decoded decoded = decode_patch(bytes);
    if (const Recolouring* table = translation_of(lump); table != nullptr && decoded.builder)
        decoded.builder->recolour(*table);
    return decoded;
}

PictureBuilder Graphics::Store::accept(Decoded decoded, const Place& place) {
    // A small lump can describe a huge picture, so their sum has a limit too.
    constexpr std::int64_t max_decoded_bytes = std::int64_t{512} << 20;
    if (decoded.builder) {
        const int bytes = decoded.builder->width() * (decoded.builder->height() + 3 * Picture::margin);
        if (decoded_bytes.fetch_add(bytes) > max_decoded_bytes) {
            decoded = {.fault = fmt::format("pictures take more than {} MiB in all", max_decoded_bytes >> 20)};
        }
    }
    warn_of(decoded, place);
    return decoded.builder ? std::move(*decoded.builder) : placeholder();
}

PictureBuilder Graphics::Store::placeholder() const {
    return checkerboard(placeholder_size, placeholder_size, palettes[0]);
}

Picture Graphics::Store::read_picture(LumpId lump) {
    Decoded decoded = decode(lump);
    const bool unreadable = !decoded.builder;
    PictureBuilder builder = accept(std::move(decoded), archive.place(lump));
    if (unreadable && archive[lump].space == wad::Namespace::Sprites) {
        builder.left = builder.width() / 2;
        builder.top = builder.height();
    }
    return builder.to_picture(palettes[0]);
}

const Picture& Graphics::Store::checked_size(LumpId lump) {
    return checked_sizes.get(index_of(lump), [&] {
        const Decoded decoded = decode(lump);
        warn_of(decoded, archive.place(lump));
        return decoded.builder ? Picture{decoded.builder->width(), decoded.builder->height()}
                               : Picture{placeholder_size, placeholder_size};
    });
}

Graphics::Graphics(const wad::Archive& archive, const defs::Definitions& defs)
    : store_(std::make_unique<Store>(archive, defs)) {}
Graphics::Graphics(Graphics&&) noexcept = default;
Graphics& Graphics::operator=(Graphics&&) noexcept = default;
Graphics::~Graphics() = default;

const defs::Definitions& Graphics::definitions() const {
    return store_->defs;
}

const Picture* Graphics::find_picture(Name name) const {
    const LumpId lump = store_->archive.find_picture(store_->defs.renamed(name));
    return lump == LumpId::None ? nullptr : &picture(lump);
}

const Picture& Graphics::picture(Name name) const {
    const Picture* const found = find_picture(name);
    return found ? *found : store_->nothing;
}

const Picture& Graphics::picture(LumpId lump) const {
    return store_->picture(lump);
}

ByteView Graphics::lump(Name name) const {
    return store_->archive.bytes(store_->archive.find(name));
}

void Graphics::check(LumpId picture) const {
    store_->checked_size(picture);
}

void Graphics::report(Diagnostics& diagnostics) const {
    const std::lock_guard lock(store_->mutex);
    diagnostics.add_all(store_->problems.take());
}

}  // namespace gehenna::gfx
