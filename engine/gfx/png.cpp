#include "gfx/png.hpp"

#include <fmt/core.h>
#include <spng.h>

#include <cstdlib>
#include <cstring>
#include <memory>
#include <stdexcept>
#include <unordered_map>

#include "gfx/picture_builder.hpp"

namespace gehenna::gfx {
namespace {

using PngContext = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

/// The chunk in which Doom's tools keep a picture's offsets, as two big-endian numbers.
constexpr std::string_view offsets_chunk = "grAb";
using OffsetBytes = std::array<std::uint8_t, 8>;

/// Maps true colours to the palette: its own exactly, and others by a cube of six bits a channel, filled as needed.
class Quantiser {
public:
    explicit Quantiser(const Palette& palette) : matcher_(palette) {
        for (int i = 0; i < 256; ++i) exact_.emplace(key(palette[i]), static_cast<Pixel>(i));
    }

    Pixel operator()(Colour colour) {
        if (const auto found = exact_.find(key(colour)); found != exact_.end()) return found->second;
        if (cube_.empty()) cube_.resize(1 << 18, -1);
        std::int16_t& cell = cube_[colour.red >> 2 << 12 | colour.green >> 2 << 6 | colour.blue >> 2];
        if (cell < 0) cell = matcher_.nearest(colour);
        return static_cast<Pixel>(cell);
    }

private:
    static int key(Colour colour) { return colour.red << 16 | colour.green << 8 | colour.blue; }

    ColourMatcher matcher_;
    std::unordered_map<int, Pixel> exact_;
    std::vector<std::int16_t> cube_;
};

void read_offsets(spng_ctx* context, PictureBuilder& builder) {
    std::uint32_t count = 0;
    if (spng_get_unknown_chunks(context, nullptr, &count) != 0) return;
    std::vector<spng_unknown_chunk> chunks(count);
    if (spng_get_unknown_chunks(context, chunks.data(), &count) != 0) return;
    for (const spng_unknown_chunk& chunk : chunks) {
        if (as_text(chunk.type) != offsets_chunk || chunk.length != sizeof(OffsetBytes)) continue;
        // Like Doom's own, offsets are kept to 16 bits.
        const auto* bytes = static_cast<const std::uint8_t*>(chunk.data);
        builder.left = static_cast<std::int16_t>(bytes[2] << 8 | bytes[3]);
        builder.top = static_cast<std::int16_t>(bytes[6] << 8 | bytes[7]);
    }
}

struct PngExtras {
    int hole = Picture::no_holes;
    int left = 0, top = 0;
};

void require_encoded(int error) {
    if (error != 0) throw std::runtime_error(fmt::format("cannot encode a PNG: {}", spng_strerror(error)));
}

template <class PixelAt>
Bytes encode(int width, int height, PixelAt pixel_at, const Palette& palette, PngExtras extras = {}) {
    Bytes rows;
    rows.reserve(static_cast<std::size_t>(width) * height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) rows.push_back(pixel_at(x, y));
    }

    const PngContext owner(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
    spng_ctx* const context = owner.get();
    require_encoded(spng_set_option(context, SPNG_ENCODE_TO_BUFFER, 1));
    spng_ihdr header{.width = static_cast<std::uint32_t>(width),
                     .height = static_cast<std::uint32_t>(height),
                     .bit_depth = 8,
                     .color_type = SPNG_COLOR_TYPE_INDEXED};
    require_encoded(spng_set_ihdr(context, &header));
    spng_plte colours{.n_entries = 256};
    for (int i = 0; i < 256; ++i) colours.entries[i] = {palette[i].red, palette[i].green, palette[i].blue, 0};
    require_encoded(spng_set_plte(context, &colours));
    if (extras.hole != Picture::no_holes) {
        spng_trns alphas{.n_type3_entries = static_cast<std::uint32_t>(extras.hole + 1)};
        std::memset(alphas.type3_alpha, 255, extras.hole);
        require_encoded(spng_set_trns(context, &alphas));
    }
    OffsetBytes offsets{};
    spng_unknown_chunk chunk{.length = offsets.size(), .data = offsets.data(), .location = SPNG_AFTER_IHDR};
    if (extras.left != 0 || extras.top != 0) {
        for (int i = 0; i < 8; ++i) offsets[i] = (i < 4 ? extras.left : extras.top) >> (24 - i % 4 * 8);
        std::copy(offsets_chunk.begin(), offsets_chunk.end(), chunk.type);
        require_encoded(spng_set_unknown_chunks(context, &chunk, 1));
    }
    require_encoded(spng_encode_image(context, rows.data(), rows.size(), SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE));

    std::size_t size = 0;
    int error = 0;
    const std::unique_ptr<std::uint8_t, decltype(&std::free)> file(
        static_cast<std::uint8_t*>(spng_get_png_buffer(context, &size, &error)), std::free);
    require_encoded(error);
    return {file.get(), file.get() + size};
}

}  // namespace

bool is_png(ByteView bytes) {
    return as_text(bytes).starts_with("\x89PNG\r\n\x1A\n");
}

Decoded decode_png(ByteView bytes, const Palette& palette) {
    constexpr std::size_t max_chunk_bytes = 16 << 20;
    const auto damage = [](int error) { return fmt::format("PNG is damaged ({})", spng_strerror(error)); };
    const PngContext owner(spng_ctx_new(0), spng_ctx_free);
    spng_ctx* const context = owner.get();
    spng_set_option(context, SPNG_KEEP_UNKNOWN_CHUNKS, 1);
    spng_set_chunk_limits(context, max_chunk_bytes, max_chunk_bytes);
    // Editors have written grAb chunks with wrong checksums.
    spng_set_crc_action(context, SPNG_CRC_USE, SPNG_CRC_USE);
    spng_set_png_buffer(context, bytes.data(), bytes.size());
    spng_ihdr header{};
    if (const int error = spng_get_ihdr(context, &header)) return {.fault = damage(error)};
    if (!is_drawable_size(header.width, header.height)) return {.fault = size_fault(header.width, header.height)};

    PictureBuilder builder(static_cast<int>(header.width), static_cast<int>(header.height));
    read_offsets(context, builder);
    Bytes rgba(std::size_t{4} * header.width * header.height);
    const int error = spng_decode_image(context, rgba.data(), rgba.size(), SPNG_FMT_RGBA8, SPNG_DECODE_TRNS);

    Quantiser quantise(palette);
    const std::uint8_t* from = rgba.data();
    for (int y = 0; y < builder.height(); ++y) {
        for (int x = 0; x < builder.width(); ++x, from += 4) {
            if (from[3] < 128) continue;
            const Pixel pixel = quantise({from[0], from[1], from[2]});
            builder.paint(x, y, {&pixel, 1});
        }
    }
    return {std::move(builder), error != 0 ? damage(error) : ""};
}

Bytes encode_png(const Canvas& canvas, const Palette& palette) {
    return encode(
        canvas.width(), canvas.height(), [&](int x, int y) { return canvas.at(x, y); }, palette);
}

Bytes encode_png(const Picture& picture, const Palette& palette) {
    return encode(picture.width, picture.height, [&](int x, int y) { return picture.column(x)[y]; }, palette,
                  {picture.hole, picture.left, picture.top});
}

Bytes encode_png(const Flat& flat, const Palette& palette) {
    return encode(
        Flat::size, Flat::size, [&](int x, int y) { return flat.at(x, y); }, palette);
}

}  // namespace gehenna::gfx
