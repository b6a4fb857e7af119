#include "gfx/fon2.hpp"

#include <vector>

#include "gfx/picture_builder.hpp"

namespace gehenna::gfx {
namespace {

constexpr int largest_letter = 128;

/// PackBits: a code below 128 is one less than the bytes to copy, and one above it repeats the next byte.
Bytes unpack_letter(ByteReader& reader, std::size_t size) {
    constexpr int does_nothing = 128;
    Bytes pixels;
    while (pixels.size() < size && !reader.overran()) {
        const int code = reader.u8();
        if (code < does_nothing) {
            const ByteView run = reader.take(code + 1);
            pixels.insert(pixels.end(), run.begin(), run.end());
        } else if (code > does_nothing) {
            pixels.insert(pixels.end(), 257 - code, reader.u8());
        }
    }
    pixels.resize(size);
    return pixels;
}

/// The first colour is see-through, and the last is only for an editor's borders.
Recolouring read_font_colours(ByteReader& reader, int last, const Palette& palette, Colour ink) {
    Palette own{};
    bool all_grey = true;
    for (int index = 0; index <= last; ++index) {
        const Colour colour = own[index] = {reader.u8(), reader.u8(), reader.u8()};
        all_grey &=
            index == 0 || (index == last && last > 1) || (colour.red == colour.green && colour.red == colour.blue);
    }
    const ColourMatcher matcher(palette);
    Recolouring colours{};
    for (int index = 0; index <= last; ++index)
        colours[index] = matcher.nearest(all_grey ? mixture(ink, {}, own[index].red) : own[index]);
    return colours;
}

/// `rows` holds indices into `colours`, and 0 where the letter is see-through.
Picture letter_of(const Bytes& rows, int width, const Recolouring& colours, const Palette& palette) {
    const int size = static_cast<int>(rows.size());
    PictureBuilder letter(width, size / width);
    for (int at = 0; at < size; ++at) {
        if (rows[at] != 0) letter.paint(at % width, at / width, {&colours[rows[at]], 1});
    }
    return letter.to_picture(palette);
}

}  // namespace

std::optional<PictureFont> decode_fon2(ByteView bytes, const Palette& palette, Colour ink) {
    ByteReader reader(bytes);
    if (as_text(reader.take(4)) != "FON2") return std::nullopt;
    const int height = reader.u16();
    const int first = reader.u8();
    const int last = reader.u8();
    const bool one_width = reader.u8() != 0;
    reader.skip(1);  // How ZDoom would shade it.
    const int last_colour = reader.u8();
    const bool has_kerning = (reader.u8() & 1) != 0;
    if (height == 0 || height > largest_letter) return std::nullopt;

    PictureFont font;
    if (has_kerning) font.kerning = reader.i16();
    std::vector<int> widths;
    for (int code = first; code <= last; ++code) widths.push_back(one_width && code > first ? widths[0] : reader.u16());
    const Recolouring colours = read_font_colours(reader, last_colour, palette, ink);

    for (int code = first; code <= last; ++code) {
        const int width = widths[code - first];
        if (width > largest_letter) return std::nullopt;
        if (width > 0) font.letters[code] = letter_of(unpack_letter(reader, width * height), width, colours, palette);
    }
    return reader.overran() ? std::nullopt : std::optional(std::move(font));
}

}  // namespace gehenna::gfx
