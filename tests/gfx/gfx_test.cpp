#include <doctest/doctest.h>

#include <numeric>
#include <random>

#include "gfx/assemble.hpp"
#include "gfx/graphics.hpp"
#include "gfx/png.hpp"
#include "gfx/present.hpp"
#include "support/wad_sketch.hpp"

namespace gehenna::gfx {
namespace {

using test::solid_picture;
using test::WadSketch;

struct Post {
    int start;
    Bytes pixels;
};

/// A picture in Doom's format, from the posts of each column.
Bytes patch_of(int height, const std::vector<std::vector<Post>>& columns) {
    ByteWriter header, body;
    for (const int field : {static_cast<int>(columns.size()), height, 3, -4}) header.u16(field);
    for (const std::vector<Post>& posts : columns) {
        header.u32(8 + 4 * columns.size() + body.bytes.size());
        for (const Post& post : posts) {
            for (const int field : {post.start, static_cast<int>(post.pixels.size()), 0}) body.u8(field);
            body.append(post.pixels);
            body.u8(0);
        }
        body.u8(255);
    }
    header.append(body.bytes);
    return header.bytes;
}

struct Gallery {
    test::Loaded loaded;
    Graphics graphics{loaded.archive, loaded.defs};

    explicit Gallery(const WadSketch& pwad = {}, test::Iwad iwad = test::Iwad::Tiny) : loaded(test::load(iwad, pwad)) {}

    std::string problems() const {
        Diagnostics diagnostics;
        graphics.report(diagnostics);
        return test::report(diagnostics);
    }
    bool mentions(std::string_view words) const { return problems().find(words) != std::string::npos; }
};

Picture picture_of(const Decoded& decoded) {
    return decoded.draft.value_or(Draft(1, 1)).to_picture({});
}

/// Column by column, with a dot for a hole.
std::string spelled(const Picture& picture) {
    std::string text;
    for (int x = 0; x < picture.width; ++x) {
        if (x > 0) text += ' ';
        for (int y = 0; y < picture.height; ++y) text += static_cast<char>(picture.at(x, y).value_or('.'));
    }
    return text;
}

std::string spelled(const Canvas& canvas) {
    std::string text;
    for (int x = 0; x < canvas.width(); ++x) {
        if (x > 0) text += ' ';
        for (int y = 0; y < canvas.height(); ++y)
            text += canvas.at(x, y) == 0 ? '.' : static_cast<char>(canvas.at(x, y));
    }
    return text;
}

Bytes letters_patch() {
    return patch_of(3, {{{0, {'a', 'b'}}}, {{0, {'c'}}, {2, {'d'}}}});
}

TEST_CASE("a patch keeps its posts, holes and offsets") {
    const Picture picture = picture_of(decode_patch(letters_patch()));
    CHECK(spelled(picture) == "ab. c.d");
    CHECK(picture.left == 3);
    CHECK(picture.top == -4);
}

TEST_CASE("a tall patch counts a post on from the last") {
    const Picture picture = picture_of(decode_patch(patch_of(400, {{{254, {1}}, {100, {2}}}})));
    CHECK(picture.at(0, 254) == 1);
    CHECK(picture.at(0, 354) == 2);
    CHECK(!picture.at(0, 100));
}

TEST_CASE("a picture with holes and all 256 colours gives up one that has a twin") {
    const Gallery gallery({}, test::Iwad::Freedoom2);
    const Palette& palette = gallery.graphics.palette();
    Bytes all(256);
    std::iota(all.begin(), all.end(), 0);
    Draft draft(1, 257);
    draft.paint(0, 0, all);
    const Picture picture = draft.to_picture(palette);
    CHECK(!picture.at(0, 256));
    for (int i = 0; i < 256; ++i) CHECK(palette[picture.at(0, i).value_or(~i)] == palette[i]);
}

TEST_CASE("a picture cut off anywhere is reported by name and still drawn") {
    const Bytes whole = letters_patch();
    for (std::size_t size = 0; size < whole.size(); ++size) {
        const Gallery gallery(WadSketch().lump("CUT", Bytes(whole.begin(), whole.begin() + size)));
        CHECK(gallery.graphics.picture("CUT").width > 0);
        CHECK(gallery.mentions("test.wad: CUT"));
    }
}

TEST_CASE("a picture beyond the limits becomes a placeholder") {
    const Gallery gallery(WadSketch().lump("HUGE", {0xFF, 0x7F, 0xFF, 0x7F, 0, 0, 0, 0}));
    CHECK(gallery.graphics.picture("HUGE").width == 64);
    CHECK(gallery.mentions("32767x32767"));
    CHECK(gallery.graphics.find_picture("ABSENT") == nullptr);
    CHECK(gallery.graphics.picture("ABSENT").width == 0);
}

TEST_CASE("a picture goes to PNG and back with its holes and offsets") {
    const Gallery plain;
    Bytes png = encode_png(picture_of(decode_patch(letters_patch())), plain.graphics.palette());
    const Gallery gallery(WadSketch().lump("WHOLE", png).lump("HALF", Bytes(png.begin(), png.end() - 30)));
    const Picture& picture = gallery.graphics.picture("WHOLE");
    CHECK(spelled(picture) == "ab. c.d");
    CHECK(picture.left == 3);
    CHECK(picture.top == -4);
    CHECK(gallery.problems().empty());
    gallery.graphics.picture("HALF");
    CHECK(gallery.mentions("PNG is damaged"));
}

TEST_CASE("patches are composed where the original puts them") {
    const Picture stripe = picture_of(decode_patch(patch_of(3, {{{0, {'a', 'b', 'c'}}}})));
    const Picture dot = picture_of(decode_patch(patch_of(1, {{{0, {'x'}}}})));
    const auto composed = [](const std::vector<PlacedPatch>& patches) {
        return spelled(picture_of(compose(1, 4, patches)));
    };
    CHECK(composed({{&stripe, 0, 1}, {&dot, 0, 2}}) == ".axc");
    CHECK(composed({{&stripe, 0, 1}}) == "abc.");
    CHECK(composed({{&stripe, 0, -1}, {&dot, 0, 3}}) == "ab.x");
    CHECK(composed({{&stripe, 0, -1, true}}) == "bc..");
    CHECK(composed({{&stripe, 1, 0}, {&stripe, -1, 0}}) == "....");
}

TEST_CASE("a texture of any height repeats down its stored columns") {
    for (const int height : {1, 72, 128, 300}) {
        Draft draft(2, height);
        Bytes ramp(height);
        std::iota(ramp.begin(), ramp.end(), 0);
        draft.paint(0, 0, ramp);
        draft.paint(1, 0, ramp);
        const Texture texture = draft.to_texture({});
        CHECK(texture.period % height == 0);
        for (int y = 0; y < texture.period + Picture::margin; ++y) CHECK(texture.column(1)[y] == ramp[y % height]);
    }
}

TEST_CASE("lump names give a sprite its rotations and mirror images") {
    WadSketch pwad;
    pwad.lump("S_START").lump("TROOA1", solid_picture(1, 1, 1)).lump("TROOA2A8", solid_picture(2, 1, 1));
    pwad.lump("TROOB3", solid_picture(3, 1, 1)).lump("TROOB0", solid_picture(4, 1, 1)).lump("S_END");
    const Gallery gallery(pwad);
    const auto view = [&](int frame, int rotation) { return gallery.graphics.sprite(SpriteId{0}, frame, rotation); };
    CHECK(view(0, 0).picture->width == 1);
    CHECK(view(0, 7).picture == view(0, 1).picture);
    CHECK((view(0, 7).flipped && !view(0, 1).flipped));
    CHECK(view(0, 4).picture != nullptr);
    CHECK(view(1, 2).picture->width == 4);
    CHECK(view(2, 0).picture == nullptr);
    CHECK(gallery.mentions("sprite TROO: frame C has no picture"));
}

TEST_CASE("all of Freedoom decodes without a complaint") {
    const Gallery gallery({}, test::Iwad::Freedoom2);
    const defs::Definitions& defs = gallery.loaded.defs;
    for (const TextureId id : defs.textures.walls.ids()) CHECK(gallery.graphics.texture(id).width > 0);
    for (const FlatId id : defs.textures.flats.ids()) gallery.graphics.flat(id);
    for (const SpriteId id : defs.sprites.ids()) gallery.graphics.prepare(id);
    CHECK(gallery.problems() == "");
}

TEST_CASE("translucency is TRANMAP, or else two thirds of what is in front") {
    CHECK(Gallery().graphics.translucency()[0][150] == 98);
    CHECK(Gallery().graphics.translucency()[77][77] == 77);
    CHECK(Gallery(WadSketch().lump("TRANMAP", Bytes(65536, 9))).graphics.translucency()[0][150] == 9);
}

TEST_CASE("a short colormap is completed from the palette") {
    const Gallery gallery(WadSketch().lump("COLORMAP", Bytes(256, 7)));
    CHECK(gallery.graphics.colormap().rows[0][200] == 7);
    CHECK(gallery.graphics.colormap().rows[16][200] == 100);
    CHECK(gallery.mentions("COLORMAP"));
}

TEST_CASE("gamma brightens the middle and keeps the ends") {
    const Palette greys = Gallery().graphics.palette();
    CHECK(with_gamma(greys, 0) == greys);
    CHECK(with_gamma(greys, max_gamma)[64].red == 128);
    CHECK(with_gamma(greys, max_gamma)[0] == greys[0]);
    CHECK(with_gamma(greys, max_gamma)[255] == greys[255]);
}

TEST_CASE("a picture is stretched, flipped, recoloured and clipped") {
    const Picture picture = picture_of(decode_patch(letters_patch()));
    const auto drawn = [&](Rect area, const PictureStyle& style = {}) {
        Canvas canvas(3, 6);
        canvas.draw(picture, area, style);
        return spelled(canvas);
    };
    Recolouring capitals{};
    capitals.fill('X');
    CHECK(drawn({0, 0, 3, 6}) == "aabb.. aabb.. cc..dd");
    CHECK(drawn({0, 0, 2, 3}, {.flipped = true}) == "c.d... ab.... ......");
    CHECK(drawn({1, 1, 2, 3}, {.recolouring = &capitals}) == "...... .XX... .X.X..");
    CHECK(drawn({-1, -1, 4, 9}) == "aabbb. cc...d cc...d");
    CHECK(drawn({0, 0, 3, 6}, {.clip = Rect{1, 1, 9, 2}}) == "...... .ab... .c....");
    CHECK(drawn({0, 0, 1, 1}) == "a..... ...... ......");
    CHECK(drawn({9, 0, 0, -1}) == "...... ...... ......");
}

TEST_CASE("fills, copies and recolourings stop at the canvas's edge") {
    Canvas source(2, 2), canvas(3, 3);
    source.fill({-5, -5, 6, 99}, 'a');
    source.plot(1, 1, 'b');
    source.plot(2, 0, 'z');
    canvas.copy(source, {-1, -1, 9, 9}, 0, 0);
    CHECK(spelled(canvas) == "... .aa ..b");
    canvas.copy(source, source.bounds(), -1, -1);
    Recolouring next{};
    std::iota(next.begin() + 1, next.end(), 2);
    canvas.recolour({1, 2, 9, 9}, next);
    CHECK(spelled(canvas) == "b.. .ab ..c");
}

TEST_CASE("tiles are laid from the canvas's corner") {
    Bytes rows(4096);
    for (int i = 0; i < 4096; ++i) rows[i] = 'a' + i % 64 / 32 + i / 2048 * 2;
    Canvas canvas(4, 4);
    canvas.tile(flat_from_rows(rows), {1, 1, 9, 9}, 2, 2);
    CHECK(spelled(canvas) == ".... .dbd .cac .dbd");
}

TEST_CASE("every instruction set presents each pixel in its colour, and nothing beyond") {
    // Large enough to be streamed, with rows at every alignment.
    constexpr int width = 2150, height = 251, pitch = 2153;
    std::mt19937 random(1);
    Canvas canvas(width, height);
    ScreenPalette palette;
    for (std::uint32_t& colour : palette) colour = random();
    std::vector<std::uint32_t> expected(pitch * (height + 1));
    for (int i = 0; i < width * height; ++i) {
        canvas.plot(i % width, i / width, static_cast<Pixel>(random()));
        expected[i / width * pitch + i % width] = palette[canvas.at(i % width, i / width)];
    }
    for (const Instructions instructions : IdRange<Instructions>{0, index_of(best_instructions()) + 1}) {
        std::vector<std::uint32_t> screen(expected.size());
        present(canvas, palette, {screen.data(), pitch * sizeof(std::uint32_t)}, instructions);
        CHECK(screen == expected);
    }
}

}  // namespace
}  // namespace gehenna::gfx
