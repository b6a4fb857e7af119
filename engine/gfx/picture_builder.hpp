#pragma once

#include <string>
#include <vector>

#include "core/bytes.hpp"
#include "gfx/picture.hpp"

namespace gehenna::gfx {

inline constexpr int max_picture_side = 8192;
inline constexpr int max_picture_area = 4096 * 4096;

constexpr bool is_drawable_size(std::int64_t width, std::int64_t height) {
    return width > 0 && height > 0 && width <= max_picture_side && height <= max_picture_side &&
           width * height <= max_picture_area;
}

/// A picture being decoded or composed. It starts see-through, and its size must be drawable.
class PictureBuilder {
public:
    PictureBuilder(int width, int height);

    int left = 0, top = 0;

    int width() const { return width_; }
    int height() const { return height_; }

    /// Paints down column `x` from row `y`, leaving out what falls above or below.
    void paint(int x, int y, ByteView pixels);

    void recolour(const Recolouring& recolouring);

    Picture to_picture(const Palette& palette) const;
    Texture to_texture(const Palette& palette) const;

private:
    void store(Picture& picture, int stride, const Palette& palette) const;

    int width_, height_;
    Bytes pixels_, solid_;
};

/// After a texture's pixels are changed, fills the rest of each column with them again.
void repeat_columns(Texture& texture);
/// For a picture whose pixels were changed: wherever `hole` now is, it is see-through.
void set_hole(Picture& picture, int hole);

/// What a lump turned out to hold.
struct Decoded {
    std::optional<PictureBuilder> builder;  ///< As much as could be read.
    std::string fault;                      ///< Empty if all is well: "picture is cut short".
};

/// Reads Doom's picture format, with tall patches.
Decoded decode_patch(ByteView bytes);

bool is_png(ByteView bytes);
Decoded decode_png(ByteView bytes, const Palette& palette);

/// The stand-in for what is missing.
PictureBuilder checkerboard(int width, int height, const Palette& palette);

std::string size_fault(std::int64_t width, std::int64_t height);

}  // namespace gehenna::gfx
