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

struct TestGraphics {
    test::Loaded files;
    Graphics graphics{files.archive, files.defs};

    explicit TestGraphics(const WadSketch& pwad = {}, test::Iwad iwad = test::Iwad::Tiny)
        : files(test::load(iwad, pwad)) {}

    std::string problems() const {
        Diagnostics diagnostics;
        graphics.report(diagnostics);
        return test::report(diagnostics);
    }
    bool mentions(std::string_view words) const { return problems().find(words) != std::string::npos; }
};

Picture picture_of(const Decoded& decoded) {
    return decoded.builder.value_or(PictureBuilder(1, 1)).to_picture({});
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
    const TestGraphics loaded({}, test::Iwad::Freedoom2);
    const Palette& palette = loaded.graphics.palette();
    Bytes all(256);
    std::iota(all.begin(), all.end(), 0);
    PictureBuilder builder(1, 257);
    builder.paint(0, 0, all);
    const Picture picture = builder.to_picture(palette);
    CHECK(!picture.at(0, 256));
    for (int i = 0; i < 256; ++i) CHECK(palette[picture.at(0, i).value_or(~i)] == palette[i]);
}

TEST_CASE("a picture cut off anywhere is reported by name and still drawn") {
    const Bytes whole = letters_patch();
    for (std::size_t size = 0; size < whole.size(); ++size) {
        const TestGraphics loaded(WadSketch().lump("CUT", Bytes(whole.begin(), whole.begin() + size)));
        CHECK(loaded.graphics.picture("CUT").width > 0);
        CHECK(loaded.mentions("test.wad: CUT"));
    }
}

TEST_CASE("a picture beyond the limits becomes a placeholder") {
    const TestGraphics loaded(WadSketch().lump("HUGE", {0xFF, 0x7F, 0xFF, 0x7F, 0, 0, 0, 0}));
    CHECK(loaded.graphics.picture("HUGE").width == 64);
    CHECK(loaded.mentions("32767x32767"));
    CHECK(loaded.graphics.find_picture("ABSENT") == nullptr);
    CHECK(loaded.graphics.picture("ABSENT").width == 0);
}

TEST_CASE("a picture goes to PNG and back with its holes and offsets") {
    const TestGraphics plain;
    Bytes png = encode_png(picture_of(decode_patch(letters_patch())), plain.graphics.palette());
    const TestGraphics loaded(WadSketch().lump("WHOLE", png).lump("HALF", Bytes(png.begin(), png.end() - 30)));
    const Picture& picture = loaded.graphics.picture("WHOLE");
    CHECK(spelled(picture) == "ab. c.d");
    CHECK(picture.left == 3);
    CHECK(picture.top == -4);
    CHECK(loaded.problems().empty());
    loaded.graphics.picture("HALF");
    CHECK(loaded.mentions("PNG is damaged"));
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

TEST_CASE(
    "a post that would start above a texture stays put and loses its end, which leaves a hole only in a masked wall") {
    const Picture posts = picture_of(decode_patch(patch_of(7, {{{1, {'a', 'b', 'c'}}, {5, {'d', 'e'}}}})));
    const Picture dot = picture_of(decode_patch(patch_of(1, {{{0, {'x'}}}})));
    const std::vector<PlacedPatch> patches{{&posts, 0, -2}, {&dot, 0, 5}};
    CHECK(spelled(picture_of(compose(1, 6, patches, WallKind::Masked))) == ".a.dex");
    CHECK(spelled(picture_of(compose(1, 6, patches, WallKind::Solid))) == "ba.dex");
}

TEST_CASE("a texture of any height repeats down its stored columns") {
    for (const int height : {1, 72, 128, 300}) {
        PictureBuilder builder(2, height);
        Bytes ramp(height);
        std::iota(ramp.begin(), ramp.end(), 0);
        builder.paint(0, 0, ramp);
        builder.paint(1, 0, ramp);
        const Texture texture = builder.to_texture({});
        CHECK(texture.period % height == 0);
        for (int y = 0; y < texture.period + Picture::margin; ++y) CHECK(texture.column(1)[y] == ramp[y % height]);
    }
}

TEST_CASE("lump names give a sprite its rotations and mirror images") {
    WadSketch pwad;
    pwad.lump("S_START").lump("TROOA1", solid_picture(1, 1, 1)).lump("TROOA2A8", solid_picture(2, 1, 1));
    pwad.lump("TROOB3", solid_picture(3, 1, 1)).lump("TROOB0", solid_picture(4, 1, 1)).lump("S_END");
    const TestGraphics loaded(pwad);
    const auto view = [&](int frame, int rotation) { return loaded.graphics.sprite(SpriteId{0}, frame, 2 * rotation); };
    CHECK(view(0, 0).picture->width == 1);
    CHECK(view(0, 7).picture == view(0, 1).picture);
    CHECK((view(0, 7).flipped && !view(0, 1).flipped));
    CHECK(view(0, 4).picture != nullptr);
    CHECK(view(1, 2).picture->width == 4);
    CHECK(view(2, 0).picture == nullptr);
    CHECK(loaded.mentions("sprite TROO: frame C has no picture"));
}

TEST_CASE("MBF's sprites are made from the IWAD's, unless a file has them") {
    const TestGraphics loaded({}, test::Iwad::Freedoom2);
    for (const defs::State& state : loaded.files.defs.states) {
        const bool is_in_id24res = defs::is_id24_number(loaded.files.defs.sprites.number_of(state.sprite));
        if (state.sprite > SpriteId::Invisible && !is_in_id24res)
            CHECK(loaded.graphics.sprite(state.sprite, state.frame).picture != nullptr);
    }
    const SpriteId dog = loaded.files.defs.states[loaded.files.defs.things[ThingType::Dog].spawn].sprite;
    CHECK(loaded.graphics.sprite(dog, 0).picture->height < loaded.graphics.sprite(SpriteId::Demon, 0).picture->height);
    const TestGraphics own(WadSketch().lump("S_START").lump("DOGSA0", solid_picture(3, 1, 1)).lump("S_END"));
    CHECK(own.graphics.sprite(dog, 0).picture->width == 3);
}

TEST_CASE("WATERMAP is green where no file has one") {
    const TestGraphics loaded({}, test::Iwad::Freedoom2);
    const Palette& palette = loaded.graphics.palette();
    const Colour white = palette[loaded.graphics.find_colormap("WATERMAP")->rows[0][nearest(palette, {255, 255, 255})]];
    CHECK(white.green > white.red + 50);
    CHECK(white.green > white.blue + 50);
}

TEST_CASE("a picture that a patch renamed is found by its usual name") {
    const TestGraphics loaded(
        WadSketch().lump("MYBAR", solid_picture(7, 1, 1)).text("DEHACKED", "Text 5 5\nSTBARMYBAR"));
    CHECK(loaded.graphics.picture("STBAR").width == 7);
}

/// The widths of what frame A shows from each of Doom's eight sides, where each lump is as wide as its place in the
/// list.
std::string widths_around(const std::vector<std::string_view>& lumps) {
    WadSketch pwad;
    pwad.lump("S_START");
    int width = 0;
    for (const std::string_view name : lumps) pwad.lump(name, solid_picture(++width, 1, 1));
    const TestGraphics loaded(pwad.lump("S_END"));
    std::string widths;
    for (int side = 0; side < 8; ++side)
        widths += std::to_string(loaded.graphics.sprite(SpriteId{0}, 0, 2 * side).picture->width);
    return widths;
}

TEST_CASE("a later lump replaces its own rotations, but does not make a frame turn that did not") {
    CHECK(widths_around({"TROOA1A5", "TROOA2A8", "TROOA3A7", "TROOA4A6", "TROOA3"}) == "12541432");
    CHECK(widths_around({"TROOA0", "TROOA1"}) == "22222222");
    CHECK(widths_around({"TROOA0", "TROOA3"}) == "11111111");
    CHECK(widths_around({"TROOA0", "TROOA1A5", "TROOA2A8", "TROOA3A7", "TROOA4A6"}) == "23452543");
}

TEST_CASE("a sprite lump of up to eight bytes replaces nothing, and is no mistake") {
    WadSketch pwad;
    pwad.lump("S_START").lump("TROOA0", solid_picture(3, 1, 1)).lump("TROOA0", Bytes(8)).lump("TROOB0", Bytes(1));
    const TestGraphics loaded(pwad.lump("S_END"));
    CHECK(loaded.graphics.sprite(SpriteId{0}, 0).picture->width == 3);
    CHECK(loaded.graphics.sprite(SpriteId{0}, 1).picture == nullptr);
    loaded.graphics.check(loaded.files.archive.find("TROOB0", wad::Namespace::Sprites));
    CHECK(loaded.problems().empty());
}

TEST_CASE("checking finds what drawing would, in more pictures than drawing can keep") {
    // Its columns are all empty, so a small lump makes a picture of 16 MiB.
    ByteWriter huge;
    for (const int field : {4096, 4096, 0, 0}) huge.u16(field);
    for (int x = 0; x < 4096; ++x) huge.u32(8 + 4 * 4096);
    huge.u8(255);
    WadSketch pwad;
    pwad.lump("TX_START");
    for (int i = 0; i < 33; ++i) pwad.lump("HUGE" + std::to_string(i), huge.bytes);
    const Bytes whole = letters_patch();
    const TestGraphics loaded(pwad.lump("CUT", Bytes(whole.begin(), whole.end() - 3)).lump("TX_END"));
    for (const TextureId id : loaded.files.defs.textures.walls.ids()) loaded.graphics.check(id);
    const std::string problems = loaded.problems();
    CHECK(problems.find("CUT: picture is cut short") != std::string::npos);
    CHECK(problems.find("HUGE") == std::string::npos);
}

TEST_CASE("all of Freedoom decodes without a complaint") {
    const TestGraphics loaded({}, test::Iwad::Freedoom2);
    const defs::Definitions& defs = loaded.files.defs;
    for (const TextureId id : defs.textures.walls.ids()) CHECK(loaded.graphics.texture(id).width > 0);
    for (const FlatId id : defs.textures.flats.ids()) loaded.graphics.flat(id);
    for (const SpriteId id : defs.sprites.ids()) loaded.graphics.prepare(id);
    CHECK(loaded.problems() == "");
}

TEST_CASE("translucency is TRANMAP, or else two thirds of what is in front") {
    CHECK(TestGraphics().graphics.translucency()[0][150] == 98);
    CHECK(TestGraphics().graphics.translucency()[77][77] == 77);
    CHECK(TestGraphics(WadSketch().lump("TRANMAP", Bytes(65536, 9))).graphics.translucency()[0][150] == 9);
}

TEST_CASE("a short colormap is completed from the palette") {
    const TestGraphics loaded(WadSketch().lump("COLORMAP", Bytes(256, 7)));
    CHECK(loaded.graphics.colormap().rows[0][200] == 7);
    CHECK(loaded.graphics.colormap().rows[16][200] == 100);
    CHECK(loaded.mentions("COLORMAP"));
}

TEST_CASE("gamma brightens the middle and keeps the ends") {
    const Palette greys = TestGraphics().graphics.palette();
    CHECK(with_gamma(greys, 0) == greys);
    CHECK(with_gamma(greys, max_gamma)[64].red == 128);
    CHECK(with_gamma(greys, 1)[64].red == 67);
    CHECK(with_gamma(greys, min_gamma)[64].red == 45);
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
    CHECK(spelled(canvas) == "b.. .aa ..b");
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
    Palette colours;
    for (Colour& colour : colours)
        colour = {static_cast<Pixel>(random()), static_cast<Pixel>(random()), static_cast<Pixel>(random())};
    ScreenPalette palette;
    palette.set({});
    palette.set(colours);
    std::vector<std::uint32_t> expected(pitch * (height + 1));
    for (int i = 0; i < width * height; ++i) {
        canvas.plot(i % width, i / width, static_cast<Pixel>(random()));
        const auto [red, green, blue] = colours[canvas.at(i % width, i / width)];
        expected[i / width * pitch + i % width] = 0xFF000000U | red << 16 | green << 8 | blue;
    }
    for (const Instructions instructions : IdRange<Instructions>{0, index_of(best_instructions()) + 1}) {
        std::vector<std::uint32_t> screen(expected.size());
        present(canvas, palette, {screen.data(), pitch * sizeof(std::uint32_t)}, instructions);
        CHECK(screen == expected);
    }
}

}  // namespace
}  // namespace gehenna::gfx
