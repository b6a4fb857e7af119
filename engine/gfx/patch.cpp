// Doom's own picture format.

#include <fmt/core.h>

#include "gfx/picture_builder.hpp"

namespace gehenna::gfx {
namespace {

/// Paints one column's posts. Returns whether it reached the mark that ends them.
bool read_posts(ByteReader& reader, PictureBuilder& builder, int x) {
    constexpr int end_mark = 255;
    // Columns may share posts that overlap without end, so a small lump could otherwise take minutes.
    int allowance = 8 * builder.height() + 1024;
    for (int top = -1; allowance > 0;) {
        const int start = reader.u8();
        if (start == end_mark) return true;
        // A tall patch counts on from the last post.
        top = start <= top ? top + start : start;
        const int length = reader.u8();
        reader.skip(1);
        builder.paint(x, top, reader.take(length));
        reader.skip(1);
        if (reader.overran()) return false;
        allowance -= length + 4;
    }
    return true;
}

}  // namespace

Decoded decode_patch(ByteView bytes) {
    ByteReader header(bytes);
    const int width = header.i16();
    const int height = header.i16();
    const int left = header.i16();
    const int top = header.i16();
    if (header.overran()) return {.fault = "picture is cut short"};
    if (!is_drawable_size(width, height)) return {.fault = size_fault(width, height)};
    if (header.remaining() < sizeof(std::uint32_t) * width) return {.fault = "picture is cut short"};

    PictureBuilder builder(width, height);
    builder.left = left;
    builder.top = top;
    std::string fault;
    for (int x = 0; x < width; ++x) {
        ByteReader posts(bytes);
        posts.seek(header.u32());
        if (!read_posts(posts, builder, x) && fault.empty())
            fault = fmt::format("picture is cut short at column {}", x);
    }
    return {std::move(builder), std::move(fault)};
}

}  // namespace gehenna::gfx
